"""Writing bot files, reading them as children really save them, and listing the entrants."""

from __future__ import annotations

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, count
from textwrap import dedent
from typing import Any, NamedTuple
from zlib import crc32

from robotutor.errors import InputError
from robotutor.files import folded, lines_of, remark, remarks_about, shown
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

_HEADING = re.compile(r"# ?robotutor bot ([0-9]{1,9})(?:\W*game\b\W*(\w*))?")
_LOOK = re.compile(r"^# ?look ?: ?([a-z0-9-]{1,20})\s*$", re.MULTILINE)
_TOO_MANY = _("A tournament takes {most} files at most.", most=MOST_BOTS)
_ENDINGS = re.compile(r"(\.py|\.txt)+$", re.IGNORECASE)
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')


class Entrant(NamedTuple):
    """A bot's name and code. ``game`` is None if its file does not say which game it plays."""

    name: str
    source: str
    game: str | None = None


def bot_file(name: str, game: str, source: str) -> File:
    """A bot's code as a file to hand in. Its first line names its game."""
    stem = _NOT_IN_FILE_NAMES.sub("_", _name_of(name)).strip(". ") or FUNCTION
    text = f"# robotutor bot {VERSION}, game: {game}\n{source.strip()}\n"
    return File(f"{stem}.py", text.encode(errors="replace"))


def here_is(file: File) -> Words:
    """What a child is told along with their ``bot_file``."""
    return _("Here’s your bot, in the file {name}. Give that file to your teacher.", name=file.name)


def look_named_in(source: str) -> str:
    """The key in the last line of a bot's code such as ``# look: frog``, or "" if it has none."""
    return str(["", *_LOOK.findall(source)][-1])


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


class Absent(NamedTuple):
    """A bot that was handed in but is left out. ``game`` is its own, if it plays another."""

    name: str
    look: str = ""
    game: str | None = None


class _Entry(NamedTuple):
    """One file that was handed in. ``copy`` counts, from 1, the files that have its name."""

    file_name: str
    copy: int
    digest: tuple[int, int]
    look: str
    bot: Entrant | None
    why_not: Words = ""

    def numbered(self, name: str) -> str:
        return name if self.copy == 1 else f"{name} ({self.copy})"


