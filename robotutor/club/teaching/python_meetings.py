"""Three meetings, from a first line of Python to functions and lists."""

from __future__ import annotations

from robotutor.club.teaching.meeting import CLOSING, Meeting, Mistake, Play, Question, Step
from robotutor.i18n import _

_NEW_NUMBER = """\
far = 2
far = 5
print(far)"""

_AFTER_LOOP = """\
for step in range(2):
    print(1)
print(0)"""

_QUOTES = """\
ore = 3
print("ore")
print(ore)"""

FIRST_LINES = Meeting(
    title=_("First lines of Python"),
    aim=_("Children read and run short programs, mend a bug, and repeat lines with a loop."),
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
            20,
            _(
                "Pairs join by the QR code, and swap places at each step. Then they paint a "
                "picture, in the last step."
            ),
            _(
                "Say what will happen, then press Run. An error is not a bad mark: read it, and "
                "it tells you the line."
            ),
            "first-lines",
            until="one-name",
        ),
        Step(
            16,
            _("Leave out the loop's counter. The teacher's view shows who is stuck."),
            _("Point at the lines that repeat. How does Python know which they are?"),
            "loops",
            until="flowers",
        ),
        Play(
            15,
            _("Pairs play on the short board, or play a bot."),
            _("Before you walk, say your walk in Python."),
            "roboquest-play/game",
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("The robot's own cell is counted as a step."),
            _("Put your finger on the robot, and count only when it moves."),
        ),
        Mistake(
            _("Brackets or a colon are missing."),
            _("Compare your line with the example, sign by sign."),
        ),
        Mistake(
            _("Only part of a loop repeats."),
            _("Only the lines that are pushed to the right are inside the loop."),
        ),
    ),
    questions=(
        Question.printed_by(_NEW_NUMBER, _("the new number takes the old one's place.")),
        Question.printed_by(_QUOTES, _("in quotes it is text, and without them it is a variable.")),
        Question.printed_by(_AFTER_LOOP, _("the last line is outside the loop, so it runs once.")),
    ),
    extra=_("Finish the loops, and then paint a pattern:"),
    extras=("loops/my-pattern",),
    unplugged=_(
        "One child writes commands on slips, and another obeys them on the full board. "
        "Then shorten the program with “repeat” (15 min). Do both Python sheets, with a "
        "coin as the robot (25 min). Play on the short board (15 min). End with the exit "
        "questions."
    ),
    on_paper=(
        "first-lines/in-order",
        "first-lines/how-far",
        "first-lines/say-it",
        "first-lines/new-number",
        "loops/again",
        "loops/afterwards",
        "loops/counting",
        "loops/growing",
    ),
)

_IF = """\
roll = 3
if roll > 3:
    print(1)
else:
    print(0)"""

_KEEP_COUNT = """\
steps = 1
for turn in range(3):
    steps = steps + 2
print(steps)"""

_WHILE = """\
armour = 5
while armour > 0:
    armour = armour - 2
print(armour)"""

