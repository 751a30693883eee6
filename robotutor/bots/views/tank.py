"""Tank Battle as a bot sees it. It is asked before every step and shot."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from robotutor import odds, tanks
from robotutor.arguments import check_text, number
from robotutor.bots.tanks.grid import on_grid
from robotutor.bots.tanks.rookie import rookie
from robotutor.bots.tanks.routes import approach, routes_for
from robotutor.bots.views.view import END, GLANCE, IMAGINING, SEARCH, SUM, Facts, Plan, View
from robotutor.dice import ROLLS
from robotutor.errors import InputError, Refusal
from robotutor.game import Move
from robotutor.i18n import _
from robotutor.tanks import Battle, Drive, Tank
from robotutor.tanks.geometry import RADIUS, Point, Wall, checked_point, distance, touching
from robotutor.tanks.pieces import Aim
from robotutor.tanks.table import Obstacle
from robotutor.tanks.turns import deal

_ROUTING = 4 * IMAGINING  # the work of finding ways round the walls


class TankFacts(Facts):
    """What a bot can read about one tank, as ``game.me`` or ``game.enemy``."""

    x: float
    y: float
    armour: int
    dice: int  # of all its weapons together
    has_locator: bool


class TankView(View[Battle]):
    """The ``game`` that a child's Tank Battle bot is handed.

    A spot is a point ``(x, y)``. Where the enemy has several tanks, ``enemy`` is the nearest.
    """

    __slots__ = ()
    _WORDS = ("fire", "closer", "away", "ram", END)
    _ANSWERS = dict.fromkeys(("sight", "sight_from"), tuple(each.value for each in tanks.Sight))

    @property
    def me(self) -> TankFacts:
        """The facts about the bot's own tank."""
        self._charge(SUM)
        return _facts(self._state.active)

    @property
    def enemy(self) -> TankFacts:
        """The facts about the other tank."""
        self._charge(SUM)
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
        self._charge(SUM)
        return _gap(self._state)

    @property
    def sight(self) -> str:
        """How the enemy is seen: "clear", "cover" or "hidden"."""
        self._charge(SUM)
        return _aim(self._state).sight.value

    @property
    def size(self) -> Point:
        """The table's width and height, in steps."""
        return self._state.table.width, self._state.table.height

    @property
    def walls(self) -> list[Wall]:
        """Each wall, as its left, top, right and bottom."""
        return list(self._state.table.walls)

    @property
    def here(self) -> Point:
        """The spot where the tank stands."""
        return self._state.active.at

    @property
    def spots(self) -> list[Point]:
        """``here``, and then a spread of the spots that the steps left can reach with no ram."""
        self._charge(_ROUTING)
        battle, me = self._state, self._state.active
        if not battle.steps:
            return [me.at]
        routes = routes_for(battle, me.name)
        worth_trying = routes.grid.landmarks | routes.near(_enemy(battle).at)
        reach = routes.reach(me.at, battle.steps)[battle.steps] & worth_trying
        return [me.at, *(spot for spot in routes.grid.points(reach) if spot != me.at)]

    def towards(self, spot: Point) -> str:
        """The move for one step towards a spot, round walls. It is "end" if there is none."""
        self._charge(_ROUTING)
        battle, me, goal = self._state, self._state.active, self._checked(spot)
        if not battle.steps or goal == me.at:
            return END
        routes = routes_for(battle, me.name)
        place = routes.grid.place(on_grid(*goal)) & routes.free
        return str(routes.step(me.at, place, goal) or END) if place else END

    def gap_from(self, spot: Point) -> float:
        """What ``gap`` would be if the tank stood there."""
        return _gap(self._standing_at(spot))

    def sight_from(self, spot: Point) -> str:
        """What ``sight`` would be if the tank stood there."""
        return _aim(self._standing_at(spot)).sight.value

    def damage_from(self, spot: Point) -> float:
        """The boxes that all the tank's weapons would cross out from there, on average."""
        battle = self._standing_at(spot)
        return _damage(battle, battle.active, _enemy(battle))

    def danger(self, spot: Point) -> float:
        """The boxes that the tank would lose there, on average, if the enemy fired unmoved."""
        battle = self._standing_at(spot)
        return max(_damage(battle, tank, battle.active) for tank in battle.enemies_of(battle.side))

    def can(self, move: str) -> bool:
        """Whether the bot may return this move now. A drive must be one that the rules allow."""
        check_text("move", move)
        self._charge(GLANCE)
        plan = self._plan(self._tidy(move))
        try:
            Move.each_made(self._state, plan)
        except Refusal:
            return False
        return bool(plan)

    def step_to(self, x: float, y: float) -> str:
        """The move for one straight step towards a point. A wall cuts it short."""
        self._charge(SUM)
        return str(self._state.towards((number("x", x), number("y", y))))

    def _plan(self, move: str) -> Plan:
        return _plan(self._state, move) if self._state.phase is tanks.Phase.ACT else ()

    def _tidy(self, move: object) -> str:
        match move:
            case (int() | float(), int() | float()):
                raise InputError(
                    _("A spot isn't a move. To drive there, return game.towards(spot).")
                )
        return super()._tidy(move)

    def _checked(self, spot: Point) -> Point:
        point, (width, height) = checked_point(spot, "spot"), self.size
        if not (0 <= point[0] <= width and 0 <= point[1] <= height):
            said = _("That spot is off the table. Try one from game.spots.")
            raise InputError(said)
        return point

    def _standing_at(self, spot: Point) -> Battle:
        self._charge(SEARCH)
        battle, me = self._state, self._state.active
        moved = me._replace(at=self._checked(spot))
        if any(distance(moved.at, tank.at) < RADIUS for tank in battle.tanks if tank is not me):
            raise InputError(_("That spot is where a tank is. Try one from game.spots."))
        return battle._replace(tanks=tuple(moved if tank is me else tank for tank in battle.tanks))

    def _outcomes(self, plan: Plan) -> Iterator[tuple[float, Battle]]:
        self._charge(_ROUTING)  # for the routes that the new position's moves will need
        battle = self._state.apply(plan[0])[0]
        for chance, after in _settled(battle):
            yield chance, _seen_by(self._state.active.name, battle, after)

    def _rolled(self, face: int) -> Battle:
        self._charge(_ROUTING)
        battle = self._state
        if battle.phase is tanks.Phase.OVER:
            return battle
        return battle.afresh(tanks.Phase.ACT, battle.side, battle.picked)._replace(steps=face)

    def _turned_round(self) -> Battle:
        battle, enemy = self._state, _enemy(self._state)
        is_over = battle.phase is tanks.Phase.OVER
        return battle.afresh(battle.phase if is_over else tanks.Phase.STEPS, enemy.side, enemy.name)

    def _forced(self) -> Plan:
        battle = self._state
        if battle.phase is tanks.Phase.LOCATOR:
            return (rookie(battle),)  # a miss is rolled again
        if battle.phase is tanks.Phase.PICK:
            return (max(battle.actions(), key=lambda pick: _promise(battle.apply(pick)[0])),)
        actions = () if battle.phase is tanks.Phase.ACT and battle.steps else battle.actions()
        return (actions[0],) if len(actions) == 1 else ()

    def _place_move(self, text: str) -> str | None:
        return str(tanks.parse_action(text)) if text.startswith("drive ") else None


