"""A match: a series of battles, with trophies in between (T14 and T15)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from robotutor.arguments import refused_by, whole, wrong
from robotutor.errors import InputError, Refusal
from robotutor.game import svg_of
from robotutor.i18n import _
from robotutor.rule import HouseRules, Rule
from robotutor.tanks import events
from robotutor.tanks.actions import Action, Mount, NextBattle, PutAside, Take, not_an_action
from robotutor.tanks.battle import Battle
from robotutor.tanks.events import Events
from robotutor.tanks.house import SPARE_TABLES
from robotutor.tanks.pieces import SIDES, Phase
from robotutor.tanks.setup import SHEET_RULES, lined_up, new_battle
from robotutor.tanks.table import Table
from robotutor.tanks.text import notation
from robotutor.tanks.turns import begin_turn
from robotutor.tanks.weapons import BUDGET, Army, Weapon

MOST_WINS: Final = 9

_WAITING_FOR: Final = {
    Phase.TROPHY: (Rule.TROPHY, _("First the winner takes one weapon as a trophy.")),
    Phase.MOUNT: (Rule.TROPHY, _("You only get one trophy. Put it on a tank, or put it aside.")),
    Phase.BREAK: (Rule.WINNER, _("There's no trophy this time. Start the next battle.")),
    Phase.OVER: (Rule.MATCH, _("The match is over.")),
}


class Match(NamedTuple):
    """An immutable position in a match: the current ``battle``, the armies and the ``wins``.

    A finished battle stays on show until the next one begins.
    """

    battle: Battle
    armies: tuple[Army, ...]  # for each of ``battle.sides``, as trophies have left them
    wins: tuple[int, ...]  # for each of ``battle.sides``
    wins_needed: int
    trophy: Weapon | None = None  # taken, and not yet mounted

    @property
    def winner(self) -> str | None:
        """T15: the first side to reach the agreed number of wins."""
        if self.wins_needed in self.wins:
            return self.battle.sides[self.wins.index(self.wins_needed)]
        return None

    @property
    def side(self) -> str:
        """The side whose turn it is in the battle on the table."""
        return self.battle.side

    @property
    def phase(self) -> Phase:
        """What the match is waiting for: the battle's phase, or one between battles."""
        if self.battle.phase is not Phase.OVER or self.winner:
            return self.battle.phase
        if self.trophy:
            return Phase.MOUNT
        return Phase.TROPHY if self._trophies() else Phase.BREAK

    @property
    def decider(self) -> str | None:
        """The side that decides next, or "dice", or None when the match is over."""
        if self.battle.phase is not Phase.OVER or self.winner:
            return self.battle.decider
        return self.battle.winner or self.battle.side

    @property
    def loadouts(self) -> dict[str, tuple[Weapon, ...]]:
        """What each tank carries, by its name. Wrecks are here too."""
        return {
            f"{side}{number}": weapons
            for side, army in zip(self.battle.sides, self.armies, strict=True)
            for number, weapons in enumerate(army, 1)
        }

    def actions(self) -> Sequence[Action]:
        """The legal actions: the battle's own, or between battles those for the trophy."""
        phase = self.phase
        if phase is Phase.TROPHY:
            return self._trophies()
        if phase is Phase.MOUNT:
            return [
                *(Mount(name) for name in self._winning_tanks() if self._fits(name)),
                PutAside(),
            ]
        return [NextBattle()] if phase is Phase.BREAK else self.battle.actions()

    def apply(self, action: Action) -> tuple[Match, Events]:
        """The next state and what happened. Raises Refusal for an illegal action."""
        if self.battle.phase is not Phase.OVER:
            return self._fight(action)
        match self.phase, action:
            case Phase.TROPHY, Take(weapon, tank):
                return self._take(weapon, tank)
            case Phase.MOUNT, Mount(tank):
                return self._mount(tank)
            case Phase.MOUNT, PutAside():
                return self._place_trophy(None)
            case Phase.BREAK, NextBattle():
                return self._next_battle()
        if not isinstance(action, Action):
            raise not_an_action(action)
        raise Refusal(*_WAITING_FOR[self.phase])

    def _fight(self, action: Action) -> tuple[Match, Events]:
        battle, happened = self.battle.apply(action)
        winner = battle.winner
        if winner is None:
            return Match(battle, self.armies, self.wins, self.wins_needed), happened
        wins = tuple(
            won + (side == winner) for side, won in zip(battle.sides, self.wins, strict=True)
        )
        after = self._replace(battle=battle, wins=wins)
        if after.winner:
            return after, (*happened, events.MatchWon(winner, self.wins_needed))
        return after, happened

    def _winning_tanks(self) -> list[str]:
        return [name for name in self.loadouts if name[:-1] == self.battle.winner]

    def _trophies(self) -> list[Take]:
        """T13, T14: any one weapon of any loser. A draw gives none."""
        own = self._winning_tanks()
        return [
            Take(index, name)
            for name, weapons in self.loadouts.items()
            if own and name not in own
            for index in range(len(weapons))
        ]

    def _take(self, index: int, tank: str) -> tuple[Match, Events]:
        """T14: the loser does without it, even if that leaves nothing to fire."""
        if tank in self._winning_tanks():
            raise Refusal(
                Rule.TROPHY, _("That one's yours already! Take one of the loser's weapons."), [tank]
            )
        if Take(index, tank) not in self._trophies():
            raise Refusal(Rule.TROPHY, _("That tank doesn't have that weapon."), [tank])
        carried = self.loadouts[tank]
        after = self._refitted(tank, carried[:index] + carried[index + 1 :])
        taken = events.TrophyTaken(self.battle.tanks[0].side, carried[index], tank)
        return after._replace(trophy=carried[index]), (taken,)

    def _fits(self, tank: str) -> bool:
        return sum(not item or item.is_locator for item in (*self.loadouts[tank], self.trophy)) < 2

    def _mount(self, tank: str) -> tuple[Match, Events]:
        if tank not in self._winning_tanks():
            raise Refusal(Rule.TROPHY, _("Put the trophy on one of your own tanks."), [tank])
        if not self._fits(tank):
            raise Refusal(Rule.ARMY, _("A tank can carry only one locator."), [tank])
        return self._place_trophy(tank)

    def _place_trophy(self, tank: str | None) -> tuple[Match, Events]:
        """T14: neither the budget nor the limit of four weapons holds for a trophy."""
        assert self.trophy is not None
        armed = self._refitted(tank, (*self.loadouts[tank], self.trophy)) if tank else self
        after, began = armed._next_battle()
        return after, (events.TrophyPlaced(self.battle.tanks[0].side, self.trophy, tank), *began)

    def _refitted(self, tank: str, weapons: tuple[Weapon, ...]) -> Match:
        loadouts = {**self.loadouts, tank: weapons}
        armies = tuple(
            tuple(carried for name, carried in loadouts.items() if name[:-1] == side)
            for side in self.battle.sides
        )
        return self._replace(armies=armies)

    def _next_battle(self) -> tuple[Match, Events]:
        """T2, T14: armour is whole again, and the last winner goes first."""
        last = self.battle
        battle = lined_up(self.armies, table_for_next(last), last.winner, last.rules)
        return self._replace(battle=battle, trophy=None), (events.BattleBegan(last.winner),)

    def __str__(self) -> str:
        return notation.written_match(self)

    def __repr__(self) -> str:
        return str(self)

    def _repr_svg_(self) -> str:
        return svg_of(self)


