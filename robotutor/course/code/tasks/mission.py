"""The task of commanding a robot. The same code must do the job in each of a few yards."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import ceil
from typing import Any, ClassVar

from robotutor import roboquest as rq
from robotutor.course.code.tasks.lines import SHORTEST_BEAT, STRIP, line_being_run, line_strip
from robotutor.course.code.tasks.needs import Needs, passed_if_met
from robotutor.course.code.tasks.paint import paint_fault, with_paint
from robotutor.course.code.tasks.robot import LOOK, PAINT, REFUSED, Robot, free_move
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.game import Move
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture.marks import marked, tag
from robotutor.picture.scene import Beat, Group, Mark, MarkStyle, Scene
from robotutor.runner.limits import Stopped
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, Verdict

BATTERY = 60  # things that a robot may do, unless its yard gives it more
GAP, DIE_ROOM = 20, 72
HURRIED_BEAT = 110  # milliseconds, in a run that is too long to follow action by action
_MARKS = {LOOK: MarkStyle.HINT, REFUSED: MarkStyle.WRONG}

LogEntry = tuple[int, str, str]  # a line's number, its code, and what the robot did


@dataclass(frozen=True)
class Yard:
    """A small board with a job for the robot.

    The job is to paint the ``picture``, which gives each colour's cells, and to stand on the flag.
    Where there is neither, it is to bring one ore home.
    """

    board: str
    robot: str = "a1"
    flag: str = ""
    ore: str = ""
    dice: tuple[int, ...] = (6,)
    picture: Mapping[str, str] | None = None
    battery: int = BATTERY

    @cached_property
    def start(self) -> rq.State:
        return rq.setup(self.board, red=self.robot, ore=self.ore)

    @cached_property
    def wanted(self) -> dict[str, str]:
        """The colour of each cell of the picture."""
        colours = (self.picture or {}).items()
        return {cell: colour for colour, cells in colours for cell in cells.split()}

    def shortfall(self, robot: Robot) -> Message | None:
        """What is still missing from the job, or None if the robot has done it."""
        state = robot._state
        if self.picture is not None and (fault := paint_fault(robot._painted, self.wanted)):
            return fault
        if self.flag:
            short = _("The robot ended up on {cell}. Can you get it to the flag?", cell=state.cell)
            return None if state.cell == self.flag else short
        if self.picture is not None:
            return None
        if state.robot.ore:
            return _("You've got the ore! Now bring it back to your base.")
        return None if state.score(state.side) else _("The robot hasn't got any ore yet.")

    def dressed(self, scene: Scene, painted: Mapping[str, str]) -> Scene:
        """The scene with this yard's flag, its picture and the paint so far."""
        return with_paint(marked(scene, [Mark(self.flag, MarkStyle.GOAL)]), painted, self.wanted)


def floor(width: int, height: int) -> str:
    """A board with nothing on it."""
    return "\n".join([" ".join("." * width)] * height)


@dataclass(frozen=True)
class Mission:
    """The task of writing one program that does the job in every yard.

    Long, low yards are best ``stacked`` one under another.
    """

    yards: Sequence[Yard]
    because: Words
    needs: Needs | None = None
    stacked: bool = False
    most_unhurried: ClassVar[int] = BATTERY  # actions in a run that is shown one by one

    def judge(self, program: Program) -> Verdict:
        program.replay = []
        for number, yard in enumerate(self.yards, 1):
            log: list[LogEntry] = []
            program.replay.append(log)
            robot = Robot(yard.start, yard.dice, _action_logger(program, log, yard.battery))
            program.run({"robot": robot})
            if shortfall := self._shortfall(yard, robot):
                where = _("Yard {number}:", number=number)
                return Verdict(False, joined([where, shortfall]) if self.yards[1:] else shortfall)
        return passed_if_met(program, self.needs, self.because)

    def _shortfall(self, yard: Yard, robot: Robot) -> Message | None:
        return yard.shortfall(robot)

    def show(self, replay: Any) -> Playback:
        scenes = [yard.dressed(art.draw(yard.start), {}) for yard in self.yards]
        together = partial(_together, scenes, self.stacked)
        beats = [Beat(together(), SHORTEST_BEAT)]
        lit_at_end = 0, ""  # only a line that was refused stays lit
        for index, log in enumerate(replay or ()):
            acted = _acted_out(self.yards[index], log, len(log) > self.most_unhurried)
            for (line, code, action), beat, still in acted:
                scenes[index] = beat.scene
                beats.append(replace(beat, scene=together(line, code)))
                scenes[index] = still
                lit_at_end = (line, code) if action.startswith(REFUSED) else (0, "")
        return Playback(together(*lit_at_end), tuple(beats) if beats[1:] else ())


