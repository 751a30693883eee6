"""Exercises in which a child writes Python to make boards and weapon tables."""

from __future__ import annotations

from robotutor.apps.workshop.design import FIRST_BOARD
from robotutor.apps.workshop.page import why_unplayable
from robotutor.apps.workshop.tasks import MakeBoard, MakeWeapons
from robotutor.i18n import Words, _
from robotutor.roboquest import Board, Kind, Tile
from robotutor.tanks import BUDGET, WEAPONS, Weapon
from robotutor.tutor.exercises.exercise import Exercise

BOARDS = "from robotutor.roboquest import Board\n\n"
TANKS = "from robotutor.tanks import WEAPONS, Weapon\n\n"


def _typed(grid: str) -> str:
    return f'{BOARDS}board = Board.parse("""\n{grid}\n""")'


def _valley(west: str = ".", centre: str = ".", east: str = "rock") -> str:
    return (
        "base-red  tesla-red  .           .\n"
        f"reactor   {west:<9}  rock        .\n"
        f"rock      {centre:<9}  {east:<10}  reactor\n"
        ".         rock       tesla-blue  base-blue"
    )


OPEN_THE_WAY = Exercise(
    name="open-the-way",
    goal=_("Nobody can win here. Add a mine, and clear a way to it for both robots."),
    task=MakeBoard(_valley(), why_unplayable, _("Now both robots can dig ore and carry it home.")),
    starter=_typed(_valley()),
    solution=_typed(_valley(centre="mine", east=".")),
    wrong=(_typed(_valley(centre="mine")), _typed(_valley(east=".")), _typed(_valley("mien"))),
    hints=(
        _(
            "Each word is a cell, and a dot is open ground. Remember, you can't carry ore over "
            "a reactor."
        ),
        _("Write mine on b3. Then look at the rock next to the blue Tesla."),
    ),
)

ROAD = Board.parse("base-red " + ". " * 10 + "mine")


def _road_fault(board: Board) -> Words:
    if board.width != ROAD.width:
        return _("Your road is {width} cells long, with its base and mine.", width=board.width)
    return "" if board == ROAD else _("It needs one row: the red base, open ground, and a mine.")


def _road(middle: str) -> str:
    return f'{BOARDS}road = "base-red " + {middle} + "mine"\nboard = Board.parse(road)'


LONG_ROAD = Exercise(
    name="long-road",
    goal=_("Make the road 12 cells long, counting its base and its mine. Let * do the typing."),
    task=MakeBoard("base-red . . mine", _road_fault, _("One * typed ten dots for you.")),
    starter=_road('". " * 2'),
    solution=_road('". " * 10'),
    wrong=(_road('". " * 12'), _road('"." * 10'), _road('"rock " * 10')),
    hints=(
        _("Multiply some text by a number, and Python repeats it that many times."),
        _("The base and the mine are two of the twelve cells."),
    ),
)

FIELD = ". . .\n. . .\n. . mine"


def _trap_fault(board: Board) -> Words:
    plain = Board.parse(FIELD)
    rocks = board.find(Kind.ROCK)
    changed = [cell for cell in board.cells if board.tiles[cell] != plain.tiles.get(cell)]
    if board.cells != plain.cells or tuple(changed) != rocks or {"a1", "c3"} & set(rocks):
        return _("You can only change dots into rocks. Leave a1 empty, and keep the mine on c3.")
    if len(rocks) > 2:
        return _("You have only two rocks.")
    stops = list(board.moves("a1", roll=4))
    if stops == ["c3"]:
        return ""
    if not stops:
        return _("Oops, now the robot can't take 4 steps at all!")
    return _("You can stop on: {cells}.", cells=", ".join(stops))


def _trap(grid: str) -> str:
    return f'{_typed(grid)}\nprint(board.moves("a1", roll=4))'


ONE_WAY = Exercise(
    name="one-way",
    goal=_("A robot on a1 rolls 4. Add up to two rocks, so it can stop only on the mine."),
    task=MakeBoard(FIELD, _trap_fault, _("Every walk of 4 steps now ends on the mine.")),
    starter=_trap(FIELD),
    solution=_trap(". . .\n. rock .\n. . mine"),
    wrong=(
        _trap(". rock .\nrock . .\n. . mine"),
        _trap(". . rock\n. . .\nrock . mine"),
        _trap(". rock rock\n. rock rock\n. . mine"),
    ),
    hints=(
        _("The only way a robot can head back towards its start is by going round a loop."),
        _("All the small loops go through one cell."),
    ),
)

STRIPES = Board.parse("\n".join(f". cannon{reach} . rock" for reach in range(1, 7)))


