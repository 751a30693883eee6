from types import SimpleNamespace

import pytest

from robotutor.hosts.lab import cells


@pytest.mark.parametrize(("code", "notes"), [("half = 0,5", 1), ("half = 0.5", 0), ("%time 1", 0)])
def test_an_ordinary_cell_that_cannot_be_what_was_meant_gets_a_note(monkeypatch, code, notes):
    said = []
    monkeypatch.setattr(cells, "hint", said.append)
    cells.note_doubts(SimpleNamespace(success=True, info=SimpleNamespace(raw_cell=code)))
    assert ["0.5" in str(each) for each in said] == [True] * notes
