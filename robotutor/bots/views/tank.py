"""Tank Battle, one tank against one, as a bot sees it. It is asked before every step and shot."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from robotutor import tanks
from robotutor.arguments import check_text, number
from robotutor.bots.tanks.routes import approach, routes_for
from robotutor.bots.views.view import END, Facts, Plan, View
from robotutor.errors import Refusal
from robotutor.game import Move
from robotutor.tanks import Battle, Drive, Tank
from robotutor.tanks.geometry import distance
from robotutor.tanks.table import Obstacle


class TankFacts(Facts):
    """What a bot can read about one tank, as ``game.me`` or ``game.enemy``."""

    x: float
    y: float
    armour: int


class TankView(View[Battle]):
    """The ``game`` that a child's Tank Battle bot is handed."""

    __slots__ = ()
    _WORDS = ("fire", "closer", "away", "ram", END)

    @property
    def me(self) -> TankFacts:
        """The facts about the bot's own tank."""
        return _facts(self._state.active)

    @property
    def enemy(self) -> TankFacts:
        """The facts about the other tank."""
        return _facts(_enemy(self._state))

    @property
    def steps_left(self) -> int:
        """How many more steps the tank may take this turn."""
        return self._state.steps

    @property
    def has_fired(self) -> bool:
        """Whether the tank has fired any weapon this turn."""
        return bool(self._state.fired)

    @property
    def gap(self) -> float:
        """Steps to the enemy, from hull to hull. Under 1 is close."""
        battle = self._state
        return round(battle.gap(battle.active.name, _enemy(battle).name), 2)

    @property
    def sight(self) -> str:
        """How the enemy is seen: "clear", "cover" or "hidden"."""
        battle = self._state
        return battle.aim(battle.active.name, _enemy(battle).name).sight.value

    def can(self, move: str) -> bool:
        """Whether the bot may return this move now. A drive must be one that the rules allow."""
        check_text("move", move)
        plan = self._plan(self._tidy(move))
        try:
            Move.each_made(self._state, plan)
        except Refusal:
            return False
        return bool(plan)

    def step_to(self, x: float, y: float) -> str:
        """The move for one straight step towards a point. A wall cuts it short."""
        return str(self._state.towards((number("x", x), number("y", y))))

    def _plan(self, move: str) -> Plan:
        return _plan(self._state, move)

    def _forced(self) -> Plan:
        battle = self._state
        actions = () if battle.phase is tanks.Phase.ACT and battle.steps else battle.actions()
        return (actions[0],) if len(actions) == 1 else ()

    def _place_move(self, text: str) -> str | None:
        return str(tanks.parse_action(text)) if text.startswith("drive ") else None


def _facts(tank: Tank) -> TankFacts:
    return TankFacts(x=tank.at[0], y=tank.at[1], armour=tank.armour)


def _enemy(battle: Battle) -> Tank:
    return battle.enemies_of(battle.side)[0]


@lru_cache(maxsize=16)
def _plan(battle: Battle, move: str) -> Plan:
    if move == END:
        return (tanks.EndTurn(),)
    if move == "fire":
        shots = battle._replace(steps=0).actions()
        return tuple(shot for shot in shots if isinstance(shot, tanks.Fire))[:1]
    if not battle.steps:
        return ()
    step = _STEPS[move](battle) if move in _STEPS else tanks.parse_action(move)
    return (step,) if step else ()


def _closer(battle: Battle) -> Drive | None:
    return approach(battle, _enemy(battle).name)


def _ram(battle: Battle) -> Drive | None:
    me, enemy = battle.active, _enemy(battle)
    step = battle.towards(enemy.at)
    _end, stopper = battle.table.step(me.at, step.across, step.down, [enemy.at])
    return step if stopper is Obstacle.TANK else None


def _away(battle: Battle) -> Drive | None:
    """A step towards the place furthest from the enemy that the steps left can reach."""
    me, enemy = battle.active, _enemy(battle)
    routes = routes_for(battle, me.name)
    reach = routes.reach(me.at, battle.steps)[battle.steps] & routes.grid.landmarks
    spot = max(routes.grid.points(reach), key=lambda at: distance(at, enemy.at), default=me.at)
    if distance(spot, enemy.at) <= distance(me.at, enemy.at):
        return None
    return routes.step(me.at, routes.grid.place(spot), spot)


_STEPS: dict[str, Callable[[Battle], Drive | None]] = {
    "closer": _closer,
    "away": _away,
    "ram": _ram,
}
