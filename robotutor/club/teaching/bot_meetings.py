"""Three meetings, from a first bot to the tournament's show."""

from __future__ import annotations

from fractions import Fraction
from math import comb

from robotutor import odds
from robotutor.club.teaching.meeting import CLOSING, Meeting, Mistake, Play, Question, Screen, Step
from robotutor.i18n import _

_PRINTS_ITS_MOVE = """\
def bot():
    print("dig")
    return "end"
move = bot()
print(move == "dig")"""

_EITHER_REASON = """\
has_ore = False
has_arm = False
print(has_ore or not has_arm)"""

_FIRST_THAT_FITS = """\
def pick(stops):
    for far in stops:
        if far < 4:
            return far
print(pick([5, 3, 1]))"""

FIRST_BOT = Meeting(
    title=_("A first bot"),
    aim=_("Children turn their way of playing into a bot that wins whole games."),
    steps=(
        Play(
            15,
            _("Pairs play one short game, and write down tips for winning as “if …, then …”."),
            _(
                "A bot is a list of tips. It follows the first one that fits. Which should come "
                "first?"
            ),
            "roboquest-play/game",
        ),
        Step(
            6,
            _("Run the bot as it is, and watch it get stuck. Add the tip for digging together."),
            _("It has found the mine. Which of your tips does it need now?"),
            "write-a-bot/first-bot",
        ),
        Step(
            30,
            _(
                "Two bots are a good hour's work. Explain “not” before the second. Leave out "
                "hunting and the tanks."
            ),
            _("Change one thing, run it, and see if it wins more. If not, change it back."),
            "write-a-bot",
            until="repair",
        ),
        Step(
            4,
            _("Each pair taps “Hand in”. With no room, they tap “Save the bot” and keep the file."),
            _("You are in the tournament! You can hand in a better bot later."),
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("The bot prints its move, or forgets to return it."),
            _("The game hears only what comes after return."),
        ),
        Mistake(
            _("A good tip is never used."),
            _("The first return ends the function. Move your tip higher up."),
        ),
        Mistake(
            _("The bot has no move when no “if” fits."), _("End with a return that always works.")
        ),
    ),
    questions=(
        Question.printed_by(
            _PRINTS_ITS_MOVE, _("the bot only prints “dig”, and its move is “end”.")
        ),
        Question.printed_by(_EITHER_REASON, _("the arm is gone, and with “or” one yes is enough.")),
        Question.printed_by(
            _FIRST_THAT_FITS, _("it returns the first stop that fits, and looks no further.")
        ),
    ),
    extra=_("Teach the bot to hunt:"),
    extras=("write-a-bot/hunt",),
    unplugged=_(
        "Do the Python sheet (15 min). Each pair writes a bot on a card: five “if …, then "
        "…” lines, in order (15 min). Swap cards and play on the short board, obeying "
        "the card even when it is silly. Keep the cards (25 min). End with the exit "
        "questions."
    ),
    on_paper=(
        "choices/warning-signs",
        "lists-and-text/keepers",
        "write-a-bot/first-bot",
        "write-a-bot/first-tank",
    ),
)

_WINS = """\
wins = 0
for won in [True, False, True]:
    if won:
        wins = wins + 1
print(wins)"""