class EntryList:
    """The bot files handed in so far. One that cannot play is left out, and spoils no other."""

    def __init__(self) -> None:
        self.chosen_game: str | None = None
        self.with_house_bots = False
        self._entries: dict[int, _Entry] = {}  # by a number that is never used again
        self._numbers = count()

    @property
    def kept(self) -> list[Any]:
        """The list as plain data, for JSON. Why a file is left out is in the present language."""
        entries = self._entries.items()
        rows = [(number, *entry._replace(why_not=str(entry.why_not))) for number, entry in entries]
        return [self.chosen_game, self.with_house_bots, rows]

    @classmethod
    def of_kept(cls, kept: list[Any]) -> EntryList:
        """The list that had this ``kept``."""
        made = cls()
        made.chosen_game, made.with_house_bots, rows = kept
        for number, file_name, copy, digest, look, bot, why_not in rows:
            entrant = Entrant(*bot) if bot else None
            made._entries[number] = _Entry(file_name, copy, tuple(digest), look, entrant, why_not)
        made._numbers = count(1 + max(made._entries, default=-1))
        return made

    def add(self, file_name: str, file: Source) -> None:
        """Read a file into the list. It replaces none, and the very same file counts once."""
        self._add(file_name, file)

    def add_code(self, name: str, game: str, source: str, look: str = "") -> None:
        """Add a bot that was never a file. It keeps its name, and its lines keep their numbers."""
        text = f"{source.rstrip()}\n" + (f"# look: {look}\n" if look else "")
        self._add(f"{name}.py", text.encode(errors="replace"), game)

    def _add(self, file_name: str, file: Source, game: str | None = None) -> None:
        namesakes = {
            number: entry for number, entry in self._entries.items() if entry.file_name == file_name
        }
        content, bot = b"", None
        why_not: Words = ""
        try:
            content = read_bytes(file)
            if sum(bool(entry.bot) for entry in self._entries.values()) == MOST_BOTS:
                raise InputError(_TOO_MANY)
            with remarks_about(file_name):
                read = read_entrant(file_name, content)
            bot = read._replace(game=checked_game(game)) if game else read
        except InputError as error:
            why_not = error.message
        digest = len(content), crc32(content)
        for number, entry in namesakes.items():
            if entry.digest == digest:
                if bot and not entry.bot:  # there was no room for it before
                    self._entries[number] = entry._replace(bot=bot, why_not="")
                remark(_("{file} is in the list already, and counts once.", file=shown(file_name)))
                return
        copy = 1 + max((entry.copy for entry in namesakes.values()), default=0)
        look, number = look_named_in(content.decode(errors="replace")), next(self._numbers)
        self._entries[number] = _Entry(file_name, copy, digest, look, bot, why_not)
        if namesakes:
            said = _("There is another {file} already. Both are kept, and the new one is “{name}”.")
            remark(said.with_values(file=shown(file_name), name=self.names[number]))

    def remove(self, number: int) -> None:
        """Take out the file that has this number in ``names``."""
        self._entries.pop(number, None)

    @property
    def game(self) -> str:
        """The name of the game to play: the chosen one, or else the one that most files name."""
        votes = Counter(entry.bot.game for entry in self._entries.values() if entry.bot)
        return self.chosen_game or max(
            (game.name for game in contest_games()), key=votes.__getitem__
        )

    @property
    def names(self) -> dict[int, str]:
        """The name of each file's bot, by the file's number: first those that play. All differ."""
        names: dict[int, str] = {}
        for number in (*self._playing(), *self._left_out()):
            entry = self._entries[number]
            names[number] = _unlike(names.values(), entry.numbered(_name_of(entry.file_name)))
        return names

    @property
    def entrants(self) -> list[Entrant]:
        """The bots that will play: the children's, sorted by name, and then any house bots.

        No two names are the same.
        """
        game, names = self.game, self.names
        named = {names[number]: bot.source for number, bot in self._playing().items()}
        for rival in contest_of(contest_game(game)).house_bots if self.with_house_bots else ():
            named[_unlike(named, str(rival.name))] = rival.source
        return [Entrant(name, source, game) for name, source in named.items()]

    @property
    def left_out(self) -> list[tuple[str, Words]]:
        """The name of each file that cannot play, and why."""
        return [
            (entry.numbered(shown(entry.file_name)), _why_left_out(entry))
            for entry in self._left_out().values()
        ]

    @property
    def absent(self) -> list[Absent]:
        """The bots of the files that cannot play, as far as ``MOST_BOTS`` of them."""
        names = self.names
        return [
            Absent(names[number], entry.look, entry.bot.game if entry.bot else None)
            for number, entry in self._left_out().items()
        ][:MOST_BOTS]

    def _playing(self) -> dict[int, Entrant]:
        """Sorted by name and code, so that the order of handing in changes no game."""
        games = self.game, None
        bots = ((number, entry.bot) for number, entry in self._entries.items())
        playing = [(number, bot) for number, bot in bots if bot and bot.game in games]
        return dict(sorted(playing, key=lambda pair: pair[1][:2]))

    def _left_out(self) -> dict[int, _Entry]:
        playing = self._playing()
        left_out = [pair for pair in self._entries.items() if pair[0] not in playing]
        return dict(sorted(left_out, key=lambda pair: pair[1][:2]))


def _why_left_out(entry: _Entry) -> Words:
    if entry.bot and entry.bot.game:
        return _("This bot plays {game}.", game=contest_game(entry.bot.game).title)
    return entry.why_not


def _unlike(taken: Collection[str], name: str) -> str:
    """The name, with a number after it if it is taken."""
    names = chain([name], (f"{name} ({copy})" for copy in count(2)))
    return next(each for each in names if each not in taken)
