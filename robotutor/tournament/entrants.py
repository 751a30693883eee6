"""Writing bot files, reading them as children really save them, and listing the entrants."""

from __future__ import annotations

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files import folded, lines_of, remarks_about, shown
from robotutor.files.text import Source, decoded, read_bytes
from robotutor.i18n import Words, _, joined
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.tournament.bot import FUNCTION, NO_FUNCTION
from robotutor.tournament.referee import contest_game, contest_games, contest_of
from robotutor.tutor.exercises.exercise import MAGIC
from robotutor.tutor.inputs import File

VERSION = 1
MOST_BOTS = 40

_HEADING = re.compile(r"# ?robotutor bot ([0-9]{1,9}) ?(?:, ?game ?: ?(\w*))?")
_ENDINGS = re.compile(r"(\.py|\.txt)+$", re.IGNORECASE)
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')


class Entrant(NamedTuple):
    """A bot's name and code. ``game`` is None if its file does not say which game it plays."""

    name: str
    source: str
    game: str | None = None


def bot_file(name: str, game: str, source: str) -> File:
    """A bot's code as a file to hand in, with a first line that names its game."""
    stem = _NOT_IN_FILE_NAMES.sub("_", _name_of(name)).strip(". ") or FUNCTION
    text = f"# robotutor bot {VERSION}, game: {game}\n{source.strip()}\n"
    return File(f"{stem}.py", text.encode(errors="replace"))


def read_entrant(file_name: str, file: Source) -> Entrant:
    """The bot in a file, checked as far as it can be without running it. Raises InputError."""
    content = read_bytes(file)
    if content.startswith(b"PK") or file_name.lower().endswith(".ipynb"):
        raise InputError(_("This is not a bot's file. Save only the code, as plain text."))
    # An exercise's first line comes along when its cell is copied out of JupyterLab.
    lines = ["" if line.startswith(f"%%{MAGIC}") else line for line in lines_of(decoded(content))]
    game = _game_named_in(lines)
    program = Program(dedent("\n".join(lines)))
    if isinstance(problem := program.attempt(program.compile), Problem):
        raise InputError(joined([problem.sentence]))
    if FUNCTION not in _defined_names(program.parsed()):
        raise InputError(NO_FUNCTION)
    return Entrant(_name_of(file_name), program.source, game)


def _name_of(file_name: str) -> str:
    name = _ENDINGS.sub("", unicodedata.normalize("NFC", file_name).strip())
    return " ".join(shown(name).split()) or FUNCTION


def _game_named_in(lines: list[str]) -> str | None:
    heading = next(filter(None, (_HEADING.match(folded(line)) for line in lines[:20])), None)
    if heading is None:
        return None
    if int(heading[1]) > VERSION:
        said = _("This bot is from a newer robotutor (format {version}). Update to open it.")
        raise InputError(said.with_values(version=heading[1]))
    return None if heading[2] is None else checked_game(heading[2])


def checked_game(name: str) -> str:
    """A game's name as it was typed, made tidy. Raises InputError if bots cannot play it."""
    return contest_game(folded(name)).name


def _defined_names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                yield name


class EntryList:
    """The bot files handed in so far. One that cannot play is left out, and spoils no other."""

    def __init__(self) -> None:
        self.chosen_game: str | None = None
        self.with_house_bots = False
        self._read: dict[str, Entrant] = {}
        self._unread: dict[str, Words] = {}

    def add(self, file_name: str, file: Source) -> None:
        """Read a file into the list, in place of any earlier one of the same name."""
        self._read.pop(file_name, None)
        self._unread.pop(file_name, None)
        try:
            if len(self._read) == MOST_BOTS:
                raise InputError(_("A tournament takes {most} files at most.", most=MOST_BOTS))
            with remarks_about(file_name):
                self._read[file_name] = read_entrant(file_name, file)
        except InputError as error:
            self._unread[file_name] = error.message

    @property
    def game(self) -> str:
        """The name of the game to play: the chosen one, or else the one that most files name."""
        votes = Counter(entrant.game for entrant in self._read.values())
        return self.chosen_game or max(
            (game.name for game in contest_games()), key=votes.__getitem__
        )

    @property
    def entrants(self) -> list[Entrant]:
        """The bots that will play: the children's, sorted by name, and then any house bots.

        No two names are the same.
        """
        game, named = self.game, {}
        own = sorted(self._playing(game))
        rivals = contest_of(contest_game(game)).house_bots
        house = [(str(rival.name), rival.source) for rival in rivals]
        for first_name, source in own + house * self.with_house_bots:
            name, count = first_name, 1
            while name in named:
                count += 1
                name = f"{first_name} ({count})"
            named[name] = source
        return [Entrant(name, source, game) for name, source in named.items()]

    @property
    def left_out(self) -> list[tuple[str, Words]]:
        """The name of each file that cannot play, and why."""
        reasons, game = dict(self._unread), self.game
        for file_name, entrant in self._read.items():
            if entrant.game and entrant.game != game:
                reasons[file_name] = _(
                    "This bot plays {game}.", game=contest_game(entrant.game).title
                )
        return [(shown(file_name), reasons[file_name]) for file_name in sorted(reasons)]

    def _playing(self, game: str) -> Iterator[tuple[str, str]]:
        return ((bot.name, bot.source) for bot in self._read.values() if bot.game in (game, None))
