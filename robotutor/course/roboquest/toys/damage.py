"""The damage toy: knock the parts off a robot, and put them back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.playfield.narration import story
from robotutor.errors import InputError
from robotutor.game import Move
from robotutor.i18n import Message, _
from robotutor.picture import icons
from robotutor.picture.scene import Beat
from robotutor.roboquest.effects import damage, regain
from robotutor.rule import Rule
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.toy import Toy

_FIELD = RoboQuestField()
_TAP_IT = _("Tap the robot to hit it.")


class DamageSetting(NamedTuple):
    """The toy's setting: the position, and the events of the last hit or repair."""

    state: rq.State
    events: tuple[rq.Event, ...] = ()


@dataclass
class DamageToy(Toy[DamageSetting]):
    """A toy in which the child hits and mends a robot, one part at a time."""

    goal: Message
    position: rq.State

    def __post_init__(self) -> None:
        self.first = DamageSetting(self.position)

    def view(self, setting: DamageSetting) -> Frame:
        robot = setting.state.robot
        row = (
            Button("hit", _("Hit it"), icons.TARGET, enabled=robot.on_board),
            Button("mend", _("Put a part back"), icons.PLUS, enabled=bool(robot.missing_arms)),
        )
        rule = setting.events[0].rule if setting.events else None
        told = story(setting.events) or _TAP_IT
        return Frame(self.goal, _FIELD.draw(setting.state), told, rule=rule, blocks=(Buttons(row),))

    def changed(self, setting: DamageSetting, given: Input) -> DamageSetting:
        state, robot = setting.state, setting.state.robot
        log: list[rq.Event] = []
        aimed = given == Press("hit") or (isinstance(given, Tap) and given.spot == robot.cell)
        if aimed and robot.on_board:
            state = damage(state, state.side, log)
        elif given == Press("mend") and not robot.on_board:
            state = regain(state, rq.Part.BODY, Rule.DAMAGE, log)
        elif given == Press("mend") and robot.missing_arms:
            state = regain(state, robot.missing_arms[0], Rule.REPAIR, log)
        elif isinstance(given, Tap):
            raise InputError(
                _TAP_IT if robot.on_board else _FIELD.prompt(state._replace(phase=rq.Phase.REBUILD))
            )
        return DamageSetting(state, tuple(log)) if log else setting

    def beats(self, before: DamageSetting, after: DamageSetting) -> tuple[Beat, ...]:
        return _FIELD.animate(Move(before.state, rq.Shoot(), after.state, after.events), ())
