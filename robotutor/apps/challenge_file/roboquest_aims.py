"""What a written RoboQuest challenge may ask for, and the task that each phrase becomes."""

from __future__ import annotations

from robotutor import roboquest as rq
from robotutor.apps.challenge_file import common
from robotutor.apps.challenge_file.fields import Field
from robotutor.apps.challenge_file.phrases import Aim, Phrase, aims_in
from robotutor.course.roboquest import authoring, goals
from robotutor.i18n import _
from robotutor.roboquest import Happening
from robotutor.rule import Rule
from robotutor.tutor.challenges import Do, Goal
from robotutor.tutor.challenges.goals import needed

PHRASES = {
    "stop on": Phrase(
        ("stop at", "reach", "остановиться на", "остановись на", "встать на", "встань на"),
        Rule.EXACT_MOVE,
        _("Stop on {cell}."),
    ),
    "visit": Phrase(
        ("pass", "pass through", "пройти через", "пройди через"),
        Rule.EXACT_MOVE,
        _("Go through {cell}."),
    ),
    "teleport": Phrase(("телепорт", "телепортироваться"), Rule.TELEPORTS, _("Use a teleport.")),
    "fly": Phrase(("jetpack", "полететь", "лететь", "ранец"), Rule.JETPACK, _("Fly by jetpack.")),
    "get ore": Phrase(("добыть руду", "добудь руду", "взять руду"), Rule.MINE, _("Get some ore.")),
    "steal ore": Phrase(
        ("steal", "украсть руду", "укради руду"), Rule.LOOSE_ORE, _("Steal some ore.")
    ),
    "deliver ore": Phrase(
        ("bring ore home", "принести руду", "принеси руду", "доставить руду"),
        Rule.VICTORY,
        _("Bring ore to your base."),
    ),
    "hit": Phrase(("попасть", "попади"), Rule.OWN_WEAPON, _("Hit the other robot.")),
    "repair": Phrase(("починиться", "ремонт"), Rule.REPAIR, _("Get a lost part back.")),
    "win": Phrase(("победить", "победи", "победа"), Rule.VICTORY, _("Win the game.")),
    "damage": Phrase(("повреждение",), Rule.DAMAGE, _("Let your robot take damage.")),
    "tesla": Phrase(("тесла",), Rule.TESLA, _("Let the Tesla send you home.")),
    "explode": Phrase(("взрыв",), Rule.REACTOR, _("Let your ore explode.")),
    "mark stops": Phrase(
        ("отметить остановки",), Rule.EXACT_MOVE, _("Mark every cell where your robot can stay.")
    ),
    "mark targets": Phrase(
        ("отметить цели",), Rule.CANNONS, _("Mark every cell where you could hit a robot.")
    ),
    "mark flights": Phrase(
        ("отметить полёты",), Rule.JETPACK, _("Mark every other cell that you can fly to.")
    ),
}
MARKINGS = {
    "mark stops": authoring.EVERY_STOP,
    "mark targets": authoring.EVERY_TARGET,
    "mark flights": authoring.EVERY_FLIGHT,
}
# What each of these aims is, and the words for a try in which it never happened.
_HAPPENINGS = {
    "teleport": (Happening.TELEPORTED, _("You did not use a teleport.")),
    "fly": (Happening.FLEW, _("You did not fly.")),
    "repair": (Happening.REPAIRED, _("You did not get a part back.")),
    "damage": (Happening.DAMAGED, _("Your robot took no damage.")),
    "tesla": (Happening.ZAPPED, _("No Tesla sent you home.")),
    "explode": (Happening.EXPLODED, _("Your ore did not explode.")),
}
_GOALS = {
    "get ore": goals.GETS_ORE,
    "steal ore": goals.STEALS,
    "deliver ore": goals.DELIVERS,
    "hit": goals.HITS,
}


def aims_on(field: Field | None, board: rq.Board) -> list[Aim]:
    """The aims that a field lists, with each one's cell checked against the board."""
    if field is None:
        return []
    aims = aims_in(field, PHRASES)
    with field.locating_errors():
        return [aim._replace(cell=aim.cell and board.open_cell(aim.cell)) for aim in aims]


def task_for(state: rq.State, dice: list[int], aims: list[Aim], avoided: list[Aim]) -> Do:
    """The task of meeting the last aim, with the others on the way and none of ``avoided``."""
    *via, done = (_goal(aim, state.side) for aim in aims)
    # The other robot never moves, so with it on the board there is just one turn.
    one_turn = (
        state.enemy is not None or not dice or (state.phase is not rq.Phase.ACT and not dice[1:])
    )
    task = (authoring.in_one_turn if one_turn else authoring.with_dice)(done, *dice)
    return common.with_conditions(task, via, [(aim, _goal(aim, state.side)) for aim in avoided])


def _goal(aim: Aim, side: rq.Side) -> Goal:
    match aim.name:
        case "stop on":
            return goals.stops_on(aim.cell)
        case "visit":
            return goals.visits(aim.cell)
        case "win":
            return goals.wins(side)
        case name if name in _GOALS:
            return _GOALS[name]
    kind, never = _HAPPENINGS[aim.name]
    return needed(goals.event(kind, side=side), never, aim.phrase.rule)
