import re

from robotutor.apps.catalogue import lessons_of
from robotutor.hosts.html.compact import compacted
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.hosts.html.head import head_html
from tests.support import specimen


def test_a_first_frame_has_the_promised_attributes(language):
    html = first_frame_html("movement/first-step")
    for promised in ('data-lesson="movement/first-step"', 'data-cell="b1"', 'aria-live="polite"'):
        assert promised in html
    assert "data-ready" not in html
    assert '<details class="rt-answer">' in html


def test_users_text_stays_text():
    specimen.add()
    html = first_frame_html("specimen/forms")
    assert "<img" not in html
    assert html.count("</textarea>") == 1
    assert head_html("assets", [("module:function", ["</script>"])]).count("</script>") == 2


def test_a_compacted_page_draws_the_same_shapes_in_fewer_bytes():
    body = "".join(first_frame_html(lesson_id) for lesson_id, _lesson in lessons_of("movement"))
    small = compacted(body)
    ids = re.findall(r' id="(rt[^"]+)"', small)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<use href="#([^"]+)"', small)) == set(ids)
    assert len(small) < 0.8 * len(body)

    shapes = dict(re.findall(r'<path id="(rt\d+)"([^>]*>)', small))
    restored = re.sub(r'<use href="#(rt\d+)"/>', lambda use: f"<path{shapes[use[1]]}", small)
    assert restored.endswith(re.sub("<defs>.*?</defs>", "<defs></defs>", body))
