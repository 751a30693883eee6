"""The dice lab chapter: guess, roll 100,000 times, and see the average near the exact answer."""

from __future__ import annotations

from fractions import Fraction

from robotutor import odds
from robotutor.course.code.tasks.estimate import Estimate
from robotutor.course.code.toys.guess_the_chance import GuessTheChance
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.lesson import Activity, Chapter

DICE = "import numpy as np\n\ndice = np.random.default_rng(1)\n"
TWO_DICE = DICE + "first = dice.integers(1, 7, 100000)\nsecond = dice.integers(1, 7, 100000)\n"
LOCATOR = TWO_DICE + (
    "spare = dice.integers(1, 7, 100000)\n"
    "hits = (first >= 4) * 1 + (second >= 4) * 1\n"
    "missed = hits < 2\n"
)
RAM = DICE + "my_die = dice.integers(1, 7, 100000)\ntheir_die = dice.integers(1, 7, 100000)\n"
ARMOUR = "my_armour = {}\ntheir_armour = 2\n"
WINS = "wins = (their_die >= their_armour) & (my_die < my_armour)"


def _rolls(end: int, tries: int, question: str) -> str:
    return f"{DICE}rolls = dice.integers(1, {end}, {tries})\n{question}"


MORE_ROLLS = Exercise(
    name="more-rolls",
    goal=_("How often do you get a six? Ten rolls aren't enough to tell, so roll 100000 times."),
    task=Estimate("sixes", Fraction(1, 6), _("Sixes"), _("That's one roll in every six.")),
    starter=_rolls(7, 10, "sixes = rolls == 6"),
    solution=_rolls(7, 100_000, "sixes = rolls == 6"),
    wrong=(
        _rolls(7, 1000, "sixes = rolls == 6"),
        _rolls(100_000, 10, "sixes = rolls == 6"),
        "sixes = 1 / 6",
    ),
    hints=(
        _("One of the numbers in the brackets says how many dice to roll."),
        _("Change the 10. Type the new number with no spaces or commas."),
    ),
)

BROKEN_DIE = Exercise(
    name="broken-die",
    goal=_("A mine gives ore on a 4, 5 or 6. Can you fix the two mistakes in this code?"),
    task=Estimate(
        "ore",
        Fraction(1, 2),
        _("Digs that give ore"),
        _("You find ore half the time: on three numbers out of six."),
        {
            Fraction(1, 5): _("Your die never rolls a 6. And a 4 should give ore too!"),
            Fraction(2, 5): _("Your die never rolls a 6."),
            Fraction(1, 3): _("A 4 should give ore too."),
        },
    ),
    starter=_rolls(6, 100_000, "ore = rolls > 4"),
    solution=_rolls(7, 100_000, "ore = rolls >= 4"),
    wrong=(_rolls(7, 100_000, "ore = rolls > 4"), _rolls(6, 100_000, "ore = rolls >= 4")),
    hints=(
        _("integers(1, 6) stops just before 6. And rolls > 4 leaves out the 4 itself."),
        _("Change one number in the rolls line, and one sign in the ore line."),
    ),
)

CANNON = Exercise(
    name="cannon",
    goal=_(
        "A cannon does damage if its first die or its second die hits. How often does that happen?"
    ),
    task=Estimate(
        "hurt",
        1 - odds.shot(dice=2)[0],
        _("Shots that do damage"),
        _("Only one shot in four misses with both dice."),
        {
            Fraction(1, 2): _("That's the chance with just one die. What about the other?"),
            Fraction(1, 4): _("That's how often both dice hit. But one hit is enough!"),
        },
    ),
    starter=TWO_DICE + "hurt = first >= 4",
    solution=TWO_DICE + "hurt = (first >= 4) | (second >= 4)",
    wrong=(
        TWO_DICE + "hurt = (first >= 4) & (second >= 4)",
        TWO_DICE + "hurt = first >= 4 or second >= 4",
        TWO_DICE + "hurt = first + second >= 4",
    ),
    hints=(
        _("When you ask about lots of rolls at once, write | for “or”."),
        _("Ask about each die in its own brackets, and put | between them."),
    ),
)

WITH_LOCATOR = Exercise(
    name="locator",
    goal=_(
        "A locator gives one miss a second chance. Add 1 damage if a die missed and the spare "
        "die hits."
    ),
    task=Estimate(
        "damage",
        odds.average(odds.shot(dice=2, locator=True)),
        _("Damage from a cannon with a locator"),
        _("Without the locator, it was only 1."),
        {
            Fraction(1): _("That's what the cannon does without a locator."),
            Fraction(3, 2): _("The spare die counts only if one of the others missed."),
            Fraction(7, 4): _("The spare die can miss too."),
        },
    ),
    starter=LOCATOR + "saved = False\ndamage = hits + saved",
    solution=LOCATOR + "saved = missed & (spare >= 4)\ndamage = hits + saved",
    wrong=(
        LOCATOR + "saved = spare >= 4\ndamage = hits + saved",
        LOCATOR + "saved = missed\ndamage = hits + saved",
    ),
    hints=(
        _("When you ask about lots of rolls at once, write & for “and”."),
        _("You only need to change the saved line. Use missed, and ask whether spare hits."),
    ),
)

RAMMING = Exercise(
    name="ram",
    goal=_(
        "You win a ram if their tank is knocked out and yours isn't. How often does that happen?"
    ),
    task=Estimate(
        "wins",
        odds.ram(mine=4, theirs=2)["win"],
        _("Rams you win"),
        _("You'd have better luck tossing a coin!"),
        {
            Fraction(5, 6): _("You're also counting the rams that knock out your own tank."),
            Fraction(5, 9): _(
                "If you roll exactly as much as your armour, you're knocked out too."
            ),
        },
    ),
    starter=RAM + ARMOUR.format(4) + "wins = their_die >= their_armour",
    solution=RAM + ARMOUR.format(4) + WINS,
    wrong=(
        RAM + ARMOUR.format(4) + WINS.replace("<", "<="),
        RAM + ARMOUR.format(4) + WINS.replace("&", "|"),
    ),
    hints=(
        _("Your die damages your own tank. You survive if you roll less than your armour."),
        _("Join two questions with &: one about their die, and one about yours."),
    ),
)

SAFE_RAM = Exercise(
    name="safe-ram",
    goal=_(
        "How much armour do you need to win this ram 5 times out of 6? Change my_armour to see."
    ),
    task=Estimate(
        "wins",
        odds.ram(mine=7, theirs=2)["win"],
        _("Rams you win"),
        _("With 7 armour or more, even a six can't knock you out."),
        {odds.ram(mine=6, theirs=2)["win"]: _("A six still knocks out your tank.")},
    ),
    starter=RAM + ARMOUR.format(4) + WINS,
    solution=RAM + ARMOUR.format(7) + WINS,
    wrong=(RAM + ARMOUR.format(6) + WINS,),
    hints=(
        _("What's the worst number you could roll in a ram?"),
        _("Add 1 to my_armour, run the code, and watch the line."),
    ),
)

CORE = (Activity("guess", GuessTheChance), MORE_ROLLS, BROKEN_DIE, CANNON, RAMMING, SAFE_RAM)
BONUS = (WITH_LOCATOR,)
CHAPTER = Chapter.with_bonus(_("The dice lab"), CORE, BONUS)