def _facts(tank: Tank) -> TankFacts:
    return TankFacts(
        x=tank.at[0], y=tank.at[1], armour=tank.armour, dice=tank.dice, has_locator=tank.has_locator
    )


def _enemy(battle: Battle) -> Tank:
    enemies = battle.enemies_of(battle.side)
    if len(enemies) == 1:
        return enemies[0]
    return min(enemies, key=lambda tank: distance(tank.at, battle.active.at))


def _promise(battle: Battle) -> tuple[float, float]:
    """How good the picked tank is to go with: first by its shot from here, then by its nearness."""
    return _damage(battle, battle.active, _enemy(battle)), -_gap(battle)


def _gap(battle: Battle) -> float:
    return round(battle.gap(battle.active.name, _enemy(battle).name), 2)


def _aim(battle: Battle) -> Aim:
    return battle.aim(battle.active.name, _enemy(battle).name)


def _damage(battle: Battle, shooter: Tank, target: Tank) -> float:
    if any(touching(shooter.at, tank.at) for tank in battle.tanks if tank is not shooter):
        return 0.0
    aim = battle.aim(shooter.name, target.name)
    return 0.0 if aim.sight is tanks.Sight.HIDDEN else _average(shooter.weapons, aim.modifier)


@lru_cache(maxsize=64)
def _average(weapons: tuple[tanks.Weapon, ...], modifier: int) -> float:
    ways = odds.volley_ways(weapons, modifier)
    return sum(damage * count for damage, count in enumerate(ways)) / sum(ways)


def _settled(battle: Battle, chance: float = 1.0) -> Iterator[tuple[float, Battle]]:
    """Each way in which the dice of a shot or a ram can fall."""
    if shot := battle.shot:
        tank = battle.active
        ways = odds.shot_ways(tank.weapons[shot.weapon].dice, shot.modifier, tank.has_locator)
        landed = battle._replace(phase=tanks.Phase.ACT, shot=None)
        for damage, count in enumerate(ways):
            yield count / sum(ways), deal(landed, {shot.target: damage})[0]
    elif battle.phase is tanks.Phase.RAM:
        for roll in ROLLS:
            yield from _settled(battle.apply(roll)[0], chance / len(ROLLS))
    else:
        yield chance, battle


def _seen_by(name: str, before: Battle, after: Battle) -> Battle:
    """The position from one tank. If it or its last enemy is gone, the wrecks stay, to be seen."""
    side, left = before.tank(name).side, {tank.name: tank for tank in after.tanks}
    if after.phase is tanks.Phase.OVER or name not in left:
        everyone = tuple(left.get(tank.name) or tank._replace(armour=0) for tank in before.tanks)
        return after._replace(tanks=everyone).afresh(tanks.Phase.OVER, side, name)
    return after if after.picked == name else after.afresh(tanks.Phase.STEPS, side, name)


@lru_cache(maxsize=16)
def _plan(battle: Battle, move: str) -> Plan:
    if move == END:
        return (tanks.EndTurn(),)
    if move == "fire":
        shots = [act for act in battle._replace(steps=0).actions() if isinstance(act, tanks.Fire)]
        return tuple(sorted(shots, key=lambda shot: shot.target != _enemy(battle).name)[:1])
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
