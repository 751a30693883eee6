from functools import cache

import pypdfium2
import pytest

from robotutor import i18n
from robotutor.club.paper.kit import Kit, pdf


@cache
def _made_once(_language, name, kit, paper):
    return pdf(name, kit, paper)


@pytest.fixture
def printed():
    """Opens one printout, in the current language, with a PDF reader that is not ours."""

    def open_printout(name, paper="a4", **choices):
        return pypdfium2.PdfDocument(_made_once(i18n.language(), name, Kit(**choices), paper))

    return open_printout


@pytest.fixture
def words_on():
    return lambda page: " ".join(page.get_textpage().get_text_range().split())