CHOICES = Meeting(
    title=_("A robot that decides"),
    aim=_("Children make a program choose with “if”, keep count, and repeat with “while”."),
    steps=(
        Step(
            4,
            _("Roll a die a few times. The room obeys your rule."),
            _("If it is more than 3, clap. Else, stamp. What will you do on a 3?"),
        ),
        Step(
            19,
            _("Pairs: one types, one reads. Leave out the “if” inside a loop."),
            _("Read the question aloud, and answer yes or no. Which line runs next?"),
            "choices",
            until="big-enough",
        ),
        Step(
            17,
            _("Show “Step by step” on step 2. Go first to those who tapped “Help me”."),
            _("A while asks its question again and again. What will make the answer no?"),
            "while-loops",
            until="carry-home",
        ),
        Play(
            15,
            _("Pairs play on the short board, or play a bot."),
            _("Give your reason for each move, and begin it with “if” or “while”."),
            "roboquest-play/game",
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("One = where two are needed."),
            _("One sign gives a name to a value. Two signs ask a question."),
        ),
        Mistake(
            _("4 is taken to be more than 4."),
            _("Try the number on the border. Should it count? Then write >=."),
        ),
        Mistake(_("The loop never ends."), _("Which line inside the loop changes the answer?")),
    ),
    questions=(
        Question.printed_by(_IF, _("the roll is not above 3, so the line under else runs.")),
        Question.printed_by(_KEEP_COUNT, _("the loop adds 2 three times.")),
        Question.printed_by(_WHILE, _("1 is still more than 0, so the loop goes round once more.")),
    ),
    extra=_(
        "Write a story with three endings. The review chapter has nothing new, and suits homework."
    ),
    extras=("choices/my-story", "command"),
    unplugged=_(
        "Do both Python sheets (25 min). Each pair writes a story whose ending a die "
        "picks, with “if” and “else”, and another pair rolls for it (15 min). Play on the "
        "short board (15 min). End with the exit questions."
    ),
    on_paper=(
        "choices/yes-or-no",
        "choices/only-if",
        "choices/either-way",
        "choices/two-questions",
        "while-loops/sums",
        "while-loops/up-to-the-rock",
        "while-loops/lift-off",
        "while-loops/keep-digging",
    ),
)

_CALLED_TWICE = """\
def hits(die):
    return die >= 4
print(hits(4))
print(hits(3))"""

_FIRST_RETURN = """\
def choose(roll):
    if roll > 2:
        return 1
    if roll > 4:
        return 2
print(choose(6))"""

_EACH = """\
for roll in [5, 1, 4]:
    print(roll + 1)"""

FUNCTIONS = Meeting(
    title=_("Functions and lists"),
    aim=_("Children call a function, get an answer back from it, and go through a list."),
    steps=(
        Step(
            4,
            _("Teach the room a new word: “hop” means stand, clap, sit. Then use it."),
            _("Nobody moved while I explained the word. You moved when I called it."),
        ),
        Step(
            26,
            _("Do not hurry: a bot needs all of these. Talk step 5 through together."),
            _("What is the function given, and what does it give back?"),
            "functions",
            until="time-to-go",
        ),
        Step(
            10,
            _("Stop after the loop over a list: a first bot needs no more."),
            _("How many things are in the list? That is how often the loop goes round."),
            "lists-and-text",
            until="each-one",
        ),
        Play(
            15,
            _("Pairs play on the short board, or play a bot."),
            _("List the cells where you could stop. How do you pick one?"),
            "roboquest-play/game",
        ),
        CLOSING,
    ),
    mistakes=(
        Mistake(
            _("The function is written, but nothing happens."),
            _("You have taught Python the word. Now call it, with brackets."),
        ),
        Mistake(
            _("An argument's name is put in quotes."),
            _("Do you want that word, or what is in the box with that name?"),
        ),
        Mistake(
            _("Both returns are expected to run."),
            _("A function answers once, and then it is finished."),
        ),
    ),
    questions=(
        Question.printed_by(_CALLED_TWICE, _("each call gets its own die.")),
        Question.printed_by(_FIRST_RETURN, _("the first return ends the function.")),
        Question.printed_by(_EACH, _("the loop takes the rolls in turn, and adds 1 to each.")),
    ),
    extra=_("Finish the lists, or try one of these:"),
    extras=("functions/tiny-bot", "functions/my-stamps"),
    unplugged=_(
        "Each pair names a dance of three moves, and writes a program that calls it. "
        "Another pair acts it out (20 min). Do the Python sheet (20 min). Play on the "
        "short board (15 min). End with the exit questions."
    ),
    on_paper=(
        "functions/new-command",
        "functions/answer-back",
        "functions/first-answer",
        "lists-and-text/each-one",
    ),
)
