"""The playfield of the army builder."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.garage import picture
from robotutor.course.tanks.garage.picture import card_key, slot_key
from robotutor.course.tanks.garage.state import Add, Garage, Ready, Remove, parse_action
from robotutor.course.tanks.weapon_words import handled
from robotutor.errors import InputError, Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.picture import effects, icons
from robotutor.picture.marks import arrow, marked, with_pieces
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.tutor.frame import Block, Button, Buttons
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.playfield import Playfield

READY = "field:ready"


@dataclass
class GarageField(Playfield[Garage]):
    """Draws a garage, and turns taps into changes to its army.

    Tap a bay to choose it, a card to mount it there, and a mounted weapon to take it off. Without
    ``building``, the army is only shown, for a question about it.
    """

    building: bool = True
    chosen: int = 0

    def forget(self) -> None:
        self.chosen = 0

    def _bay(self, garage: Garage) -> int:
        return min(self.chosen, garage.bays - 1)

    def draw(self, state: Garage, past: Sequence[Move[Garage]] = ()) -> Scene:
        return picture.draw(state, self._bay(state) if self.building else None)

    def name_of(self, scene: Scene, place: str) -> Words:
        return tank_name(place)

    def animate(self, move: Move[Garage], past: Sequence[Move[Garage]]) -> tuple[Beat, ...]:
        scene = self.draw(move.after)
        if isinstance(move.action, Add) and (
            bay := scene.spot(move.after.tank_name(move.action.tank))
        ):
            return (effects.flash(scene, effects.TWINKLE, bay.centre),)
        return ()

    def narrate(self, moves: Sequence[Move[Garage]]) -> Message | None:
        if not moves:
            return None
        dice = moves[-1].after.dice
        return ngettext("Your army rolls {count} die.", "Your army rolls {count} dice.", dice)

    def prompt(self, state: Garage) -> Message:
        if state.ready:
            return _("This army is ready for battle!")
        if state.points_left < 0:
            return _("That costs too much! Tap a weapon on a tank to take it off.")
        left = ngettext(
            "You have {count} point left.", "You have {count} points left.", state.points_left
        )
        if self._bay(state) == len(state.army):
            return joined([left, _("Tap a card to give the new tank a weapon.")])
        return joined([left, _("Tap a card to add a weapon, or tap a weapon to take it off.")])

    def controls(self, state: Garage) -> tuple[Block, ...]:
        ready = Button(READY, _("The army is ready"), icons.TICK, primary=True)
        return () if state.ready else (Buttons((ready,)),)

    def read(self, state: Garage, given: Input) -> tuple[Action, ...]:
        cards = [card_key(row) for row in range(len(state.table))]
        bays = [state.tank_name(tank) for tank in range(state.bays)]
        slots = {
            slot_key(tank, slot): Remove(slot, tank)
            for tank, carried in enumerate(state.army)
            for slot in range(len(carried))
        }
        match given:
            case Press(key) if key == READY:
                return (Ready(),)
            case Tap(spot, _x, y) | Drag(spot, _x, y, dropped=True):
                if spot in slots:
                    return (slots[spot],)
                bay = (
                    bays.index(spot) if spot in bays else picture.bay_at(self.draw(state), state, y)
                )
                self.chosen = self._bay(state) if bay is None else bay
                if spot in cards:
                    return (Add(cards.index(spot), self.chosen),)
                if bay is None:
                    raise InputError(_("Tap a weapon card or a tank."))
        return ()

    def inputs_for(self, state: Garage, action: Action) -> tuple[Input, ...]:
        match action:
            case Add(row, tank):
                places = [state.tank_name(tank)] * (tank != self._bay(state)) + [card_key(row)]
            case Remove(slot, tank):
                places = [slot_key(tank, slot)]
            case _:
                return (Press(READY),)
        spots = filter(None, map(self.draw(state).spot, places))
        return tuple(Tap(spot.key, *spot.centre) for spot in spots)

    def describe(self, state: Garage, action: Action) -> Message:
        match action:
            case Add(row, tank):
                return _(
                    "Put a {weapon} on {tank}.",
                    weapon=handled(state.table[row]),
                    tank=tank_name(state.tank_name(tank)),
                )
            case Remove(slot, tank):
                return _(
                    "Take the {weapon} off {tank}.",
                    weapon=handled(state.army[tank][slot]),
                    tank=tank_name(state.tank_name(tank)),
                )
        return _("Now the army is ready.")

    def parse_action(self, text: str) -> Action:
        return parse_action(text)

    def point_out(self, scene: Scene, state: Garage, action: Action, style: MarkStyle) -> Scene:
        if isinstance(action, Remove):
            return marked(scene, [Mark(slot_key(action.tank, action.slot), style)])
        if isinstance(action, Add):
            card, bay = scene.spot(card_key(action.row)), scene.spot(state.tank_name(action.tank))
            if card and bay:
                x = card.centre[0]
                return with_pieces(
                    scene,
                    arrow([(x, card.y + card.height - 12), (x, bay.centre[1])], style, str(action)),
                )
        return scene

    def show_refusal(self, scene: Scene, state: Garage, refusal: Refusal) -> Scene:
        places = refusal.places or (state.tank_name(0),)
        return marked(scene, [Mark(place, MarkStyle.WRONG) for place in places])

    def pretend(self, state: Garage, action: Action) -> Garage:
        return state.unchecked(action) if isinstance(action, Add) else state

    def counts(self, action: Action) -> bool:
        """Never: trying weapons on costs no stars, as any army that meets the goal will do."""
        return False
