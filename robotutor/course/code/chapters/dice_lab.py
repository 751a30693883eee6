"""The dice lab chapter: guess, roll 100,000 times, and see the average near the exact answer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from robotutor.course.code.chapters import dice_experiments as experiments
from robotutor.course.code.chapters.dice_experiments import hits
from robotutor.course.code.tasks.estimate import FEW_TRIES, SECONDS, Estimate, OwnExperiment
from robotutor.course.code.toys.guess_the_chance import GuessTheChance
from robotutor.dice import FACES
from robotutor.i18n import Words, _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.lesson import Activity, Chapter

LOOP = (
    "import random\n\nrandom.seed(1)\nones = []\nfor turn in range(10000):\n"
    "    roll = random.randint(1, 6)\n    ones.append({})"
)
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
_ONE_DIE = _("That's the chance with just one die. What about the other?")


def _rolls(end: int, tries: int, question: str) -> str:
    return f"{DICE}rolls = dice.integers(1, {end}, {tries})\n{question}"


def _ignored_armour(variables: Mapping[str, Any]) -> Words:
    """Leaving out the question about one's own tank gives the same results as enough armour."""
    armour = variables.get("my_armour")
    if isinstance(armour, int) and armour <= max(FACES):
        return _("But my_armour is only {armour}, so your own die matters too.", armour=armour)
    return ""


ONE_BY_ONE = Exercise(
    name="one-by-one",
    goal=_("How often do you roll a 1? Put True in the list for a 1, and False for other rolls."),
    task=Estimate(
        "ones",
        experiments.ONE,
        _("Ones"),
        _("You get a 1 about once in every six rolls."),
        tries=FEW_TRIES,
    ),
    starter=LOOP.format("False"),
    solution=LOOP.format("roll == 1"),
    wrong=(LOOP.format("roll"), LOOP.format("roll == 6"), LOOP.format('"True"')),
    hints=(
        _("A question such as roll == 3 has the answer True or False. You can put that in a list."),
        _("Change only the last line. In place of False, ask whether roll is 1."),
    ),
    seconds=SECONDS,
)

ALL_AT_ONCE = Exercise(
    name="all-at-once",
    goal=_("Now find the ones with no loop. Ask your question about all the rolls at once."),
    task=Estimate(
        "ones",
        experiments.ONE,
        _("Ones"),
        _("It's the same experiment, and numpy can do the looping for you."),
        tries=FEW_TRIES,
    ),
    starter=_rolls(7, 10_000, "ones = rolls"),
    solution=_rolls(7, 10_000, "ones = rolls == 1"),
    wrong=(_rolls(7, 10_000, "ones = rolls[0] == 1"), _rolls(7, 10_000, "ones = rolls > 1")),
    hints=(
        _("Ask about the whole array just as you asked about one roll."),
        _("Add == and a number to the end of the last line."),
    ),
    seconds=SECONDS,
)

MORE_ROLLS = Exercise(
    name="more-rolls",
    goal=_("How often do you get a six? Ten rolls aren't enough to tell, so roll 100000 times."),
    task=Estimate("sixes", experiments.SIX, _("Sixes"), _("That's one roll in every six.")),
    starter=_rolls(7, 10, "sixes = rolls == 6"),
    solution=_rolls(7, 100_000, "sixes = rolls == 6"),
    wrong=(
        _rolls(7, 1000, "sixes = rolls == 6"),
        _rolls(100_000, 10, "sixes = rolls == 6"),
        "sixes = 1 / 6",
        _rolls(7, 100_000, "sixes = rolls == 5"),
    ),
    hints=(
        _("One of the numbers in the brackets says how many dice to roll."),
        _("Change the 10. Type the new number with no spaces or commas."),
    ),
    seconds=SECONDS,
)

BROKEN_DIE = Exercise(
    name="broken-die",
    goal=_("A mine gives ore on a 4, 5 or 6. Can you fix the two mistakes in this code?"),
    task=Estimate(
        "ore",
        experiments.DIG,
        _("Digs that give ore"),
        _("You find ore half the time: on three numbers out of six."),
        {lambda roll: roll > 4: _("A 4 should give ore too.")},
    ),
    starter=_rolls(6, 100_000, "ore = rolls > 4"),
    solution=_rolls(7, 100_000, "ore = rolls >= 4"),
    wrong=(_rolls(7, 100_000, "ore = rolls > 4"), _rolls(6, 100_000, "ore = rolls >= 4")),
    hints=(
        _("integers(1, 6) stops just before 6. And rolls > 4 leaves out the 4 itself."),
        _("Change one number in the rolls line, and one sign in the ore line."),
    ),
    seconds=SECONDS,
)

