"""Wrong beliefs about shots."""

from __future__ import annotations

from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import (
    Action,
    Battle,
    Drive,
    Fire,
    Phase,
    Roll,
    Sight,
    events,
    hits,
    sight,
)
from robotutor.tanks.geometry import SLACK
from robotutor.tanks.pieces import HITS_FROM, Aim
from robotutor.tutor.challenges import Misreading


class ShotEndsTheDrive(Misreading, TankRulebook):
    name, rule = "shot-ends-the-drive", Rule.WHEN_TO_FIRE
    belief = _("After a shot the tank may not drive on.")
    reply = _("Firing doesn't stop you. You can fire and then use the rest of your steps.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Drive) and battle.fired:
            raise self.forbidden()
        return super().in_battle(battle, action)


class OneShotATurn(Misreading, TankRulebook):
    name, rule = "one-shot-a-turn", Rule.WHEN_TO_FIRE
    belief = _("Only one weapon may fire in a turn.")
    reply = _("Every weapon on the tank gets a shot of its own, at any target.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Fire) and battle.fired:
            raise self.forbidden()
        return super().in_battle(battle, action)


class StepsReload(Misreading, TankRulebook):
    name, rule = "steps-reload", Rule.WHEN_TO_FIRE
    belief = _("A weapon may fire again after each step.")
    reply = _("Taking a step doesn't reload a weapon. Each one fires just once a turn.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        return after._replace(fired=()) if isinstance(action, Drive) else after


class FourMisses(Misreading, TankRulebook):
    name, rule = "four-misses", Rule.SHOT
    belief = _("Only a 5 or a 6 hits.")
    reply = _("A die that comes to exactly 4 is a hit too. You hit on 4, 5 and 6.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if (
            isinstance(action, Roll)
            and battle.shot
            and action.face + battle.shot.modifier == HITS_FROM
        ):
            action = Roll(1)
        return super().in_battle(battle, action)


class PipsAreDamage(Misreading, TankRulebook):
    name, rule = "pips-are-damage", Rule.SHOT
    belief = _("A hit does as much damage as its die shows.")
    reply = _("Count the dice that hit, not their dots. Even a 6 crosses out just one box.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after, happened = battle.apply(action)
        for shot in happened:
            if isinstance(shot, events.ShotLanded):
                pips = sum(face for face in shot.faces if hits(face, shot.modifier))
                return with_armour(
                    after, shot.target, max(battle.tank(shot.target).armour - pips, 0)
                )
        return after


class BetterDieStands(Misreading, TankRulebook):
    name, rule = "better-die-stands", Rule.LOCATOR
    belief = _("After a re-roll, the better result counts.")
    reply = _("The old number is gone. The new one counts, even if it's worse.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Roll) and battle.shot and battle.shot.reroll is not None:
            action = Roll(max(action.face, battle.faces[battle.shot.reroll]))
        return super().in_battle(battle, action)


class OwnAim(Misreading, TankRulebook):
    """A base for misreadings whose shots go by their own ``aim``, and not by the engine's."""

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if not isinstance(action, Fire) or battle.phase is not Phase.ACT:
            return super().in_battle(battle, action)
        shooter = battle.active.name
        aim = self.aim(battle, shooter, action.target)
        if aim.sight is Sight.HIDDEN:
            raise self.forbidden()
        kept = (shooter, action.target, *battle.touching(shooter))
        in_the_open = battle._replace(
            table=battle.table._replace(walls=()),
            tanks=tuple(tank for tank in battle.tanks if tank.name in kept),
        )
        after = super().in_battle(in_the_open, action)
        shot = after.shot and after.shot._replace(modifier=aim.modifier)
        return after._replace(table=battle.table, tanks=battle.tanks, shot=shot)


class OneStepIsClose(OwnAim):
    name, rule = "one-step-is-close", Rule.CLOSE
    belief = _("Exactly one step away is close.")
    reply = _(
        "Close means less than one step. If a whole step fits between the tanks, it is not close."
    )

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        return battle.aim(shooter, target)._replace(close=battle.gap(shooter, target) <= 1 + SLACK)


class SeesThroughTanks(OwnAim):
    name, rule = "sees-through-tanks", Rule.COVER
    belief = _("Only walls block the view.")
    reply = _("Tanks block the view just as walls do. Your own tanks too!")

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        close = battle.aim(shooter, target).close
        return Aim(
            close, sight(battle.tank(shooter).at, battle.tank(target).at, battle.table.walls)
        )


class CoverHides(OwnAim):
    name, rule = "cover-hides", Rule.COVER
    belief = _("A tank in cover cannot be shot.")
    reply = _("If you can see even a bit of it, you can fire. The dice just get −1.")

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        aim = battle.aim(shooter, target)
        return aim._replace(sight=Sight.HIDDEN) if aim.sight is Sight.COVER else aim


class HiddenIsCover(OwnAim):
    name, rule = "hidden-is-cover", Rule.COVER
    belief = _("A hidden tank can be shot, with −1.")
    reply = _(
        "The −1 is for a tank you can partly see. If you can't see it at all, you can't fire."
    )

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        aim = battle.aim(shooter, target)
        return aim._replace(sight=Sight.COVER) if aim.sight is Sight.HIDDEN else aim


class CloseBeatsCover(OwnAim):
    name, rule = "close-beats-cover", Rule.CLOSE
    belief = _("Cover does not count for a close target.")
    reply = _("Cover counts up close too. Add them up: +1 and −1 make 0.")

    def aim(self, battle: Battle, shooter: str, target: str) -> Aim:
        aim = battle.aim(shooter, target)
        return Aim(True, Sight.CLEAR) if aim == (True, Sight.COVER) else aim


MISREADINGS: tuple[Misreading, ...] = (
    ShotEndsTheDrive(),
    OneShotATurn(),
    StepsReload(),
    FourMisses(),
    PipsAreDamage(),
    BetterDieStands(),
    OneStepIsClose(),
    CloseBeatsCover(),
    SeesThroughTanks(),
    CoverHides(),
    HiddenIsCover(),
)
