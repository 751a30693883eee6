"""The words of Tank Battle: names of things, prompts, and descriptions of actions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield.position import Flag, Position
from robotutor.course.tanks.playfield.steering import HALF, NEARLY_WHOLE, length_of, nearest_way
from robotutor.course.tanks.weapon_words import fired, handled
from robotutor.game import Action
from robotutor.i18n import Message, Words, _, joined, ngettext, pgettext
from robotutor.tanks import (
    Battle,
    Drive,
    EndTurn,
    Fire,
    Keep,
    Match,
    Mount,
    Phase,
    Pick,
    PutAside,
    Reroll,
    Roll,
    Sight,
    Take,
    Weapon,
)
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import SLACK
from robotutor.tanks.match import battle_of
from robotutor.tanks.pieces import Aim

SIDE_NAMES = {
    "red": pgettext("tank side", "Red"),
    "blue": pgettext("tank side", "Blue"),
    "green": pgettext("tank side", "Green"),
    "yellow": pgettext("tank side", "Yellow"),
}
SIGHTS = {
    Sight.CLEAR: pgettext("tank sight", "in full view"),
    Sight.COVER: pgettext("tank sight", "in cover"),
    Sight.HIDDEN: pgettext("tank sight", "hidden"),
}


@dataclass(frozen=True)
class Capitalised:
    """Words that get a capital first letter when they are turned into text."""

    words: Words

    def __str__(self) -> str:
        text = str(self.words)
        return text[:1].upper() + text[1:]


def sentence(words: Words) -> Message:
    """The words with a capital first letter, in whichever language they are said."""
    return joined([words]).with_values(part0=Capitalised(words))


def flag_name(flag: Flag) -> Message:
    if flag.label:
        return _("flag {label}", label=flag.label)
    return pgettext("tank table", "the flag")


def signed(modifier: int) -> str:
    """A modifier with its sign, such as "+1" or "−1"."""
    return f"{modifier:+}".replace("-", "−")


def tenths(length: float) -> Message:
    """A length to one decimal place, with the reader's decimal mark."""
    whole, tenth = divmod(round(length * 10), 10)
    return _("{whole}.{tenth}", whole=whole, tenth=tenth)


def aim_told(target: str, aim: Aim) -> Message:
    """Words that say how the target is seen, and what that does to the dice."""
    tank, sight = tank_name(target), SIGHTS[aim.sight]
    if aim.close and aim.sight is not Sight.HIDDEN:
        seen = _("{tank} is close and {sight}.", tank=tank, sight=sight)
    else:
        seen = _("{tank} is {sight}.", tank=tank, sight=sight)
    if aim.sight is Sight.HIDDEN or not aim.modifier:
        return sentence(seen)
    change = _("Every die gets {change}.", change=signed(aim.modifier))
    return joined([sentence(seen), change])


def prompt(state: Position) -> Message:
    """What the player is asked to do now."""
    battle = battle_of(state)
    side = SIDE_NAMES[battle.winner or battle.roller]
    if state.phase is Phase.ACT:
        return _go_on(battle)
    if state.phase is Phase.RAM:
        tank = tank_name(battle.rolling[len(battle.faces)])
        return _("Roll to see how much damage {tank} takes.", tank=tank)
    return {
        Phase.LOTS: _("{side}, roll to see who starts.", side=side),
        Phase.PICK: _("{side}, tap the tank you want to use.", side=side),
        Phase.STEPS: _("{side}, roll to see how far you can drive.", side=side),
        Phase.SHOT: _("Roll the next die of the shot.")
        if battle.faces
        else _("Roll for the shot."),
        Phase.LOCATOR: _("You have a locator! Tap a die to roll it again, or keep them all."),
        Phase.REROLL: _("Roll that die again."),
        Phase.TROPHY: _("{side}, choose a weapon as your trophy.", side=side),
        Phase.MOUNT: _("{side}, which tank gets the trophy?", side=side),
        Phase.BREAK: _("No trophy this time. Start the next battle."),
        Phase.OVER: _("The game is over."),
    }[state.phase]


def _go_on(battle: Battle) -> Message:
    can_fire = any(isinstance(action, Fire) for action in battle.actions())
    if not battle.steps:
        if can_fire:
            return _("You're out of steps. Fire, or end your turn.")
        return _("You're out of steps. End your turn.")
    left = ngettext("You have {count} step.", "You have {count} steps.", battle.steps)
    if can_fire:
        return joined([left, _("Tap the table to drive, or a weapon to fire.")])
    return joined([left, _("Tap the table to drive.")])


def _weapon_of(state: Position, tank: str, index: int) -> Weapon:
    """A tank's weapon, or one called "?" if it has none at that index."""
    carried = {each.name: each.weapons for each in battle_of(state).tanks}
    if isinstance(state, Match):
        carried |= state.loadouts
    weapons = carried.get(tank, ())
    return weapons[index] if 0 <= index < len(weapons) else Weapon("?", 1, 0)


def describe(state: Position, action: Action, flags: Sequence[Flag] = ()) -> Message:
    """An action as a sentence for the player to read."""
    battle = battle_of(state)
    match action:
        case Roll(face):
            return _("The die shows {face}.", face=face)
        case Pick(tank):
            return _("Pick {tank}.", tank=tank_name(tank))
        case Drive():
            return _step_told(battle, action, flags)
        case Fire(weapon, target):
            title = fired(_weapon_of(state, battle.picked or "", weapon))
            return _("Fire the {weapon} at {tank}.", weapon=title, tank=tank_name(target))
        case Reroll(die) if 0 <= die < len(battle.faces):
            return _("Roll the {face} again.", face=battle.faces[die])
        case Reroll(die):
            return _("Roll die {number} again.", number=die + 1)
        case Keep():
            return _("Keep the dice.")
        case EndTurn():
            return _("End the turn.")
        case Take(weapon, tank):
            return _(
                "Take the {weapon} from {tank}.",
                weapon=handled(_weapon_of(state, tank, weapon)),
                tank=tank_name(tank),
            )
        case Mount(tank):
            return _("Put the trophy on {tank}.", tank=tank_name(tank))
        case PutAside():
            return _("Put the trophy aside.")
    return _("Start the next battle.")


def _step_told(battle: Battle, step: Drive, flags: Sequence[Flag]) -> Message:
    length, way = length_of(step), nearest_way(step).name
    if length > 1 + SLACK:
        return _("Drive {length} tank lengths {way} in one step.", way=way, length=tenths(length))
    # No button drives at a friend, so a step that an arrow makes is never named after one.
    by_arrow = step in (nearest_way(step).step(longest) for longest in (1, HALF))
    others = battle.enemies_of(battle.side) if by_arrow else battle.tanks
    goals = [(tank.at, tank_name(tank.name)) for tank in others if tank.name != battle.picked]
    goals += [(flag.at, flag_name(flag)) for flag in flags]
    for point, name in goals if battle.picked else ():
        if step in (step_towards(battle.active.at, point, longest) for longest in (1, HALF)):
            way = _("towards {goal}", goal=name)
    if length < NEARLY_WHOLE:
        return _("Take a short step {way}.", way=way)
    return _("Take a step {way}.", way=way)
