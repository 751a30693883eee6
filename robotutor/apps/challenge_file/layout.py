"""Finding the fields in a file: ``key: value`` lines, or a spreadsheet with keys in one column."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from robotutor.apps.challenge_file.fields import (
    BOARDS,
    KEYS,
    LONGEST_TEXTS,
    Field,
    meaning,
    one_line,
    unknown_word,
)
from robotutor.errors import InputError
from robotutor.files import (
    Row,
    closest,
    folded,
    gathered_remarks,
    lines_of,
    on_line,
    parse_rows,
    read_rows,
    read_text,
    remark,
    remark_comment,
    remark_left_out,
    sheet_cell,
    shown,
    whole_number,
)
from robotutor.files.rows import MOST_ROWS, too_many_cells
from robotutor.i18n import _
from robotutor.roboquest.tiles import resembles_tile

VERSION = 1
HEADING = f"robotutor challenges {VERSION}"
MOST_TITLE_LINES = 30

TYPED = ""  # as a row's separator: its only cell is the whole line
_HEADING = re.compile(r"(?:robotutor|роботьютор) (?:challenges?|задания|задачи)\b[:,; ]*(.*)")
_KEY = re.compile(r"([^\W\d][\w №]{0,24}?) ?(:|\t|  |$)")
_LIST_MARK = re.compile(r"(?:[•·*–—-]|[0-9]{1,2}[.)])\s+(?=[^\W\d][\w №]{0,24}:)")
_NUMBERED_TITLE = re.compile(r"([^\W\d]+) ?№? ?[0-9]{1,2}[.)](?= |$)")
_RULER = re.compile(r"\s*([-=_*—])\1{4,}\s*")
_KEY_AND_MARK = re.compile(r"([^\W\d]+) ?:?\"? *([,;\t|]?)")


def rows_in(content: str | bytes) -> list[Row]:
    """The rows of an xlsx, CSV or text file. Each line of a text file is a row of one cell."""
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        return read_rows(content)
    text = content if isinstance(content, str) else read_text(content)
    lines = lines_of(text.rstrip("\r\n "))
    if len(lines) > MOST_ROWS:
        raise too_many_cells()
    if _is_sheet([line for line in lines if line.strip() and not _is_remark(line)]):
        return parse_rows(text)
    return [
        Row(number, (), TYPED, comment=(line,))
        if _is_remark(line)
        else Row(number, (_unquoted(line),), TYPED)
        for number, line in enumerate(lines, 1)
    ]


def _is_remark(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "```", "sep=")) or bool(_RULER.fullmatch(line))


def _is_sheet(lines: list[str]) -> bool:
    """Whether the lines were saved from a spreadsheet, and not typed.

    A sentence has commas too, so look at what follows the keys, and at a sheet's padding.
    """
    starts = filter(None, (_KEY_AND_MARK.search(line[:60]) for line in lines))
    marks = [bool(start[2]) for start in starts if meaning(start[1], KEYS)]
    padded = any(all(mark in line for line in lines) for mark in ",;\t")
    return padded or 2 * sum(marks) > len(marks)


def _unquoted(line: str) -> str:
    """The line without the quotes that a spreadsheet may add when it saves a typed file."""
    line = line.rstrip()
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', line) else line


def is_challenge_file(content: str | bytes) -> bool:
    """Whether the content is meant as a challenge file, even if its first line is missing."""
    with suppress(InputError), gathered_remarks():
        rows = rows_in(content)
        keys = {_key_of(row)[0] for row in rows if any(row.cells)}
        return _heading(rows) is not None or keys >= {"challenge", "done"}
    return False


def with_heading(rows: list[Row]) -> list[Row]:
    """The rows, under a heading if they have none. They keep their numbers."""
    return rows if _heading(rows) else [Row(1, (HEADING,), TYPED), *rows]


def _heading(rows: list[Row]) -> tuple[int, int, str] | None:
    """The row and column of the file's heading and the version that it gives, or None."""
    for index, row in enumerate(rows[:MOST_TITLE_LINES]):
        for column, cell in enumerate(row.cells):
            if cell and (found := _HEADING.match(folded(" ".join(row.cells[column:])[:100]))):
                return index, column, found[1].rstrip(",; ")
    return None


