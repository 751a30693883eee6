import pypdfium2
import pytest

from robotutor.club.paper.kit import Kit, pdf


@pytest.fixture
def printed():
    """Opens one printout, in the current language, with a PDF reader that is not ours."""

    def open_printout(name, paper="a4", **choices):
        return pypdfium2.PdfDocument(pdf(name, Kit(**choices), paper))

    return open_printout


@pytest.fixture
def words_on():
    return lambda page: " ".join(page.get_textpage().get_text_range().split())
