"""A cell's first frame, from its notebook into the book."""

import json

import pytest

from robotutor import explore, roboquest, step_through
from robotutor.hosts.html.lesson import slots
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.stored_frame import MEDIA_TYPE, stored_frame_html, to_json

HOSTILE = '"><img src=x onerror=alert(1)>'


def stored(shown):
    data = {MEDIA_TYPE: to_json(shown.first_frame), "image/svg+xml": shown._repr_svg_()}
    return json.loads(json.dumps(data))


def toy():
    return explore(lambda roll, side, ore=False, name="a": {"a": 1}, roll=(1, 6), side=["r", "b"])


@pytest.mark.parametrize("make", [toy, lambda: step_through(roboquest.start(), 1)])
def test_the_stored_words_and_controls_are_the_live_ones(make, language):
    shown = make()
    html = stored_frame_html(stored(shown), "key")
    assert all(markup in html for markup in slots(shown.first_frame, SceneRenderer()).values())
    assert ("<image" in html) == bool(shown.first_frame.scene)


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in list(keys):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@pytest.mark.parametrize("odd", [HOSTILE, None, 10**400, [HOSTILE], {"kind": "Frame"}], ids=type)
@pytest.mark.parametrize("make", [toy, lambda: step_through(roboquest.start(), 1)])
def test_a_damaged_frame_is_left_out_or_stays_text(make, odd):
    data = stored(make())
    for holder, key in list(places_in(data)):
        before, holder[key] = holder[key], odd
        assert "<img" not in (stored_frame_html(data, "key") or "")
        holder[key] = before
