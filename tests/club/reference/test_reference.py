import gzip
import re
from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.apps.rule_lessons import lesson_on
from robotutor.club.reference.legend import CELLS
from robotutor.club.reference.page import ENTRIES, rules_page
from robotutor.roboquest import Kind
from robotutor.roboquest.tiles import read_tile
from robotutor.rule import HouseRules, Rule
from robotutor.tanks import WEAPONS
from robotutor.tutor.game import all_rules


def test_every_rule_has_its_anchor_a_picture_and_a_link_to_a_lesson_on_it(language):
    page = rules_page()
    pieces = re.split(r"\{#([rt]\d+)\}\n", page)[1:]
    sections = dict(zip(pieces[::2], pieces[1::2], strict=True))
    assert list(sections) == [rule.lower() for rule in all_rules()]
    for rule in all_rules():
        section, lesson_id = sections[rule.lower()], lesson_on(rule)
        assert 'data-source="sheet"' in section
        assert re.search(r"<figure><div><svg.*<figcaption>\w", section, re.DOTALL)
        assert f'#{lesson_id}"' in section
        assert rule in catalogue.find(lesson_id).teaches
    assert all(str(weapon.title) in page for weapon in WEAPONS)
    assert "ZOD" in page
    assert len(gzip.compress(page.encode())) < 100_000


def test_the_legend_has_every_kind_of_cell():
    assert {read_tile(word).kind for word in CELLS} == set(Kind)


def test_every_switch_is_described_at_its_rule():
    described = [rule for rule, entry in ENTRIES.items() if entry.switch]
    assert described == [Rule.TELEPORTS, Rule.CANNONS, Rule.TURN]
    assert len(described) == len(HouseRules._fields)


@pytest.mark.parametrize("rule", [rule for rule in all_rules() if ENTRIES[rule].example.refused])
def test_a_forbidden_move_in_an_example_is_forbidden_by_that_very_rule(rule):
    example = ENTRIES[rule].example
    assert example.drawn().refused_by is rule


def test_an_example_cannot_call_a_legal_move_forbidden():
    with pytest.raises(ValueError, match="it is legal"):
        replace(ENTRIES[Rule.ROCKS].example, refused="step a2").drawn()
