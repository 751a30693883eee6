"""The presenter of a ``RivalGame``."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import filterfalse, groupby
from typing import TYPE_CHECKING, Any

from robotutor.bots.match import random_seeded
from robotutor.dice import Roll
from robotutor.errors import InputError, Refusal
from robotutor.game import DICE, Action, Moves
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.records import Record
from robotutor.tutor.cast import GUIDE
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Drag, Input, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.leading import Lead
from robotutor.tutor.play.rival_session import (
    RivalSession,
    first_record,
    kept_record,
    rematch_record,
)
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.prizes import PrizeNews, dress
from robotutor.tutor.progress import MOST_STARS, DraftKeeper, Tracker
from robotutor.tutor.rolling import (
    DIE,
    DIE_FIRST,
    ROLL,
    TAP_THE_DIE,
    DiceSetting,
    is_roll,
    with_dice_to_tap,
)
from robotutor.tutor.saved_game import draft_of

if TYPE_CHECKING:
    from robotutor.tutor.play.rival_game import RivalGame

STARS_FOR_FINISHING = 1


class RivalScreen:
    """Shows a game against a rival, and saves its record after every move.

    The rival's whole turn is played in answer to the child's last input, so it is never busy.
    """

    def __init__(self, lesson: RivalGame, context: Context) -> None:
        self.lesson, self.game, self.lesson_id = lesson, lesson.game, context.lesson_id
        self.tracker, self.dice = Tracker(context.store), DiceSetting(context.store)
        self.keeper = DraftKeeper(self.tracker, self.lesson_id, partial(kept_record, lesson))
        self.seed = context.seed
        self._free_field = lesson.playfield()
        self._opening_field = (lesson.opening_playfield or lesson.playfield)()
        self._open(self.keeper.work or first_record(lesson, self.seed))
        self._told = len(self.session.moves) if self.keeper.work else 0
        self._problem = self.keeper.problem
        self._celebration = Celebration(self.session.is_over)
        self._prizes = PrizeNews(self.game, self.tracker, self.lesson_id)

    def _open(self, record: Record) -> None:
        self.session = RivalSession(self.lesson, record, self.dice)
        self._free_field.forget()
        self._told = len(record.actions)  # the news is of the moves after these
        self.session.play_until_childs_move()

    @property
    def field(self) -> Playfield[Any]:
        return self._opening_field if self.session.scripted else self._free_field

    def _lead(self) -> Lead | None:
        """The move that the child is being led to, if it is the opening and not a throw."""
        state, script = self.session.state, self.session.scripted
        return Lead(self.field, state, script) if script and state.decider != DICE else None

    def frame(self) -> Frame:
        session = self.session
        frame = Frame(
            goal=self.lesson.goal,
            scene=self._scene(),
            blocks=self._blocks(),
            stars=self.tracker.stars(self.lesson_id),
            warning=self.tracker.warning or self._problem,
        )
        if session.is_over:
            return self._ending(frame)
        if not session.moves and session.scripted:
            return replace(frame, message=self._welcome(), speaker=GUIDE.face)
        said, speaker, rule, tip = self._news(), None, None, session.tip()
        if self._hands_over:
            said, speaker = joined([said, _("From now on, you choose the moves!")]), GUIDE.face
        if not session.moves:
            said, speaker = self.lesson.rival.says(self.lesson.rival.hello), self.lesson.rival.face
        elif tip:
            said, speaker, rule = joined([said, tip.words]), GUIDE.face, tip.rule
        message = joined([said, self._prompt(has_tip=tip is not None)])
        return replace(frame, message=message, speaker=speaker, rule=rule)

    @property
    def _hands_over(self) -> bool:
        """Whether the opening has just ended."""
        return not self.session.scripted and self._told < self.session.opening_length

    def _welcome(self) -> Words:
        return joined([self.lesson.welcome, TAP_THE_DIE])

    def _ending(self, frame: Frame) -> Frame:
        """How the game ended, the result, and then the rival's line."""
        rival, winner = self.lesson.rival, self.session.winner
        if winner == self.session.child:
            said, tone = joined([_("You win!"), rival.says(rival.on_losing)]), Tone.GOOD
        elif winner:
            said, tone = rival.says(rival.on_winning), Tone.PLAIN
            said = joined([_("{name} wins this time.", name=rival.name), said])
        else:
            said, tone = _("It is a draw."), Tone.PLAIN
        said = joined([self._news(), said])
        return replace(frame, message=said, tone=tone, speaker=rival.face, solved=True)

    def _news(self) -> Words:
        """How each side's part of the latest moves ended. The animation shows the rest.

        The moves name a colour, so the rival's first turn begins with whose colour it is.
        """
        moves, side_of = self.session.moves, lambda move: self.game.whose_turn(move.before)
        if moves and self.session.is_over:
            events = tuple(filterfalse(self.game.is_result, moves[-1].events))
            moves = (*moves[:-1], replace(moves[-1], events=events))
        known = {self.session.child, *map(side_of, moves[: self._told])}
        said: list[Words] = []
        for side, turn in groupby(moves[self._told :], side_of):
            if side not in known:
                known.add(side)
                name, colour = self.lesson.rival.name, self.game.side_name(side)
                said.append(_("Now it's {name}'s turn, as {side}.", name=name, side=colour))
            said.append(self._last_told(list(turn)))
        return joined(said)

    def _last_told(self, moves: Moves) -> Words:
        """The last run of like decisions about which there is anything to tell, with its dice."""
        begins = [
            index
            for index, move in enumerate(moves)
            if not isinstance(move.action, Roll)
            and not (index and type(moves[index - 1].action) is type(move.action))
        ]
        endings = (self.field.narrate(moves[begin:]) for begin in (*reversed(begins), 0))
        return next(filter(None, endings), "")

    def _prompt(self, has_tip: bool) -> Words:
        state = self.session.state
        if lead := self._lead():
            return lead.prompt()
        if state.decider != DICE:
            return self.field.prompt(state)
        if self._hands_over or has_tip:  # the guide has said enough
            return TAP_THE_DIE
        moves = self.session.moves
        goes_on = moves and self.game.whose_turn(moves[-1].before) == self.session.child
        return joined([self.field.prompt(state) if goes_on else _("Your turn!"), TAP_THE_DIE])

    def _scene(self) -> Scene:
        dress(self.field, self.game, self.tracker.child, self.session.child)
        scene = self._flagged(self.field.draw(self.session.state, self.session.past()))
        if self.session.state.decider == DICE and not self.session.is_over:
            scene = with_dice_to_tap(scene)
        if not self.session.scripted:
            return scene
        scene = replace(scene, spots=tuple(replace(spot, drags="") for spot in scene.spots))
        return lead.pointed_out(scene) if (lead := self._lead()) else scene

    def _flagged(self, scene: Scene) -> Scene:
        return marked(scene, [Mark(flag, MarkStyle.GOAL) for flag in self.lesson.flags])

    def _blocks(self) -> tuple[Block, ...]:
        session = self.session
        if session.is_over:
            is_won = session.winner == session.child
            label = _("Play again") if is_won else _("Rematch")
            return (Buttons((Button("again", label, icons.PLAY, primary=not is_won),)),)
        if lead := self._lead():
            return lead.controls()
        if session.scripted:
            return (Buttons((DIE,)),)
        tools = (
            Button("undo", _("Undo"), icons.UNDO, enabled=session.last_input() is not None),
            Button("hint", _("Hint"), icons.HINT),
        )
        switched = Buttons((*tools, self.dice.button))
        if session.state.decider == DICE:
            return Buttons((DIE,)), switched
        last_row = switched if self.dice.is_automatic else Buttons(tools)
        return *self.field.controls(session.state), last_row

    def handle(self, given: Input) -> Frame:
        return self._celebration.added_to(self._prizes.added_to(self._answer(given)))

    def _answer(self, given: Input) -> Frame:
        session, before = self.session, self.session.record
        if isinstance(given, Tick) or (isinstance(given, Drag) and not given.dropped):
            return self.frame()
        self._problem = ""
        if session.is_over:
            return self._play_again() if given == Press("again") else self.frame()
        if not session.scripted and given == Press("hint"):
            return self._hint()
        if not session.scripted and given == Press("undo"):
            session.undo()
            self._open(session.record)
            self._save()
            return self.frame()
        try:
            self._take(given)
        except InputError as error:
            return self._explained(error)
        session.play_until_childs_move()
        if session.record is before:  # it only picked something, such as a target
            return self.frame()
        self._told = len(before.actions)
        self._save()
        return replace(self.frame(), beats=self._beats())

    def _take(self, given: Input) -> None:
        session = self.session
        if not session.scripted and self.dice.switched_by(given):
            return
        if session.state.decider == DICE:
            if not is_roll(given):
                raise InputError(DIE_FIRST)
            session.throw()
        elif lead := self._lead():
            session.play(lead.actions_for(given, self._scene()))
        else:
            actions = self.field.read(session.state, given)
            session.play(action for action in actions if not isinstance(action, Roll))

    def _beats(self) -> tuple[Beat, ...]:
        session, field = self.session, self.field
        beats = field.acted_out(session.moves[self._told :], session.past(self._told))
        return tuple(replace(beat, scene=self._flagged(beat.scene)) for beat in beats)

    def _explained(self, error: InputError) -> Frame:
        """The frame for an input that made no move. In the opening, it leads the child back."""
        state, lead = self.session.state, self._lead()
        frame = replace(self.frame(), speaker=None)
        if lead is None:
            return frame.explaining(
                error, lambda scene, refusal: self.field.show_refusal(scene, state, refusal)
            )
        frame = frame.explaining(error, _crossed)
        return replace(frame, message=joined([frame.message, lead.prompt()]))

    def _advice(self) -> Action:
        with random_seeded(f"hint {len(self.session.moves)}"):
            action: Action = self.lesson.bot(self.session.state)
        return action

    def advised_inputs(self) -> tuple[Input, ...]:
        """The inputs for the next move that the guide, or a hint, would suggest."""
        if self.session.state.decider == DICE:
            return (ROLL,)
        lead = self._lead()
        return (lead.wanted,) if lead else self.field.inputs_for(self.session.state, self._advice())

    def _hint(self) -> Frame:
        frame, state = replace(self.frame(), tone=Tone.HINT, rule=None), self.session.state
        if state.decider == DICE or frame.scene is None:
            return replace(frame, message=TAP_THE_DIE, speaker=GUIDE.face)
        action = self._advice()
        return replace(
            frame,
            scene=self.field.point_out(frame.scene, state, action, MarkStyle.HINT),
            message=self.field.describe(state, action),
            speaker=GUIDE.face,
        )

    def _play_again(self) -> Frame:
        self.seed += 1
        self._open(rematch_record(self.lesson, self.session.record, self.seed))
        self._save()
        return replace(self.frame(), beats=self._beats())

    def _save(self) -> None:
        session = self.session
        if not session.is_over:
            self.keeper.keep(draft_of(session.record), session.record)
        elif session.winner == session.child:
            self.tracker.finish(self.lesson_id, MOST_STARS, ())
        else:
            self.tracker.finish(self.lesson_id, STARS_FOR_FINISHING, ())


def _crossed(scene: Scene, refusal: Refusal) -> Scene:
    return marked(scene, [Mark(place, MarkStyle.WRONG) for place in refusal.places])
