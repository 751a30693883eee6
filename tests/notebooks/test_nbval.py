"""The notebooks guard the rules. That they pass as they stand is checked in notebooks/."""

import pytest

from robotutor.club.sources import NOTEBOOKS, PACKAGE
from robotutor.rule import Rule
from tools.break_rules.__main__ import BREAKS
from tools.break_rules.trial import Copy, Verdict


def test_every_rule_has_a_break():
    assert {broken.rule for broken in BREAKS} == set(Rule)


@pytest.mark.parametrize("broken", BREAKS, ids=lambda broken: broken.rule.value)
def test_each_break_still_fits_the_engine(broken):
    source = (PACKAGE / broken.file).read_text(encoding="utf-8")
    assert source.count(broken.old) == 1
    assert broken.new != broken.old
    compile(broken.applied_to(source), broken.file, "exec")
    assert (NOTEBOOKS / "en" / f"{broken.notebook}.ipynb").is_file()


@pytest.mark.kernel
def test_changing_a_rule_makes_nbval_fail(tmp_path):
    (broken,) = (each for each in BREAKS if each.rule is Rule.NO_STEPPING_BACK)
    verdict, printed = Copy(tmp_path).check_broken(broken)
    assert verdict is Verdict.DIFFERS, printed
