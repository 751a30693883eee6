"""Endless Tank Battle practice: for each chapter, puzzles generated from a seed.

``MAKERS`` lists them. Their goals hold every fact, so that they also work on paper. They may use
the rest of this game's course and ``tutor``.
"""

from robotutor.course.tanks.puzzles import armies, driving, endings, referee, shooting
from robotutor.rule import Rule
from robotutor.tutor.challenges import PuzzleMaker

MAKERS = (
    PuzzleMaker("army-price", "army", [Rule.ARMY], armies.price),
    PuzzleMaker("army-exact", "army", [Rule.ARMY], armies.exact),
    PuzzleMaker("tank-reach", "driving", [Rule.TURN, Rule.STEPS], driving.reach),
    PuzzleMaker("tank-detour", "driving", [Rule.STEPS], driving.detour),
    PuzzleMaker(
        "tank-damage", "tank-shooting", [Rule.SHOT, Rule.CLOSE, Rule.COVER], shooting.damage
    ),
    PuzzleMaker("tank-targets", "tank-shooting", [Rule.COVER, Rule.WHEN_TO_FIRE], shooting.targets),
    PuzzleMaker("tank-locator", "tank-shooting", [Rule.LOCATOR], shooting.locator, edition=2),
    PuzzleMaker("ram-armour", "ramming", [Rule.RAM, Rule.ARMOUR], endings.armour_left),
    PuzzleMaker("ram-or-shoot", "ramming", [Rule.RAM, Rule.SHOT], endings.ram_or_shoot),
    PuzzleMaker("battle-end", "match", [Rule.WINNER, Rule.ARMOUR], endings.battle_end),
    PuzzleMaker(
        "after-the-battle",
        "match",
        [Rule.MATCH, Rule.BATTLE_START, Rule.TROPHY],
        endings.after_the_battle,
    ),
    PuzzleMaker("tank-referee", "tanks-test", referee.RULES, referee.turn),
)
