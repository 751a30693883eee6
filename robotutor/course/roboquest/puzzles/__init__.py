"""Endless RoboQuest practice: for each chapter, puzzles generated from a seed.

``MAKERS`` lists them. They may use this game's rules, ``authoring``, misreadings and ``tutor``.
"""

from robotutor.course.roboquest.puzzles import questions, walks
from robotutor.rule import Rule
from robotutor.tutor.challenges import PuzzleMaker

MAKERS = (
    PuzzleMaker("who-starts", "robots", [Rule.START], questions.who_starts),
    PuzzleMaker("ore-to-go", "robots", [Rule.VICTORY], questions.ore_to_go, edition=2),
    PuzzleMaker("can-you-act", "robots", [Rule.ROBOT], questions.can_you_act),
    PuzzleMaker("stops", "movement", [Rule.EXACT_MOVE, Rule.ROCKS], walks.stops),
    PuzzleMaker("base-stops", "movement", [Rule.BASES], walks.base_stops),
    PuzzleMaker("detour", "movement", [Rule.NO_STEPPING_BACK, Rule.EXACT_MOVE], walks.detour),
    PuzzleMaker("hops", "teleports", [Rule.TELEPORTS], walks.hops),
    PuzzleMaker("flight", "teleports", [Rule.JETPACK], walks.flight),
    PuzzleMaker("hot-cargo", "ore", [Rule.REACTOR], walks.reactors),
    PuzzleMaker("fetch-ore", "ore", [Rule.MINE, Rule.LOOSE_ORE, Rule.ONE_ACTION], walks.fetch_ore),
    PuzzleMaker(
        "cannon-zone", "shooting-ranges", [Rule.CANNONS, Rule.BUNKER], questions.cannon_zone
    ),
    PuzzleMaker(
        "rocket-zone", "shooting-ranges", [Rule.ROCKETS, Rule.BUNKER], questions.rocket_zone
    ),
    PuzzleMaker(
        "walk-and-fire",
        "shooting-ranges",
        [Rule.OWN_WEAPON, Rule.CANNONS, Rule.ROCKETS],
        walks.walk_and_fire,
    ),
    PuzzleMaker("guard-fight", "guards", [Rule.GUARDS, Rule.DAMAGE], questions.guard_fight),
    PuzzleMaker("safer-guard", "guards", [Rule.GUARDS], questions.safer_guard),
    PuzzleMaker("new-arm", "guards", [Rule.FACTORY], questions.new_arm, edition=2),
    PuzzleMaker("spare-part", "guards", [Rule.REPAIR], questions.spare_part),
    PuzzleMaker("teslas", "heist", [Rule.TESLA], walks.teslas),
    PuzzleMaker("getaway", "heist", [Rule.CONSOLE, Rule.DROPPING], walks.getaway),
    PuzzleMaker(
        "referee-a-walk",
        "roboquest-test",
        [Rule.EXACT_MOVE, Rule.NO_STEPPING_BACK, Rule.ROCKS],
        questions.referee_a_walk,
    ),
)
