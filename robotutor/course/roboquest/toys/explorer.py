"""The explorer toy: tap anything on the board to find out what it is."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.toys.cell_input import cell_meant
from robotutor.i18n import Message, _
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle
from robotutor.roboquest import Kind
from robotutor.rule import Rule
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Input
from robotutor.tutor.toy import Toy

_CELLS = {
    Kind.GROUND: (Rule.EXACT_MOVE, _("Open ground. Nothing here but rust and dust.")),
    Kind.ROCK: (Rule.ROCKS, _("A rock. You have to walk round it.")),
    Kind.MINE: (Rule.MINE, _("A mine. This is where you dig for ore.")),
    Kind.TELEPORT: (Rule.TELEPORTS, _("A teleport. Hop from here to any other teleport.")),
    Kind.BUNKER: (Rule.BUNKER, _("A bunker. Nobody can shoot you here.")),
    Kind.REACTOR: (Rule.REACTOR, _("A reactor. Don't bring ore here, or it will explode!")),
    Kind.BASE: (Rule.VICTORY, _("A base. Get two ore onto your own base, and you win.")),
    Kind.TESLA: (Rule.TESLA, _("A Tesla tower. It guards its base and zaps the rival robot home.")),
    Kind.JETPACK: (Rule.JETPACK, _("A jetpack. Stop here, and you can fly.")),
    Kind.CANNON: (Rule.CANNONS, _("A cannon. The number shows how far it shoots.")),
    Kind.ROCKET: (Rule.ROCKETS, _("A rocket. It flies far, but often misses.")),
    Kind.FACTORY: (Rule.FACTORY, _("A factory. It can make you a new arm.")),
    Kind.TURRET: (Rule.GUARDS, _("A turret. This guard fires at anyone who stops on it.")),
    Kind.TANK: (Rule.GUARDS, _("An old tank. It's a guard too, so don't stop here for a rest!")),
}


@dataclass
class Explorer(Toy[str]):
    """A toy that tells what is on a cell. The setting is the cell that was tapped last."""

    goal: Message
    position: rq.State
    first: str = ""

    def view(self, setting: str) -> Frame:
        scene = art.draw(self.position)
        if not setting:
            return Frame(self.goal, scene, _("Start with the red robot!"))
        rule, told = self._about(setting)
        return Frame(self.goal, marked(scene, [Mark(setting, MarkStyle.CHOSEN)]), told, rule=rule)

    def _about(self, cell: str) -> tuple[Rule, Message]:
        state = self.position
        if cell == state.cell:
            return Rule.ROBOT, _(
                "This is Red, your robot. One arm shoots, and the other carries ore."
            )
        if cell == state.enemy_cell:
            return Rule.ROBOT, _("This is Blue, your rival. Blue wants the ore too!")
        if cell in state.ore:
            return Rule.LOOSE_ORE, _("Ore! This is what you came for.")
        return _CELLS[state.board[cell].kind]

    def changed(self, setting: str, given: Input) -> str:
        return cell_meant(art.draw(self.position.board), given) or setting
