"""``robotutor book`` builds only when it has to."""

import os

import pytest

from robotutor.club.output import writing
from robotutor.club.serve import site_cache


@pytest.fixture
def builds(tmp_path, monkeypatch):
    for name in ("PACKAGE", "NOTEBOOKS", "BOOK", "CONFIG"):
        (tmp_path / name).write_text("first")
        monkeypatch.setattr(site_cache, name, tmp_path / name)
    monkeypatch.setattr(
        site_cache, "user_cache_path", lambda *_names, **_options: tmp_path / "cache"
    )
    return []


def open_book(builds, chapters=""):
    def build(out):
        builds.append(out)
        with writing(out, "site") as draft:
            (draft / "index.html").write_text("page")

    with site_cache.cached_site(build, chapters) as site:
        assert (site / "index.html").read_text() == "page"
        return site


def test_a_second_run_builds_nothing(builds):
    assert open_book(builds) == open_book(builds)
    assert len(builds) == 1


def test_a_changed_source_is_built(builds, tmp_path):
    old = open_book(builds)
    (tmp_path / "NOTEBOOKS").write_text("second")
    assert open_book(builds) != old


def test_a_book_that_may_be_open_stays_and_the_least_used_goes(builds):
    sites = [open_book(builds, chapters) for chapters in ("", "monday", "friday")]
    for age, site in enumerate(sites):
        os.utime(site, (age, age))
    open_book(builds, "")
    open_book(builds, "sunday")
    assert [site.exists() for site in sites] == [True, False, True]
    assert len(builds) == 4


def test_a_damaged_site_is_built_again(builds):
    (open_book(builds) / "index.html").write_text("cut sh")
    open_book(builds)
    assert len(builds) == 2


def test_the_book_opens_where_there_is_no_cache_to_write_to(builds, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder would be")
    assert not open_book(builds).exists()
