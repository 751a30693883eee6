"""Two meetings of the code club, from a first line of Python to a tournament of bots."""

from __future__ import annotations

from fractions import Fraction

from robotutor import odds
from robotutor.club.teaching.meeting import (
    CLOSING,
    Meeting,
    Mistake,
    Play,
    Question,
    Step,
)
from robotutor.i18n import _

_LOOP = """\
steps = 1
for turn in range(3):
    steps = steps + 2
print(steps)"""

_IF = """\
roll = 3
if roll > 3:
    print(1)
else:
    print(0)"""

_FIRST_RETURN = """\
def choose(roll):
    if roll > 2:
        return 1
    if roll > 4:
        return 2
print(choose(6))"""

_CALLED_TWICE = """\
def hits(die):
    return die >= 4
print(hits(4))
print(hits(3))"""

FIRST_CODE = Meeting(
    title=_("First lines of Python"),
    aim=_(
        "Children run code, mend an error, use a loop, and estimate a chance by rolling many dice."
    ),
    steps=(
        Step(
            4,
            _("You are a robot. The room orders you to the door; obey to the letter."),
            _(
                "A computer does just what you wrote, one line at a time. It cannot guess what "
                "you meant."
            ),
        ),
        Step(
            21,
            _("Pairs: one types, one reads. Swap after each exercise. Four exercises is plenty."),
            _(
                "Say what will happen, then press Run. An error is not a bad mark: read it, and "
                "it tells you the line."
            ),
            "command",
        ),
        Step(
            4,
            _("Everyone guesses before the dice are rolled."),
            _("Ten rolls can show almost anything. What about a hundred thousand?"),
            "dice-lab/guess",
        ),
        Step(
            11,
            _("Pairs do the first two exercises."),
            _("The more we roll, the nearer we get to the true chance. Watch the chart settle."),
            "dice-lab",
        ),
        Play(
            15,
            _("Pairs play on the short board, or play a bot."),
            _("Before each roll, say your chance. Then see what the coach thinks."),
            "roboquest-play/game",
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("Brackets or a colon are missing."),
            _("Compare your line with the example, sign by sign."),
        ),
        Mistake(
            _("Only part of a loop repeats."),
            _("Only the lines that are pushed to the right are inside the loop."),
        ),
        Mistake(
            _("One = where two are needed."),
            _("One sign gives a name to a value. Two signs ask a question."),
        ),
        Mistake(
            _("Two dice with half a chance each must surely hit."),
            _("Can both miss? Then it is not sure."),
        ),
    ),
    questions=(
        Question.printed_by(_LOOP, _("the loop adds 2 three times.")),
        Question.printed_by(_IF, _("the roll is not above 3, so the line under else runs.")),
        Question.worked_out(
            _(
                "A tank's cannon rolls two dice. Each hits on 4, 5 or 6. What is the chance of at "
                "least one hit?"
            ),
            lambda: 1 - odds.shot(dice=2)[0],
            _("it fails only if both dice miss."),
        ),
    ),
    extra=_("Finish both chapters. These two are the hardest:"),
    extras=("command/mazes", "dice-lab/locator"),
    unplugged=_(
        "One child writes commands on slips, and another obeys them on the full board. Then "
        "shorten the program with “repeat” (20 min). Each pair throws two dice 20 times and counts "
        "the throws with a 4, 5 or 6. Add up the room (20 min). Play on the short board (15 min). "
        "End with the exit questions."
    ),
)

BOTS = Meeting(
    title=_("Bots and a tournament"),
    aim=_(
        "Children turn a way of playing into a function, test it over many games, and "
        "enter it in a tournament."
    ),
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
            25,
            _("Agree on one game for the tournament. Pairs improve the starter bot."),
            _("Change one thing, run it, and see if it wins more. If not, change it back."),
            "write-a-bot",
        ),
        Step(
            11,
            _("Collect the bots' files, and run the tournament on the projector."),
            _(
                "One game can be luck, so each pair of bots plays many. Bots that finish close "
                "together may be equally good."
            ),
            "tournament",
        ),
        Step(
            4,
            _("Watch a replay, and hand out the certificates."),
            _("Tell us one thing that your bot does, and one that you would teach it next."),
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
        Mistake(
            _("It won once, so it must be better."),
            _("Even a bad bot gets lucky. Count its wins over many games."),
        ),
    ),
    questions=(
        Question.printed_by(_FIRST_RETURN, _("the first return ends the function.")),
        Question.printed_by(_CALLED_TWICE, _("each call gets its own die.")),
        Question.worked_out(
            _(
                "Two bots are equally good, and never draw. What is the chance that yours wins "
                "three games out of three?"
            ),
            lambda: Fraction(1, 2) ** 3,
            _("so three wins in a row prove little."),
        ),
    ),
    extra=_(
        "Design a board, and have the bots test whether it is fair. This can fill a ninth meeting."
    ),
    extras=("make-your-own",),
    unplugged=_(
        "Each pair writes a bot on a card: five “if …, then …” lines, in order (15 min). "
        "Swap cards and play on the short board, obeying the card even when it is silly "
        "(25 min). Mend the cards and play again (15 min). End with the exit questions."
    ),
)