CANNON = Exercise(
    name="cannon",
    goal=_(
        "A cannon does damage if its first die or its second die hits. How often does that happen?"
    ),
    task=Estimate(
        "hurt",
        experiments.ANY_HIT,
        _("Shots that do damage"),
        _("Only one shot in four misses with both dice."),
        {
            lambda first, _second: hits(first): _ONE_DIE,
            lambda _first, second: hits(second): _ONE_DIE,
            lambda *dice: hits(*dice) == 2: _(
                "That's how often both dice hit. But one hit is enough!"
            ),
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
    seconds=SECONDS,
)

MY_EXPERIMENT = Exercise(
    name="my-experiment",
    goal=_(
        "Ask the dice a question of your own. Guess the answer, then put your tries in results."
    ),
    task=OwnExperiment("results"),
    starter=TWO_DICE + "results = []",
    solution=TWO_DICE + "results = first == second",
    wrong=(TWO_DICE + "results = first == 7", TWO_DICE + "results = first[0] == 6"),
    hints=(
        _("How often do two dice match? How often do they add up to 7? Any question will do."),
        _("In place of the empty list, write your question about first and second."),
    ),
    seconds=SECONDS,
)

COUNT_HITS = Exercise(
    name="count-hits",
    goal=_("Each die that hits does 1 damage. Add the second die's damage to the first's."),
    task=Estimate(
        "damage",
        experiments.DAMAGE,
        _("Damage from a cannon"),
        _("A shot does 0, 1 or 2 damage, and that makes 1 on average."),
        {
            lambda *dice: hits(*dice) > 0: _(
                "Two hits should do 2 damage. Turn each answer into a number with * 1, then add."
            )
        },
    ),
    starter=TWO_DICE + "damage = (first >= 4) * 1",
    solution=TWO_DICE + "damage = (first >= 4) * 1 + (second >= 4) * 1",
    wrong=(
        TWO_DICE + "damage = (first >= 4) + (second >= 4)",
        TWO_DICE + "damage = (first >= 4) * 2",
    ),
    hints=(
        _("The last line counts the first die's hits. Count the second die's in the same way."),
        _("Add + to the last line, and then the same question about second, with its own * 1."),
    ),
    seconds=SECONDS,
)

WITH_LOCATOR = Exercise(
    name="locator",
    goal=_(
        "A locator gives one miss a second chance. Add 1 damage if a die missed and the spare "
        "die hits."
    ),
    task=Estimate(
        "damage",
        experiments.LOCATOR_DAMAGE,
        _("Damage from a cannon with a locator"),
        _("Without the locator, it was only 1."),
        {
            lambda first, second, _spare: hits(first, second): _(
                "That's what the cannon does without a locator."
            ),
            hits: _("The spare die counts only if one of the others missed."),
            lambda first, second, _spare: min(hits(first, second) + 1, 2): _(
                "The spare die can miss too."
            ),
        },
    ),
    starter=LOCATOR + "saved = False\ndamage = hits + saved",
    solution=LOCATOR + "saved = missed & (spare >= 4)\ndamage = hits + saved",
    wrong=(
        LOCATOR + "saved = spare >= 4\ndamage = hits + saved",
        LOCATOR + "saved = missed\ndamage = hits + saved",
        LOCATOR + "saved = missed & spare\ndamage = hits + saved",
    ),
    hints=(
        _("When you ask about lots of rolls at once, write & for “and”."),
        _("You only need to change the saved line. Use missed, and ask whether spare hits."),
    ),
    seconds=SECONDS,
)

RAMMING = Exercise(
    name="ram",
    goal=_(
        "You win a ram if their tank is knocked out and yours isn't. How often does that happen?"
    ),
    task=Estimate(
        "wins",
        experiments.RAM_WON,
        _("Rams you win"),
        _("You'd have better luck tossing a coin!"),
        {
            lambda _mine, theirs: theirs >= 2: _(
                "You're also counting the rams that knock out your own tank."
            ),
            lambda mine, theirs: theirs >= 2 and mine <= 4: _(
                "If you roll exactly as much as your armour, you're knocked out too."
            ),
        },
    ),
    starter=RAM + ARMOUR.format(4) + "wins = their_die >= their_armour",
    solution=RAM + ARMOUR.format(4) + WINS,
    wrong=(
        RAM + ARMOUR.format(4) + WINS.replace("<", "<="),
        RAM + ARMOUR.format(4) + WINS.replace("&", "|"),
        RAM + ARMOUR.format(4) + WINS.replace("<", ">="),
    ),
    hints=(
        _("Your die damages your own tank. You survive if you roll less than your armour."),
        _("Join two questions with &: one about their die, and one about yours."),
    ),
    seconds=SECONDS,
)

SAFE_RAM = Exercise(
    name="safe-ram",
    goal=_(
        "How much armour do you need to win this ram 5 times out of 6? Change my_armour to see."
    ),
    task=Estimate(
        "wins",
        experiments.SAFE_RAM_WON,
        _("Rams you win"),
        _("With 7 armour or more, even a six can't knock you out."),
        {lambda mine, theirs: theirs >= 2 and mine < 6: _("A six still knocks out your tank.")},
        fault_in_variables=_ignored_armour,
    ),
    starter=RAM + ARMOUR.format(4) + WINS,
    solution=RAM + ARMOUR.format(7) + WINS,
    wrong=(RAM + ARMOUR.format(6) + WINS, RAMMING.starter),
    hints=(
        _("What's the worst number you could roll in a ram?"),
        _("Add 1 to my_armour, run the code, and watch the line."),
    ),
    seconds=SECONDS,
)

CORE = (
    Activity("guess", GuessTheChance),
    ONE_BY_ONE,
    ALL_AT_ONCE,
    MORE_ROLLS,
    BROKEN_DIE,
    CANNON,
    MY_EXPERIMENT,
)
BONUS = (RAMMING, SAFE_RAM, COUNT_HITS, WITH_LOCATOR)
CHAPTER = Chapter.with_bonus(_("The dice lab"), CORE, BONUS)