def table_for_next(battle: Battle) -> Table:
    """The table for the next battle: this one if it has starting places, or else a spare one."""
    return battle.table if battle.table.starts else SPARE_TABLES[len(battle.sides)]


def check_wins_needed(wins: int) -> None:
    """Raise Refusal unless a match can be played to this many wins."""
    if not 1 <= wins <= MOST_WINS:
        raise Refusal(Rule.MATCH, _("A match is played to 1 to {most} wins.", most=MOST_WINS))


def new_match(
    armies: Sequence[Army],
    table: Table | None = None,
    *,
    wins: int = 3,
    budget: int = BUDGET,
    first: str | None = None,
    rules: HouseRules = SHEET_RULES,
) -> Match:
    """T15: a match to an agreed number of ``wins``. The rest is as for ``new_battle``."""
    return match_from(new_battle(armies, table, budget=budget, first=first, rules=rules), wins)


def match_from(battle: Battle, wins: int = 3, score: Sequence[int] | None = None) -> Match:
    """A match that is in the middle of this battle, with ``score`` wins for each side so far.

    If its table has no starting places, the next battles are on one of our own.
    """
    with refused_by(Rule.MATCH):
        wins = wins if type(wins) is int else whole("wins", wins, 1, MOST_WINS)
    check_wins_needed(wins)
    if len(battle.sides) < 2 or battle.sides != SIDES[: len(battle.sides)]:
        raise InputError(_("A match needs red and blue. A third side is green, a fourth yellow."))
    so_far = tuple(score or [0] * len(battle.sides))
    if len(so_far) != len(battle.sides) or not all(0 <= won < wins for won in so_far):
        raise InputError(_("The score does not fit this match."))
    armies = tuple(tuple(tank.weapons for tank in battle.tanks_of(side)) for side in battle.sides)
    return Match(battle, armies, so_far, wins)


def rematch(start: Battle | Match, winner: str | None) -> Battle | Match:
    """T2, T13: a game from the same start, in which the last winner goes first.

    After a draw, lots are drawn. If a side was already out at ``start``, all are lined up anew.
    """
    battle = battle_of(start)
    if isinstance(start, Match) and not all(map(battle.tanks_of, battle.sides)):
        battle = lined_up(start.armies, table_for_next(battle), None, battle.rules)
    if winner:
        battle = begin_turn(battle, winner)
    elif sides := tuple(filter(battle.tanks_of, battle.sides)):
        battle = battle.afresh(Phase.LOTS, sides[0])._replace(rolling=sides)
    if isinstance(start, Match):
        return Match(battle, start.armies, (0,) * len(start.wins), start.wins_needed)
    return battle


def battle_of(state: Battle | Match) -> Battle:
    """The battle itself, or the one that a match has on the table."""
    return state.battle if isinstance(state, Match) else state


def check_position(name: str, value: object) -> None:
    """Raise WrongKind unless the argument ``name`` is a Battle or a Match."""
    if not isinstance(value, Battle | Match):
        raise wrong(name, value, _("a battle or a match, such as tanks.new_battle(…) makes"))
