import pytest
from babel.messages.catalog import Catalog

from robotutor.i18n import _, joined, ngettext, speaking, use_language
from tools import messages


def test_the_template_is_current_and_every_message_is_translated():
    assert list(messages.problems()) == []


def russian(key, translation, **more):
    catalog = Catalog("ru")
    catalog.add(key, translation, **more)
    return catalog


@pytest.mark.parametrize(
    ("catalog", "fault"),
    [
        (russian("Step to {cell}.", ""), "no translation"),
        (russian("Step to {cell}.", "Шагни на {cell}.", flags=["fuzzy"]), "is a guess"),
        (russian("Step to {cell}.", "Шагни на {place}."), "other blanks"),
        (russian("Walk.", "Иди."), "no longer used"),
    ],
)
def test_a_faulty_translation_is_noticed(catalog, fault):
    assert fault in " ".join(messages.faults(russian("Step to {cell}.", ""), catalog))


def test_a_translation_must_keep_to_the_glossary():
    assert list(messages.glossary_faults(russian("Mind the rocks.", "Берегись скал."))) == []
    (fault,) = messages.glossary_faults(russian("Mind the rocks.", "Берегись камней."))
    assert "“rock”" in fault


def test_a_message_is_translated_when_it_is_shown_and_so_are_its_values():
    message = _("Try this: {answer}", answer=_("Yes"))
    assert str(message) == "Try this: Yes"
    with speaking("ru"):
        assert str(message) == "Попробуй так: Да"


@pytest.mark.parametrize(("count", "form"), [(1, "шаг"), (2, "шага"), (5, "шагов"), (21, "шаг")])
def test_russian_has_real_plural_forms(count, form):
    one = "You have to take exactly {count} step."
    many = "You have to take exactly {count} steps."
    with speaking("ru"):
        assert str(ngettext(one, many, count)).endswith(f"{count} {form}.")


def test_joining_leaves_out_empty_parts_and_keeps_braces_as_text():
    assert str(joined(["", _("Yes"), joined([]), "{no}"], ", ")) == "Yes, {no}"
    assert not joined(["", joined([])])


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="en, ru"):
        use_language("xx")


def test_a_message_that_cannot_be_extracted_is_noticed(tmp_path):
    module = tmp_path / "module.py"
    module.write_text("""fine = _("Yes")\nlost = f"<b>{_('No')}</b>"\nlate = _(fine)\n""")
    lines = sorted(fault.split(":")[-2] for fault in messages.unseen(module))
    assert lines == ["2", "3"]