def _stripes_fault(board: Board) -> Words:
    if board.height != STRIPES.height:
        return _("It needs 6 rows, and yours has {height}.", height=board.height)
    for row in range(1, board.height + 1):
        if board.tiles.get(f"b{row}") != Tile(Kind.CANNON, row):
            return _("The cannon on b{row} should have range {row}.", row=row)
    return ""


def _stripes(end: int, reach: str) -> str:
    return (
        f'{BOARDS}text = ""\nfor row in range(1, {end}):\n'
        f'    text = text + f". cannon{reach} . rock\\n"\nboard = Board.parse(text)'
    )


CANNON_ROWS = Exercise(
    name="cannon-rows",
    goal=_("Build 6 rows with a loop. Each cannon's range should be the number of its row."),
    task=MakeBoard(". cannon1 . rock\n" * 3, _stripes_fault, _("Six rows from just one line!")),
    starter=_stripes(4, "1"),
    solution=_stripes(7, "{row}"),
    wrong=(_stripes(7, "1"), _stripes(6, "{row}"), _stripes(7, "row")),
    hints=(
        _("When text has an f in front, Python swaps a name in curly brackets for its value."),
        _(
            "Swap the 1 in cannon1 for the name row in curly brackets. Remember, range stops "
            "just before its last number."
        ),
    ),
    par=5,
)


def _laser_fault(weapons: tuple[Weapon, ...]) -> Words:
    laser = next((row for row in weapons if row.name.lower() == "laser"), None)
    if laser is None or not set(WEAPONS) <= set(weapons):
        return _("Keep our weapons, and add one called laser.")
    if laser.dice != 5:
        return _("The laser should roll 5 dice.")
    if laser.points + sum(row.points for row in WEAPONS if row.is_locator) > BUDGET:
        return _("That's too expensive! You can't afford a locator as well.")
    if laser.points + min(row.points for row in WEAPONS if row.dice) <= BUDGET:
        return _("That's too cheap! You could still afford a light gun as well.")
    return ""


def _laser(dice: int, points: int) -> str:
    return (
        f'{TANKS}laser = Weapon("laser", dice={dice}, points={points})\nweapons = [*WEAPONS, laser]'
    )


LASER = Exercise(
    name="laser",
    goal=_(
        "Give the laser 5 dice and a price. Out of 15 points, leave enough for a locator, but "
        "no gun."
    ),
    task=MakeWeapons(_laser_fault, _("What a weapon! But its tank will have to fight alone.")),
    starter=_laser(1, 1),
    solution=_laser(5, 13),
    wrong=(_laser(5, 9), _laser(5, 15), _laser(4, 13)),
    hints=(
        _("Look in the table. How much is the locator? And the cheapest gun?"),
        _(
            "Take the laser's price away from 15. What's left should buy a locator, but not a "
            "light gun."
        ),
    ),
)


def _sale_fault(weapons: tuple[Weapon, ...]) -> Words:
    wanted = {row.name: row._replace(points=row.points - bool(row.dice)) for row in WEAPONS}
    if [row.name for row in weapons] != list(wanted):
        return _("Keep all our weapons, in the same order.")
    wrong = next((row for row in weapons if row != wanted[row.name]), None)
    return _("Look again at this row: {name}.", name=wrong.title) if wrong else ""


def _sale(change: str) -> str:
    return (
        f"{TANKS}weapons = []\nfor name, dice, points in WEAPONS:\n{change}"
        "    weapons.append(Weapon(name, dice, points))"
    )


SALE = Exercise(
    name="sale",
    goal=_("A sale! Make every gun 1 point cheaper. The locator keeps its price."),
    task=MakeWeapons(_sale_fault, _("What a bargain! What army would you build at these prices?")),
    starter=_sale(""),
    solution=_sale("    if dice > 0:\n        points = points - 1\n"),
    wrong=(_sale("    points = points - 1\n"), _sale("    if dice > 1:\n        points -= 1\n")),
    hints=(
        _("The locator is the only row with 0 dice."),
        _("Above the append line, add an if that checks dice and changes points."),
    ),
    par=6,
)

_BLANK = FIRST_BOARD.strip()


MY_BOARD = Exercise(
    name="my-board",
    goal=_("Make any board you like, as long as two robots can play on it. Start with a mine!"),
    task=MakeBoard(
        _BLANK, why_unplayable, _("Your board is ready to play on. Add more whenever you like!")
    ),
    starter=_typed(_BLANK),
    solution=_typed(
        _BLANK.replace("\n.         .          .  .", "\n.         .          mine  .", 1)
    ),
    wrong=(_typed("base-red mine base-blue"),),
    hints=(
        _("Each dot is an empty cell. You can change it to mine, rock, teleport or bunker."),
        _("Change one dot to mine, and leave the corners as they are."),
    ),
)

EXERCISES = (OPEN_THE_WAY, LONG_ROAD, ONE_WAY, CANNON_ROWS, LASER, SALE, MY_BOARD)
