"""A frame as HTML. The book writes it whole; a live page refills it slot by slot."""

from __future__ import annotations

from robotutor.hosts.html.addresses import rule_address
from robotutor.hosts.html.blocks import block_html
from robotutor.hosts.html.celebration import celebration_html
from robotutor.hosts.html.compact import sprites_html
from robotutor.hosts.html.scenes import SceneRenderer
from robotutor.hosts.html.tags import tag, text
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.tutor.frame import Frame, Tone

_SIGNS = {Tone.GOOD: icons.TICK, Tone.WRONG: icons.CROSS, Tone.HINT: icons.HINT}
_NO_SCENE = Scene(1, 1, "")  # hidden, and ready for a later frame that has a board
# Longer messages get smaller letters, down to 16 px, so that their box keeps its height.
_LONG_MESSAGE = 110
_VERY_LONG_MESSAGE = 170


def slots(frame: Frame, renderer: SceneRenderer) -> dict[str, str]:
    """The markup of each part of a lesson but the board, by the name of its slot."""
    return {
        "goal": text(frame.goal),
        "stars": "" if frame.stars is None else renderer.picture(icons.stars(frame.stars)),
        "win": celebration_html(frame, renderer.picture),
        "message": _message(frame, renderer),
        "links": _links(frame),
        "blocks": "".join(block_html(block, renderer) for block in frame.blocks),
        "warning": text(frame.warning),
    }


def lesson_html(
    lesson_id: str,
    frame: Frame,
    answer: Frame | None = None,
    editor: str = "",
) -> str:
    """A lesson's root element, complete with the sprites that it uses.

    ``editor`` is the markup of an exercise's editor, which goes under the goal.
    """
    names = {"id": lesson_id, "data_lesson": lesson_id}
    return _root(frame, SceneRenderer(), names, answer, editor)


def live_output_html(key: str, frame: Frame, renderer: SceneRenderer | None = None) -> str:
    """The root of a lesson that a cell has made. The code worker runs it, under this key."""
    return _root(frame, renderer or SceneRenderer(), {"data_output": key})


def _root(
    frame: Frame,
    renderer: SceneRenderer,
    names: dict[str, str],
    answer: Frame | None = None,
    editor: str = "",
) -> str:
    slot = {
        name: tag(
            "div",
            inside,
            class_=f"rt-{name}",
            aria_live="polite" if name in ("goal", "message", "warning") else None,
            aria_atomic="true" if name == "message" else None,
        )
        for name, inside in slots(frame, renderer).items()
    }
    bubble = tag("div", slot["message"] + slot["links"], class_="rt-bubble")
    inside = (
        tag("div", slot["goal"] + slot["stars"], class_="rt-top")
        + editor
        + tag("div", renderer.board(frame.scene or _NO_SCENE), class_="rt-board")
        + tag("div", bubble + slot["blocks"] + slot["warning"], class_="rt-panel")
        + slot["win"]
        + (_answer(answer, renderer) if answer else "")
    )
    return tag(
        "div",
        inside + sprites_html("".join(renderer.new_sprites().values())),
        data_exercise=bool(editor),
        class_="rt-lesson",
        **names,
        data_tone=frame.tone,
        data_few_controls=len(frame.blocks) < 2,  # it stays as the first frame has it
        data_boardless=frame.scene is None,
        data_solved=frame.solved,
        data_busy=frame.busy,
        role="group",
        aria_label=frame.goal,
        tabindex=-1,
    )


def _message(frame: Frame, renderer: SceneRenderer) -> str:
    said = str(frame.message)
    if not said:
        return ""
    sign = renderer.picture(_SIGNS[frame.tone], spoken=False) if frame.tone in _SIGNS else ""
    if frame.speaker:
        sign = tag("span", renderer.picture(frame.speaker, spoken=False), class_="rt-speaker")
    length = (len(said) > _LONG_MESSAGE) + (len(said) > _VERY_LONG_MESSAGE)
    return sign + tag("p", text(said), data_length=length)


def _links(frame: Frame) -> str:
    links = ""
    if frame.rule:
        name = text(_("Rule {rule}", rule=frame.rule))
        links += tag("a", tag("span", name), class_="rt-rule", href=rule_address(frame.rule))
    if frame.busy:
        links += tag("span", text(_("Thinking…")), class_="rt-thinking")
    return links


def _answer(answer: Frame, renderer: SceneRenderer) -> str:
    inside = (
        tag("summary", text(_("Show the answer")))
        + (renderer.picture(answer.scene) if answer.scene else "")
        + tag("p", text(answer.message))
        + "".join(block_html(block, renderer) for block in answer.blocks)
    )
    return tag("details", inside, class_="rt-answer")
