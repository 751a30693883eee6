"""The army builder's state and actions. The engine's ``check_army`` decides what is allowed."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from robotutor.errors import InputError, Refusal
from robotutor.i18n import _
from robotutor.tanks import BUDGET, WEAPONS, Army, Weapon, check_army, cost
from robotutor.tanks.weapons import MOST_TANKS

_STAND_IN = Weapon("", 1, 0)  # lets a locator be mounted before its tank's first gun


@dataclass(frozen=True, slots=True)
class Add:
    """Mount a row of the weapon table on a tank. The tank after the last is a new one."""

    row: int
    tank: int

    def __str__(self) -> str:
        return f"add {self.row + 1} {self.tank + 1}"


@dataclass(frozen=True, slots=True)
class Remove:
    """Take a weapon off. A tank with nothing on it leaves the army."""

    slot: int
    tank: int

    def __str__(self) -> str:
        return f"remove {self.slot + 1} {self.tank + 1}"


@dataclass(frozen=True, slots=True)
class Ready:
    """Declare the army finished."""

    def __str__(self) -> str:
        return "ready"


def parse_action(text: str) -> Add | Remove | Ready:
    """Read an action from its text, such as "add 1 2", "remove 1 2" or "ready"."""
    if text == str(Ready()):
        return Ready()
    if found := re.fullmatch(r"(add|remove) ([1-9][0-9]{0,2}) ([1-9])", text):
        kind = Add if found[1] == "add" else Remove
        return kind(int(found[2]) - 1, int(found[3]) - 1)
    raise _not_here()


def _not_here() -> InputError:
    return InputError(_("There is no such weapon or tank here."))


class Garage(NamedTuple):
    """An army that is being put together, as a game state.

    Once it is ``ready``, its ``army`` may start a game with this budget.
    """

    army: Army = ()
    budget: int = BUDGET
    table: tuple[Weapon, ...] = WEAPONS
    side: str = "red"
    ready: bool = False

    @property
    def decider(self) -> str | None:
        return None if self.ready else self.side

    @property
    def winner(self) -> None:
        return None

    @property
    def points_left(self) -> int:
        return self.budget - cost(self.army)

    @property
    def dice(self) -> int:
        """How many dice all the army's weapons roll together."""
        return sum(weapon.dice for carried in self.army for weapon in carried)

    @property
    def bays(self) -> int:
        """How many bays there are: one for each tank, and one more while another may be added."""
        return len(self.army) + (len(self.army) < MOST_TANKS)

    def tank_name(self, tank: int) -> str:
        return f"{self.side}{tank + 1}"

    def actions(self) -> list[Add | Remove | Ready]:
        affordable = [
            row for row, weapon in enumerate(self.table) if weapon.points <= self.points_left
        ]
        wanted: list[Add | Remove | Ready] = [
            Ready(),
            *(Add(row, tank) for tank in range(self.bays) for row in affordable),
            *(
                Remove(slot, tank)
                for tank, carried in enumerate(self.army)
                for slot in range(len(carried))
            ),
        ]
        return [] if self.ready else list(filter(self._allows, wanted))

    def _allows(self, action: Add | Remove | Ready) -> bool:
        try:
            self.apply(action)
        except Refusal:
            return False
        return True

    def apply(self, action: Add | Remove | Ready) -> tuple[Garage, tuple[()]]:
        after = self.unchecked(action)
        if isinstance(action, Ready):
            check_army(after.army, self.budget, self.side)
        elif isinstance(action, Add):
            armed = tuple(
                carried if any(weapon.dice for weapon in carried) else (*carried, _STAND_IN)
                for carried in after.army
            )
            check_army(armed, self.budget, self.side)
        return after, ()

    def unchecked(self, action: Add | Remove | Ready) -> Garage:
        """What the action would make of the army, whether or not the rules allow it."""
        tanks = [*map(list, self.army), []]
        match action:
            case Ready():
                return self._replace(ready=True)
            case Add(row, tank) if 0 <= row < len(self.table) and 0 <= tank < len(tanks):
                tanks[tank].append(self.table[row])
                tanks[tank].sort(key=lambda weapon: (-weapon.dice, weapon.name))
            case Remove(slot, tank) if 0 <= tank < len(tanks) and 0 <= slot < len(tanks[tank]):
                del tanks[tank][slot]
            case _:
                raise _not_here()
        return self._replace(
            army=tuple(tuple(carried) for carried in tanks if carried), ready=False
        )
