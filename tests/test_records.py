"""Records of both games: written, read back, replayed and refused."""

import pytest

from robotutor import InputError, Refusal, roboquest, tanks
from robotutor.bots.chance import random_bot
from robotutor.bots.match import play
from robotutor.records import Record, is_record
from robotutor.rule import HouseRules
from tests.support.paths import SAMPLES

TEXT = """\
robotutor record 1
game: roboquest
note red: Маша

   a            b  c
1  base-red[R]  .  mine
red: a1
turn: red, move roll

moves
roll 2
step b1
step c1
end of record
"""


def test_a_record_grows_by_a_line_for_each_action():
    first = record = Record.of(roboquest.setup("base-red . mine"), notes={"Red": " Маша\n"})
    for line in ("roll 2", "step b1", "step c1"):
        record, events = record.apply(roboquest.parse_action(line))
    assert str(record) == TEXT
    assert record == Record.parse(TEXT)
    assert record.rewound(0) == first
    assert record.rewound(-1).state.cell == "b1"
    assert list(record.replay())[-1] == (record.rewound(2).state, roboquest.Step("c1"), events)
    assert is_record(TEXT)
    assert not is_record(str(first.start))


def test_a_note_cannot_add_lines():
    record = Record.parse(TEXT).noted({"a:b": "x\nend of record\u2028moves: <b>"})
    assert Record.parse(str(record)).notes == {"red": "Маша", "a b": "x end of record moves: <b>"}


@pytest.mark.parametrize(
    "start",
    [
        roboquest.start(rules=HouseRules(straight_lines_only=True)),
        tanks.new_match(
            [tanks.army([tanks.Weapon("Царь-пушка", 5, 1)]), tanks.army(["cannon"], ["cannon"])],
            rules=HouseRules(all_tanks_act=True),
        ),
    ],
    ids=["roboquest", "tanks"],
)
def test_a_record_replays_to_the_same_end(start):
    outcome = play(start, {"red": random_bot, "blue": random_bot}, seed=1, turn_limit=60)
    record = Record.parse(str(Record.of(start, outcome.actions)))
    assert (record.start, record.actions, record.state) == (start, outcome.actions, outcome.state)


@pytest.mark.parametrize("game", ["roboquest", "tanks"])
def test_a_stored_record_opens_and_ends_as_it_did(game):
    record = Record.load(SAMPLES / f"record-1-{game}.txt")
    assert (record.game, record.state.winner) == (game, record.notes["winner"])


@pytest.mark.parametrize("name", ["three", "three-own-table"])
def test_a_stored_match_of_three_ends_on_the_triangle_as_it_was_then(name):
    """The first spells that table out. The second moves to it, unsaid, after its first battle."""
    text = (SAMPLES / f"record-1-tanks-{name}.txt").read_text(encoding="utf-8")
    record = Record.parse(text)
    assert (str(record), record.state.wins) == (text, (0, 0, 2))
    assert record.state.battle.table.walls == ((4.3, 3.26, 5.7, 4.66),)


def test_the_stored_playthrough_has_the_same_events():
    record = Record.load(SAMPLES / "record-1-roboquest.txt")
    lines = [
        f"{action}: " + "; ".join(" ".join(map(str, filter(None, event))) for event in events)
        for _state, action, events in record.replay()
    ]
    stored = (SAMPLES / "playthrough-roboquest.txt").read_text(encoding="utf-8")
    assert [line.strip() for line in lines] == stored.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_record_saved_by_notepad_reads_the_same(encoding):
    text = "Our game\n" + TEXT.replace("step b1", "  Step  В1 \n\n# a good move")
    assert Record.load(text.replace("\n", "\r\n").encode(encoding)) == Record.parse(TEXT)


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(TEXT) - 1):
        with pytest.raises(InputError, match=r"^Line \d+: (The record is cut short|This is not)"):
            Record.parse(TEXT[:length])


def test_an_illegal_move_is_refused_with_its_line_and_rule():
    with pytest.raises(Refusal, match=r"^Line 13: You've just come from there.*\(R5\)") as caught:
        Record.parse(TEXT.replace("step c1", "step a1"))
    assert caught.value.places == ("a1",)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("record 1", "record 2", "Line 1: This record is from a newer robotutor (format 2)."),
        ("roboquest", "chess", "Line 2: The games are “roboquest” and “tanks”, not “chess”."),
        ("game: roboquest\n", "", "Line 2: Name the game"),
        ("mine", "mnie", "Cell c1, line 6: There is no kind of cell called “mnie”."),
        ("red: a1", "red: d1", "Line 7: There is no cell d1."),
        ("moves\n", "", "Line 13: The line “moves” is missing"),
        ("roll 2", "roll 7", "Line 11: A roll is a whole number from 1 to 6, not 7."),
        ("end of record\n", "", "Line 13: The record is cut short."),
        ("of record\n", "of record\n" + TEXT, "Line 15: The record has ended, but more follows."),
    ],
)
def test_a_damaged_record_is_refused_with_the_line_and_the_reason(old, new, expected):
    with pytest.raises(InputError) as caught:
        Record.parse(TEXT.replace(old, new))
    assert str(caught.value).startswith(expected)
