"""The lesson that copies a child's bot from an exercise into the workbench's cell. It runs none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from robotutor.apps import catalogue
from robotutor.apps.workbench.bench import MOST_GAMES
from robotutor.apps.workbench.pairings import bot_exercise
from robotutor.apps.workbench.source import cell_for
from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tournament.referee import contest_games
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Link, Links, Note, Tone
from robotutor.tutor.game import Game, game_of
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.versions import CODE

_GOAL = _("Bring a bot that you wrote in an exercise to the workbench.")
_PUT = Button("put", _("Put it on the workbench"), icons.PENCIL, primary=True)
_LINKED = re.compile(r"(\S+/\S+) ([1-9][0-9]{0,5})")  # an exercise's id, and a game from 1


class MyBotsPresenter:
    """Lists the child's bots. A link may name one, and a game of its exercise to open."""

    def __init__(self, context: Context) -> None:
        self._context, self._tracker = context, Tracker(context.store)
        self._chosen = ""
        self._number: int | None = None
        self._is_put = False
        if (linked := _LINKED.fullmatch(context.shared)) and int(linked[2]) <= MOST_GAMES:
            with suppress(InputError):
                bot_exercise(linked[1])
                self._chosen, self._number = linked[1], int(linked[2])

    def frame(self) -> Frame:
        bots = tuple(
            Button(lesson_id, label, pressed=lesson_id == self._chosen)
            for lesson_id, label in self._bots()
        )
        choice: tuple[Block, ...] = (Buttons(bots),) if bots else ()
        if not self._chosen:
            if bots:
                return Frame(_GOAL, message=_("Which bot is it?"), blocks=choice)
            chapter = Link("write-a-bot", catalogue.outline("write-a-bot").title)
            said = _("The bots that you write in the book's exercises will be here.")
            return Frame(_GOAL, message=said, blocks=(Links((chapter,)),))
        if not self._context.has_addresses:  # a notebook's cells are not ours to write in
            said = _("Copy these lines into a new cell, under your bot's code, and run it.")
            lines = Note(cell_for("", self._chosen, self._number).strip(), code=True)
            return Frame(_GOAL, message=said, blocks=(lines, *choice))
        if self._is_put:
            said = _(
                "It's there! Press Run when you get there. Any code of yours that was there is "
                "under “My other code”."
            )
            # Another seed makes another address, so the page loads again with the new code.
            step = contest_games().index(self._game()) + 1  # the page begins with a cell for each
            target, seed = f"workbench#step-{step}", self._context.seed + 1
            way = Link(target, _("Go to the workbench"), seed=seed, primary=True)
            warning = self._tracker.warning
            return Frame(_GOAL, None, said, Tone.GOOD, blocks=(Links((way,)),), warning=warning)
        return Frame(_GOAL, message=self._offer(), blocks=(Buttons((_PUT,)), *choice))

    def handle(self, given: Input) -> Frame:
        match given:
            case Press(_PUT.key) if self._chosen and self._context.has_addresses:
                self._put()
            case Press(key) if key != self._chosen and key in dict(self._bots()):
                self._chosen, self._number, self._is_put = key, None, False
        return self.frame()

    def _bots(self) -> Iterator[tuple[str, Words]]:
        """The id and a name of each bot exercise in which the child has code of their own."""
        for slug in catalogue.parts()["code"].modules:
            outline = catalogue.outline(slug)
            for number, lesson_id in enumerate(outline.lesson_ids, 1):
                if "def bot" in (self._tracker.draft(CODE + lesson_id) or ""):
                    with suppress(InputError):
                        name = bot_exercise(lesson_id).task.rival.name
                        label = _("{chapter}, {number}: against {name}")
                        yield (
                            lesson_id,
                            label.with_values(chapter=outline.title, number=number, name=name),
                        )

    def _offer(self) -> Words:
        exercise = bot_exercise(self._chosen)
        if self._number is None:
            return exercise.goal
        said = _("Let's look at game {number} against {name}, with the very same dice.")
        return said.with_values(number=self._number, name=exercise.task.rival.name)

    def _game(self) -> Game:
        return game_of(bot_exercise(self._chosen).task.record(None).start)

    def _put(self) -> None:
        source = self._tracker.draft(CODE + self._chosen) or bot_exercise(self._chosen).starter
        code = cell_for(source, self._chosen, self._number)
        key = f"{CODE}workbench/cell/{self._game().name}"
        if self._tracker.draft(key) != code:
            with self._tracker.editing_child() as child:
                child.put_aside(key)
            self._tracker.revise(key, code)
        self._is_put = True