BETTER_BOT = Meeting(
    title=_("Bad luck, or a bad move?"),
    aim=_(
        "Children find out why a bot lost, test one change, and see why a test needs many games."
    ),
    steps=(
        Play(
            15,
            _("Pairs play a bot on the full board, where the tournament will be."),
            _("Catch yourself making a move that your bot would not make."),
            "roboquest-play/game",
        ),
        Step(
            24,
            _(
                "Show one lost game, and skip the tank. Pairs bring their own bot, test one "
                "change, and hand it in or save its file."
            ),
            _("Find the costliest move. What did your bot see, and which line answered?"),
            "workbench",
        ),
        Step(
            4,
            _("Everyone guesses before the dice are rolled."),
            _("Ten rolls can show almost anything. What about a hundred thousand?"),
            "dice-lab/guess",
        ),
        Step(
            12,
            _("Leave out numpy. Invite the parents to the next meeting."),
            _("The more we roll, the nearer we get to the true chance. Watch the chart settle."),
            "dice-lab",
            until="one-by-one",
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("It won once, so it must be better."),
            _("Even a bad bot gets lucky. Count its wins over many games."),
        ),
        Mistake(
            _("Three things are changed at once."), _("Which of them helped? Try one at a time.")
        ),
        Mistake(
            _("Two dice with half a chance each must surely hit."),
            _("Can both miss? Then it is not sure."),
        ),
    ),
    questions=(
        Question.printed_by(_WINS, _("only a game that was won adds 1.")),
        Question.worked_out(
            _(
                "A tank's cannon rolls two dice. Each hits on 4, 5 or 6. What is the chance of at "
                "least one hit?"
            ),
            lambda: 1 - odds.shot(dice=2)[0],
            _("it fails only if both dice miss."),
        ),
        Question.worked_out(
            _(
                "Two bots are equally good, and never draw. What is the chance that yours wins "
                "three games out of three?"
            ),
            lambda: Fraction(1, 2) ** 3,
            _("so three wins in a row prove little."),
        ),
    ),
    extra=_("Finish “Write a bot”, and then start on the ladder. One rung can take an hour."),
    extras=("ladder",),
    unplugged=_(
        "Play by the bots' cards. Stop at the silliest move, and mend the card (25 min). "
        "Each pair throws two dice 20 times and counts the throws with a 4, 5 or 6. Add "
        "up the room (15 min). Do the Python sheet (15 min). End with the exit questions."
    ),
    on_paper=(
        "command/dig",
        "while-loops/far-corner",
        "write-a-bot/ram",
        "write-a-bot/hit-and-run",
    ),
)

_DOUBLING = """\
robots = 1
for day in range(4):
    robots = robots * 2
print(robots)"""

_TIP = """\
def tip(armour):
    if armour < 3:
        return "away"
    return "fire"
print(tip(3))"""

SHOW = Meeting(
    title=_("The tournament"),
    aim=_("Children show their parents what they have learned, and their bots play a tournament."),
    steps=(
        Step(
            15,
            _(
                "Pairs run their bot once more, and hand it in. Check in the teacher's view that "
                "all have come. With no room, collect the files."
            ),
            _("No big changes today. Show your guest one line, and say what it does."),
        ),
        Play(
            15,
            _("Children teach their guests to play on the short board."),
            _("You are the teacher now. Explain each rule when it comes up."),
            "roboquest-play/game",
        ),
        CLOSING._replace(say=_("The guests answer first. Children, are they right?")),
        Step(
            20,
            _(
                "Open it from the teacher's view, or add the files. Tap “Start it as a show”. "
                "Turn the projector off before you leave the show: the table lists errors."
            ),
            _(
                "One game can be luck, so each pair of bots plays many. Bots that finish close "
                "together may be equally good."
            ),
            "tournament",
            screen=Screen.TOURNAMENT,
        ),
        Step(
            5,
            _("Read out each bot's line from the show, and hand out the certificates."),
            _("Tell us one thing that your bot does, and one that you would teach it next."),
        ),
    ),
    mistakes=(
        Mistake(
            _("A last change breaks the bot."),
            _("Run it before you hand it in. If it fails, take the change out."),
        ),
        Mistake(
            _("My bot lost, so I am bad at this."),
            _("Your program played every one of those games by itself. What did it do best?"),
        ),
    ),
    questions=(
        Question.printed_by(_DOUBLING, _("the number doubles four times.")),
        Question.printed_by(_TIP, _("3 is not less than 3, so the first tip does not fit.")),
        Question.worked_out(
            _("Six bots each play one match with every other. How many matches is that?"),
            lambda: comb(6, 2),
            _("count each bot's rivals, add up, and halve: a match has two bots."),
        ),
    ),
    extra=_(
        "Design a board, and have the bots test whether it is fair. This can fill another meeting."
    ),
    extras=("make-your-own",),
    unplugged=_(
        "Children take their guests through the Python sheet (15 min). Hold a knock-out "
        "on the short board, in which guests obey the bots' cards and children referee "
        "(35 min). Ask the exit questions, and hand out the certificates (5 min)."
    ),
    on_paper=("command/fetch-ore", "command/stairs", "loops/necklace", "command/mazes"),
)