@dataclass(frozen=True)
class Painting(Mission):
    """The task of painting anything at all, on at least ``least`` cells of each yard."""

    least: int = 1
    most_unhurried = 20  # a picture is run again after every small change

    def _shortfall(self, yard: Yard, robot: Robot) -> Message | None:
        if len(robot._painted) >= self.least:
            return None
        return _(
            "Keep going! Cells painted so far: {painted} of {least}.",
            painted=len(robot._painted),
            least=self.least,
        )


def _action_logger(program: Program, log: list[LogEntry], battery: int) -> Callable[[str], None]:
    def note(action: str) -> None:
        if len(log) >= battery:
            raise Stopped(
                "flat-battery", _("The robot's battery has run out! Does your loop ever end?")
            )
        log.append((*line_being_run(program), action))

    return note


def _acted_out(
    yard: Yard, log: Sequence[LogEntry], is_hurried: bool
) -> Iterator[tuple[LogEntry, Beat, Scene]]:
    """Each beat of animation with its log entry, and the picture that stays after that entry.

    A hurried run has at most about BATTERY quick beats, each of which may cover several actions.
    """
    state, stride = yard.start, ceil(len(log) / BATTERY)
    painted: dict[str, str] = {}
    for number, entry in enumerate(log, 1):
        word, _space, rest = str(entry[2]).partition(" ")
        move = None
        if word == PAINT:
            painted[state.cell] = rest
        elif word not in _MARKS:
            move = free_move(state, rq.parse_action(str(entry[2])))
            state = move.after
        if number % stride and number < len(log):
            continue
        still = art.draw(state)
        beats = [Beat(still)]
        if word in _MARKS:
            beats = [Beat(marked(still, [Mark(rest, _MARKS[word])]))]
            still = beats[0].scene if word == REFUSED else still
        elif move and not is_hurried:
            beats = list(_beats_of(move, still))
        dressed = yard.dressed(still, painted)
        for beat in beats:
            length = HURRIED_BEAT if is_hurried else max(beat.milliseconds, SHORTEST_BEAT)
            scene = dressed if beat.scene is still else yard.dressed(beat.scene, painted)
            yield entry, Beat(scene, length, beat.sound), dressed


def _beats_of(move: Move[rq.State], still: Scene) -> Iterator[Beat]:
    for beat in RoboQuestField().animate(move, ()):
        # The game's trail and its die for walking mean nothing in a yard.
        kept = tuple(
            piece
            for piece in beat.scene.pieces
            if not piece.key.startswith("mark:")
            and (piece.y < still.height or isinstance(move.action, rq.Roll))
        )
        yield replace(beat, scene=replace(still, pieces=kept))


def _together(scenes: Sequence[Scene], stacked: bool, line: int = 0, code: str = "") -> Scene:
    """The yards in one scene, above a strip for the line being obeyed and for a die."""
    widths, heights = [each.width for each in scenes], [each.height for each in scenes]
    gaps = GAP * (len(scenes) - 1)
    width = max(widths) if stacked else sum(widths) + gaps
    height = sum(heights) + gaps if stacked else max(heights)
    ground: list[Group] = []
    pieces: list[Group] = []
    left = top = 0.0
    for index, scene in enumerate(scenes):
        number = [tag(str(index + 1), 20, 18, size=26)] if scenes[1:] else []  # replies use it
        ground.append(Group((*scene.ground, *number), left, top))
        for piece in scene.pieces:
            x, y = left + piece.x, top + piece.y
            if piece.y > scene.height:
                x, y = width - DIE_ROOM / 2, height + piece.y - scene.height
            pieces.append(replace(piece, x=x, y=y, key=f"{index}:{piece.key}"))
        if stacked:
            top += scene.height + GAP
        else:
            left += scene.width + GAP
    if line:
        pieces.append(line_strip(line, code, width - DIE_ROOM, height))
    name = joined((scene.name for scene in scenes), "; ")
    text = joined((scene.text for scene in scenes), "\n\n")
    return Scene(width, height + STRIP, name, tuple(ground), tuple(pieces), text=text)
