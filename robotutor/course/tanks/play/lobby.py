"""Setting up a match: players, table, armies, the budget and the weapon table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from robotutor import tanks
from robotutor.course.tanks.garage import Garage, GarageField
from robotutor.errors import InputError, Refusal
from robotutor.files import Source, whole_number
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.rule import Rule
from robotutor.tanks.house import ARMIES, ARMY_TITLES, TABLE_TITLES, tables_for
from robotutor.tanks.setup import lined_up
from robotutor.tanks.weapons import MOST_POINTS, MOST_TANKS, MOST_WEAPONS, as_list, check_army
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, TextField, Tone
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import Enter, Input, Press
from robotutor.tutor.play.lobby import DAMAGED_SETTINGS, Lobby, Setting, Switch

PLAYERS = Setting("players", _("Players"), {count: count for count in "234"})
WINS = Setting("wins", _("Wins needed"), {count: count for count in "12345"})


def plain_army(weapons: Sequence[tanks.Weapon], budget: int) -> tanks.Army:
    """An army of the biggest guns that the budget buys, dealt out to its tanks in turn."""
    guns = sorted((weapon for weapon in weapons if weapon.dice), key=lambda gun: -gun.dice)
    bought: list[tanks.Weapon] = []
    while len(bought) < MOST_TANKS * MOST_WEAPONS:
        left = budget - sum(gun.points for gun in bought)
        if not (gun := next((gun for gun in guns if gun.points <= left), None)):
            break
        bought.append(gun)
    if not bought:
        raise Refusal(Rule.ARMY, _("A budget of {budget} buys no gun at all.", budget=budget))
    return tuple(tuple(bought[tank::MOST_TANKS]) for tank in range(min(len(bought), MOST_TANKS)))


class TanksLobby(Lobby):
    """The screen before a match, where players, table, armies and house rules are chosen."""

    own_file = FileField("weapons", _("Open my own weapon table"))
    switches = (
        Switch(
            "all_tanks_act",
            Rule.TURN,
            _("All tanks go each turn"),
            _("In your turn, each of your tanks now rolls, drives and fires."),
        ),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.weapons: tuple[tanks.Weapon, ...] = tanks.WEAPONS
        self.budget = tanks.BUDGET
        self.armies = dict.fromkeys(tanks.SIDES, ARMIES["pair"])
        self.hand_built: dict[str, tanks.Army] = {}
        self.garage: Garage | None = None
        self.garage_field = GarageField()

    def sides(self) -> Sequence[str]:
        return tanks.SIDES[: int(self.value(PLAYERS))]

    def _table(self) -> Setting:
        titles = {name: TABLE_TITLES[name] for name in tables_for(len(self.sides()))}
        return Setting("table", _("Table"), titles)

    def settings(self) -> Iterator[Setting]:
        yield from (PLAYERS, self._table(), WINS)

    def _line_up(self) -> tuple[list[tanks.Army], tanks.Table]:
        return [self.armies[side] for side in self.sides()], tanks.TABLES[self.value(self._table())]

    def start(self) -> tanks.Match:
        wins = int(self.value(WINS))
        return tanks.new_match(*self._line_up(), wins=wins, budget=self.budget, rules=self.rules)

    def preview(self) -> Scene:
        return self.game.playfield().draw(lined_up(*self._line_up(), None, self.rules))

    def own_draft(self) -> dict[str, object]:
        armies = {
            side: [[weapon.name for weapon in carried] for carried in army]
            for side, army in self.armies.items()
        }
        return {
            "weapons": None
            if self.weapons == tanks.WEAPONS
            else tanks.written_weapons(self.weapons),
            "budget": self.budget,
            "armies": armies,
            "by hand": [
                side for side, army in self.hand_built.items() if army == self.armies[side]
            ],
        }

    def restore_own(self, kept: object) -> None:
        match kept:
            case {
                "weapons": str() | None as table,
                "budget": int(budget),
                "armies": dict(armies),
                "by hand": list(by_hand),
            } if 0 < budget <= MOST_POINTS:
                self.weapons = tanks.parse_weapons(table) if table else tanks.WEAPONS
                self.budget = budget
                for side in tanks.SIDES:
                    self.armies[side] = tanks.army(*as_list(armies.get(side)), table=self.weapons)
                    check_army(self.armies[side], budget)
                self.hand_built = {
                    side: self.armies[side] for side in tanks.SIDES if side in by_hand
                }
            case _:
                raise InputError(DAMAGED_SETTINGS)

    def take_file(self, source: Source) -> Words:
        weapons = tanks.load_weapons(source)
        cheapest = min(weapon.points for weapon in weapons if weapon.dice)
        return self._rearm(weapons, max(self.budget, cheapest))

    def _rearm(self, weapons: Sequence[tanks.Weapon], budget: int) -> Words:
        """Change the weapon table and the budget, and give each side an army that fits them.

        An army that was built by hand is kept, if it still fits.
        """
        fresh = plain_army(weapons, budget)
        self.weapons, self.budget = tuple(weapons), budget
        self.armies = dict.fromkeys(tanks.SIDES, fresh)
        for side, army in self.hand_built.items():
            known = all(weapon in weapons for carried in army for weapon in carried)
            self.armies[side] = army if known and tanks.cost(army) <= budget else fresh
        return _("The budget is {budget}. Tap “Army” to see what each side has.", budget=budget)

    def main_blocks(self) -> tuple[Block, ...]:
        seats: list[Button] = []
        for side in self.sides():
            army = Button(f"army:{side}", _("Army"), self.game.side_icon(side))
            seats += self.button(self.seat(side)), army
        return Buttons(tuple(map(self.button, self.settings()))), Buttons(tuple(seats))

    def more_blocks(self) -> tuple[Block, ...]:
        budget = TextField("budget", _("Budget"), _("Change"), str(self.budget))
        blocks = *super().more_blocks(), budget
        if self.weapons == tanks.WEAPONS:
            return blocks
        return *blocks, Buttons((Button("house-weapons", _("Use the book's weapon table")),))

    def _ready_made(self) -> dict[str, tanks.Army]:
        fitting = (name for name in ARMIES if tanks.cost(ARMIES[name]) <= self.budget)
        return {name: ARMIES[name] for name in fitting if self.weapons == tanks.WEAPONS}

    def frame(self) -> Frame:
        if self.garage is None:
            return super().frame()
        ready_made = tuple(
            Button(f"ready-made:{name}", ARMY_TITLES[name]) for name in self._ready_made()
        )
        return Frame(
            goal=joined([self.game.side_name(self.garage.side), _("build your army.")], ": "),
            scene=self.garage_field.draw(self.garage),
            message=self.garage_field.prompt(self.garage),
            blocks=(
                *self.garage_field.controls(self.garage),
                *([Buttons(ready_made, _("Or take a ready one"))] if ready_made else []),
                Buttons((Button("cancel", _("Keep the army as it was"), icons.UNDO),)),
            ),
        )

    def handle(self, given: Input) -> Frame:
        if self.garage is not None:
            return self._build(self.garage, given)
        match given:
            case Press(key) if (side := key.removeprefix("army:")) in self.sides():
                self.garage = Garage(self.armies[side], self.budget, self.weapons, side)
                self.garage_field.forget()
            case Press("house-weapons"):
                said = self._rearm(tanks.WEAPONS, tanks.BUDGET)
                return replace(self.frame(), message=said, tone=Tone.GOOD)
            case Enter("budget", text):
                budget = whole_number(text.strip()[:20])
                if budget is None or not 0 < budget <= MOST_POINTS:
                    raise InputError(
                        _("A budget is a whole number from 1 to {most}.", most=MOST_POINTS)
                    )
                said = self._rearm(self.weapons, budget)
                return replace(self.frame(), message=said, tone=Tone.GOOD)
        return super().handle(given)

    def _build(self, garage: Garage, given: Input) -> Frame:
        for name, army in self._ready_made().items():
            if given == Press(f"ready-made:{name}"):
                garage = garage._replace(army=army)
        try:
            for action in self.garage_field.read(garage, given):
                garage = garage.apply(action)[0]  # type: ignore[arg-type]
        except Refusal as refusal:
            shown = self.garage_field.show_refusal(self.garage_field.draw(garage), garage, refusal)
            frame = replace(self.frame(), scene=shown, message=refusal.message)
            return replace(frame, tone=Tone.WRONG, rule=refusal.rule)
        if garage.ready:
            self.armies[garage.side] = self.hand_built[garage.side] = garage.army
        self.garage = None if garage.ready or given == Press("cancel") else garage
        return self.frame()
