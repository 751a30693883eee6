"""Which steps are on the side road, and where Next leads."""

import pytest

from robotutor.club.site.step_cutter import Role, cut
from robotutor.club.site.steps import Step, mark_bonus, ways_on


def steps_of(kinds):
    """L is a core lesson, B a bonus one, E an editable cell, H words under a heading, w words."""
    steps = [
        Step(number, "Heading" * (kind == "H"), f"{kind}{number}" * (kind in "LB"), kind == "E")
        for number, kind in enumerate(kinds, 1)
    ]
    mark_bonus(steps, {step.lesson_id for step in steps if step.lesson_id.startswith("B")})
    return steps


@pytest.mark.parametrize(
    ("kinds", "bonus"),
    [("LLwHBBEEH", "...++++++"), ("wLELHLw", "......."), ("LHE", ".++"), ("LLBL", "..+.")],
)
def test_the_side_road_is_the_bonus_lessons_the_last_cells_and_their_words(kinds, bonus):
    assert "".join(".+"[step.is_bonus] for step in steps_of(kinds)) == bonus


def test_next_follows_the_core_and_offers_the_side_road_that_it_passes():
    steps = steps_of("LLBLBE")
    ways = [tuple(way and way.number for way in ways_on(steps, step)) for step in steps]
    assert ways == [(2, None), (4, 3), (4, None), (None, 5), (6, None), (None, None)]


def test_a_heading_starts_a_step_and_a_task_ends_one():
    roles = {"H": Role.HEADING, "w": Role.WORDS, "L": Role.TASK}
    runs = [("".join(run), is_step) for run, is_step in cut("HHwwLLwHL", roles.get)]
    assert runs == [("H", False), ("HwwL", True), ("L", True), ("w", True), ("HL", True)]
