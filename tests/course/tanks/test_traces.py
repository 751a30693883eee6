from robotutor.course.tanks.playfield import table
from robotutor.course.tanks.playfield.position import latest_first
from robotutor.course.tanks.playfield.traces import traces
from robotutor.tanks import events
from robotutor.tanks.match import battle_of
from robotutor.tutor.inputs import Press
from tests.support import players


def test_the_traces_give_the_table_that_all_the_events_do(monkeypatch):
    lesson = players.opened("tanks", seed=1)
    players.play(lesson, Press("start"))
    players.play_out(lesson, "rookie")
    moves = lesson.screen.session.moves
    pasts = [moves[:count] for count in (*range(1, len(moves) + 1, 3), len(moves), 40)]

    def scenes():
        return [table.table_scene(battle_of(past[-1].after), past, None, {}) for past in pasts]

    assert any(isinstance(event, events.Destroyed) for event in traces(moves))
    from_traces = scenes()
    monkeypatch.setattr(table, "traces", latest_first)
    assert from_traces == scenes()
