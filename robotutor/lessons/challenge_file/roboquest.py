"""A RoboQuest challenge from its fields."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor import roboquest as rq
from robotutor.errors import InputError
from robotutor.files import closest, on_line, parse_rows
from robotutor.i18n import _
from robotutor.lessons.challenge_file import brief
from robotutor.lessons.challenge_file.fields import Field, Fields, chosen, meaning, vocabulary
from robotutor.lessons.challenge_file.phrases import Aim, Phrase, aims_in
from robotutor.lessons.challenges import Do, Goal, any_of
from robotutor.lessons.challenges.challenge import Task
from robotutor.lessons.roboquest import authoring
from robotutor.lessons.roboquest.authoring import event
from robotutor.roboquest import Happening, grid, positions
from robotutor.roboquest.board import HOUSE_BOARDS
from robotutor.roboquest.tiles import is_tile
from robotutor.rule import Rule

MOST_TELEPORTS = 20  # each neighbours all the others, so the ways to walk grow as their cube

KEYS = (*brief.COMMON_KEYS, "board", "red", "blue", "ore", "turn")
BOARDS = vocabulary(
    {"full": ("полное", "большое"), "short": ("короткое", "малое"), "own": ("своё", "моё")}
)
_TURNS = vocabulary({"red": ("красный",), "blue": ("синий",), "stopped": ("остановился", "стоит")})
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
        ("отметить полёты",), Rule.JETPACK, _("Mark every cell that you can fly to.")
    ),
}
_MARKINGS = {
    "mark stops": authoring.EVERY_STOP,
    "mark targets": authoring.EVERY_TARGET,
    "mark flights": authoring.EVERY_FLIGHT,
}
_HAPPENINGS = {
    "teleport": Happening.TELEPORTED,
    "fly": Happening.FLEW,
    "steal ore": Happening.STOLE,
    "deliver ore": Happening.DELIVERED,
    "repair": Happening.REPAIRED,
    "win": Happening.WON,
    "damage": Happening.DAMAGED,
    "tesla": Happening.ZAPPED,
    "explode": Happening.EXPLODED,
}


def within_limits(board: rq.Board) -> rq.Board:
    if len(board.find(rq.Kind.TELEPORT)) > MOST_TELEPORTS:
        raise InputError(_("A board here has {most} teleports at most.", most=MOST_TELEPORTS))
    return board


def board_in(field: Field, own: rq.Board | None) -> rq.Board:
    written = rq.Board(grid.read_tiles(list(field.grid))) if field.grid else None
    with field.blamed() as value:
        return within_limits(written or _named_board(value, own))


def _named_board(name: str, own: rq.Board | None) -> rq.Board:
    one_row = any(is_tile(word) for row in parse_rows(name) for word in " ".join(row.cells).split())
    if one_row and not meaning(name, BOARDS) and not closest(name, BOARDS):
        return rq.Board.parse(name)
    if (name := chosen(name, BOARDS)) in HOUSE_BOARDS:
        return rq.Board.house(name)
    if own is None:
        raise InputError(_("This asks for your own board. Give its file with --board."))
    return own


def made(fields: Fields, usual: rq.Board | None, own: rq.Board | None) -> brief.Made:
    """``usual`` is the board for a challenge that names none."""
    fields.keep_to(KEYS, brief.OTHER_GAME)
    if usual is None or fields.get("board"):
        board = board_in(fields.needed("board", "short"), own)
    else:
        board = usual
    done, dice = fields.needed("done", "stop on b2"), fields.dice()
    aims, avoided = _aims(done, board), _aims(fields.get("avoid"), board)
    state = _position(fields, board)
    lines = _position_lines(state)
    task: Task
    if any(aim.name in _MARKINGS for aim in (*aims, *avoided)):
        if aims[1:] or avoided:
            done.refuse(_("A marking challenge asks for nothing else."))
        state, task = _ready_to_mark(fields, state, aims[0].name), _MARKINGS[aims[0].name]
    else:
        task = _doing(state, dice, aims, avoided)
    challenge = authoring.challenge(
        "",
        position=state,
        task=task,
        flag=" ".join(dict.fromkeys(aim.cell for aim in aims)),
        **brief.teaching(fields, aims, "R"),
    )
    return brief.Made(challenge, [*lines, *brief.task_lines(dice, aims, avoided)])


def _aims(field: Field | None, board: rq.Board) -> list[Aim]:
    if field is None:
        return []
    aims = aims_in(field, PHRASES)
    with field.blamed():
        return [aim._replace(cell=aim.cell and board.open_cell(aim.cell)) for aim in aims]


def _position(fields: Fields, board: rq.Board) -> rq.State:
    """Each field is read by itself first, so that a complaint names its line."""
    robots: dict[str, rq.Robot | None] = {}
    for side in rq.Side:
        if field := fields.get(side):
            with field.blamed() as value:
                robots[side] = positions.placed(board, side, value)
    if not robots:
        home = board.base(rq.Side.RED) or fields.needed("red", "a1").value
        robots[rq.Side.RED] = positions.placed(board, rq.Side.RED, home)
    ore: Sequence[str] = ()
    if field := fields.get("ore"):
        with field.blamed() as value:
            ore = positions.scattered(board, value.replace(";", " "))
    turn = fields.get("turn") or Field("turn", "", fields.line)
    with turn.blamed() as value:
        words = [chosen(word, _TURNS) for word in value.replace(",", " ").split()]
        side = rq.Side(next((word for word in words if word != "stopped"), next(iter(robots))))
        if side not in robots:
            raise InputError(_("There is no “{side}” robot in this position.", side=side))
        red, blue = robots.get("red"), robots.get("blue")
        return rq.setup(board, red=red, blue=blue, ore=ore, turn=side, stopped="stopped" in words)


def _ready_to_mark(fields: Fields, state: rq.State, marking: str) -> rq.State:
    walking = marking == "mark stops"
    if walking and len(fields.dice()) != 1:
        fields.needed("dice", "3").refuse(_("To mark the stops, give just one die."))
    with on_line(fields.line):
        if marking == "mark flights":
            state.board.flights(state.cell)
        ready = rq.setup(
            state.board,
            red=state.red,
            blue=state.blue,
            ore=state.ore,
            turn=state.side,
            roll=fields.dice()[0] if walking else None,
            stopped=not walking,
        )
        if ready.phase is not (rq.Phase.WALK if walking else rq.Phase.ACT):
            raise InputError(_("There is nothing to mark in this position."))
    return ready


def _doing(state: rq.State, dice: list[int], aims: list[Aim], avoided: list[Aim]) -> Do:
    *via, done = (_goal(aim, state.side) for aim in aims)
    # The other robot never moves, so with it on the board there is just one turn.
    one_turn = (
        state.enemy is not None or not dice or (state.phase is not rq.Phase.ACT and not dice[1:])
    )
    task = (authoring.in_one_turn if one_turn else authoring.with_dice)(done, *dice)
    return brief.with_terms(task, via, [_goal(aim, state.side) for aim in avoided])


def _goal(aim: Aim, side: rq.Side) -> Goal:
    match aim.name:
        case "stop on":
            return authoring.stops_on(aim.cell)
        case "visit":
            ways = (Happening.STEPPED, Happening.TELEPORTED, Happening.FLEW)
            return any_of(*(event(way, target=aim.cell) for way in ways))
        case "get ore":
            return any_of(authoring.DIGS, event(Happening.PICKED_UP), event(Happening.STOLE))
        case "hit":
            return authoring.HITS
    return event(_HAPPENINGS[aim.name], side=side)


def _position_lines(state: rq.State) -> list[brief.Line]:
    house = [name for name in HOUSE_BOARDS if rq.Board.house(name) == state.board]
    robots = {side: robot for side, robot in (("red", state.red), ("blue", state.blue)) if robot}
    stopped = state.phase is rq.Phase.ACT
    is_plain = state.side == next(iter(robots)) and not stopped
    return [
        ("board", house[0] if house else f"\n{state.board}"),
        *((side, _robot_words(robot, state.board.base(side))) for side, robot in robots.items()),
        ("ore", " ".join(state.ore)),
        ("turn", "" if is_plain else state.side + ", stopped" * stopped),
    ]


def _robot_words(robot: rq.Robot, base: str | None) -> str:
    words = [robot.cell or "off the board"]
    words += ["ore"] * robot.ore
    words += [f"no {arm}" for arm in robot.missing_arms if robot.cell]
    words += [f"home {robot.home}"] * (robot.home not in (base, robot.cell))
    return ", ".join(words)