def _below_heading(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows without any title above or labels beside them, and the column of the keys."""
    index, column, typed = _heading(rows) or (0, 0, "")
    version = whole_number(typed)
    above = [_key_of(row)[1] for row in rows[:index] if any(row.cells)]
    early = any(meaning(spelt, KEYS) == "challenge" for spelt in above)  # “Puzzle 1” may be a title
    with on_line(index + 1):
        if version is None or version < 1 or early:
            raise InputError(_("A challenge file begins with “{heading}”.", heading=HEADING))
        if version > VERSION:
            newer = _("This file is from a newer robotutor (format {version}). Update to open it.")
            raise InputError(newer.with_values(version=version))
    for row in rows[:index]:
        if not _is_labels(row.cells):
            remark_left_out(row.number, *row.cells)
    for row in rows[index:]:
        if not _is_labels(row.cells[:column]):
            remark_left_out(row.number, *row.cells[:column])
    return [row._replace(cells=row.cells[column:]) for row in rows[index + 1 :]], column


def _is_labels(cells: tuple[str, ...]) -> bool:
    """Whether these only number the rows or letter the columns of a sheet."""
    return all(len(cell) <= 1 or cell.isdigit() for cell in cells)


def _key_of(row: Row) -> tuple[str | None, str, str]:
    """The key that begins a row, if any; how it is spelt; and what follows it in its cell."""
    first = row.cells[0].strip().lstrip("\ufeff\u200b").replace("\xa0", " ")
    if mark := _LIST_MARK.match(first):
        listed = _key_of(row._replace(cells=(first[mark.end() :],)))
        if listed[0]:
            return listed
    if (title := _NUMBERED_TITLE.match(first)) and meaning(title[1], KEYS) == "challenge":
        return "challenge", title[1], first[title.end() :].strip()
    if found := _KEY.match(first):
        key = meaning(found[1], KEYS)
        if meaning(found[1].rstrip("0123456789 №"), KEYS) == "challenge":  # “Challenge 1:”
            key = "challenge"
        return key, found[1], first[found.end() :].strip().lstrip(":")
    return None, "", first


def fields_in(rows: list[Row]) -> Iterator[Field]:
    """The fields under the heading, in order. A value may go on over several rows."""
    rows, column = _below_heading(rows)
    groups: list[tuple[str, list[Row]]] = []
    values_at = _column_of_values(rows)
    for row in rows:
        if row.comment and groups:
            row = _uncommented(row, *groups[-1])
        if not row.cells:
            continue
        key = _key_of(row)[0]
        if groups and _is_wrapped(row, *groups[-1]):
            groups[-1][1].append(row)
            continue
        _check_keys_go_down(row, column)
        if (within := key or (groups[-1][0] if groups else "")) != "board":
            row = _without_side_note(row, values_at, is_text=within in LONGEST_TEXTS)
        if key:
            groups.append((key, [row]))
        elif groups and _goes_on(groups[-1][0], row):
            groups[-1][1].append(row)
        elif _words(*row.cells):
            with _field("", "", row, column).locating_errors():
                raise _stray(row)
    for key, (first, *more) in groups:
        value = ", ".join(filter(None, map(_words, (_key_of(first)[2], *first.cells[1:]))))
        if key == "board":
            if meaning(next(filter(None, first.cells[1:]), ""), BOARDS):
                first = _without_side_note(first, values_at, is_text=True)
                value = _words(*first.cells[1:])
            yield _board(_field(key, value, first, column + 1), first, more)
        else:
            if key in LONGEST_TEXTS and sum(map(bool, (_key_of(first)[2], *first.cells[1:]))) > 1:
                said = _("Line {line}: several cells are joined into one text.", line=first.number)
                remark(said)
            value = _words(value, *(cell for row in more for cell in row.cells))
            yield _field(key, value, first, column + any(first.cells[1:]))


def _uncommented(row: Row, key: str, above: list[Row]) -> Row:
    """A line such as ``#1 and stop`` that is indented under a text goes on with that text.

    A comment that may be part of a text, or a row of a board, is left out with a remark.
    """
    line = row.comment[0]
    if key == "board":
        above.append(row)  # the board's reader judges it
    elif key in LONGEST_TEXTS and row.number == above[-1].number + 1 and "#" in line:
        is_indented = _indent(line) > _indent(above[0].cells[0])
        is_numbered = re.match(r"\s*#\d", line)
        if is_indented and is_numbered:
            return row._replace(cells=row.comment, comment=())
        if is_indented or is_numbered:
            remark_comment(row.number, *row.comment)
    return row


def _is_wrapped(row: Row, key: str, above: list[Row]) -> bool:
    """Whether a line that begins with a key's word, such as “ore”, only goes on with a text.

    One that is indented under a text could be either, so it gets a remark.
    """
    line, text = row.cells[0], above[0].cells[0]
    if row.separator != TYPED or key not in LONGEST_TEXTS or key == "challenge":
        return False
    if _indent(line) <= _indent(text) or row.number != above[-1].number + 1 or not line.strip():
        return False
    if _LIST_MARK.match(line.strip()) or _NUMBERED_TITLE.match(line.strip()):
        return True  # a list inside the text
    word = line.split()[0].rstrip(":")
    if meaning(word, KEYS) in (None, "challenge"):
        return False
    own_key, spelt, value = _key_of(row)
    if own_key and (value or ":" in line or own_key == "board"):
        said = _("Line {line}: “{word}” is read as a key, and not as more of the text above it.")
        remark(said.with_values(line=row.number, word=spelt))
        return False
    said = _("Line {line}: “{words}” is read as more of the text above it.")
    remark(said.with_values(line=row.number, words=shown(line.strip())))
    return True


def _check_keys_go_down(row: Row, column: int) -> None:
    keys = {meaning(cell, KEYS) for cell in row.cells if cell}
    if keys >= {"challenge", "done"}:
        said = _("Put the keys down one column, with each value beside its key.")
        _field("", "", row, column).refuse(said)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _column_of_values(rows: list[Row]) -> int:
    """The column in which most values begin, counted from that of the keys."""
    starts = Counter(
        0 if _key_of(row)[2] else next(at for at, cell in enumerate(row.cells) if at and cell)
        for row in rows
        if row.cells and _key_of(row)[0] and (_key_of(row)[2] or any(row.cells[1:]))
    )
    return max(sorted(starts), key=starts.__getitem__, default=1)


def _without_side_note(row: Row, values_at: int, is_text: bool) -> Row:
    """The row up to any note in its margin, which blank cells part from the value.

    One blank ends a text. A list, such as of dice, may skip one.
    """
    last = None
    for at, cell in enumerate(row.cells):
        if not cell or (at == 0 and not _key_of(row)[2]):
            continue
        is_far = at > values_at + 1 if last is None else at > last + (1 if is_text else 2)
        if is_far and (is_text or whole_number(cell) is None):
            remark_left_out(row.number, *row.cells[at:])
            return row._replace(cells=row.cells[:at])
        last = at
    return row


def _field(key: str, value: str, row: Row, column: int) -> Field:
    cell = "" if row.separator == TYPED else sheet_cell(column, row.number)
    return Field(key, value, row.number, cell, spelt=_key_of(row)[1] if key else "")


def _words(*texts: str) -> str:
    return one_line(" ".join(texts))


def _goes_on(key: str, row: Row) -> bool:
    """Whether a row with no key is more of a board or a text, and not a misspelt key."""
    first, spelt = row.cells[0], _key_of(row)[1]
    like_a_key = bool(closest(spelt, KEYS, 0.7)) and not resembles_tile(spelt)
    if key == "board":
        return not (like_a_key or (spelt and ":" in first))
    if not first.strip():
        return key in LONGEST_TEXTS or not any(row.cells[1:])
    lost_its_colon = meaning(first.split()[0], KEYS)
    return key in LONGEST_TEXTS and first[0].isspace() and not (like_a_key or lost_its_colon)


def _stray(row: Row) -> InputError:
    spelt = _key_of(row)[1]
    if spelt and (":" in row.cells[0] or any(row.cells[1:]) or closest(spelt, KEYS, 0.8)):
        return unknown_word(spelt, KEYS)
    words = shown(_words(*row.cells))
    return InputError(_("“{words}” needs a key and a colon, as in “dice: 3”.", words=words))


def _board(field: Field, first: Row, more: list[Row]) -> Field:
    """The board field with its ``grid``, if the board is written out.

    A board's rows stand under its key, and the first may stand beside it.
    """
    comments = tuple(row for row in more if row.comment)
    more = [row for row in more if not row.comment]
    while more and not _words(*more[-1].cells):
        more.pop()
    beside = first._replace(cells=(_key_of(first)[2], *first.cells[1:]))
    if not more and sum(map(bool, beside.cells)) <= 1:
        if first.separator != TYPED and len(field.value.split()) > 2:
            field.refuse(_("Give each cell of the board a cell of its own in the sheet."))
        return field
    rows = [beside, *more] if field.value else more
    filled = [x for row in rows for x, cell in enumerate(row.cells) if cell]
    if len(set(filled)) == 1:
        lines = {row.number: row.cells[filled[0]] for row in rows if any(row.cells)}
        text = "\n".join(lines.get(number, "") for number in range(1, rows[-1].number + 1))
        return field._replace(grid=(*parse_rows(text)[min(lines) - 1 :], *comments))
    # The sheet is as wide as its longest row, so the board ends with its last filled column.
    left, right = min(1, *filled), max(filled) + 1
    grid = (row._replace(cells=row.cells[left:right]) for row in rows)
    return field._replace(grid=(*grid, *comments))
