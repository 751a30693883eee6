"""Builds of a page or two, with a mistake in them."""

import pytest

from robotutor.club.output import digests, writing
from robotutor.club.site import build as site_build
from robotutor.club.site.contents import Page, Section
from robotutor.club.site.plan import Plan
from robotutor.errors import InputError
from robotutor.i18n import _


@pytest.mark.build
def test_a_warning_fails_the_build_and_leaves_the_last_good_site(tmp_path):
    with writing(tmp_path, "site") as draft:
        (draft / "index.html").write_text("the last good site")
    before = digests(tmp_path)
    page = Page("news", "# News\n\nSee [this](nowhere.ipynb).".strip)
    plan = Plan((Section(_("For teachers"), (page,)),), languages=("en",), only=("news",))
    with pytest.raises(InputError, match=r"news\.md:3: WARNING: the book has no page nowhere"):
        site_build.build_site(tmp_path, plan)
    assert digests(tmp_path) == before


def test_a_page_with_no_source_is_not_left_out_in_silence():
    with pytest.raises(LookupError, match="en/ for: news"):
        Plan((Section(_("For teachers"), (Page("teachers"), Page("news"))),)).pages()
