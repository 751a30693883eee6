import pytest

from robotutor.i18n import _, joined, ngettext, speaking, use_language
from tools import messages


def test_no_message_is_untranslated_stale_or_translated_two_ways():
    assert messages.problems([messages.PACKAGE]) == []


def test_a_message_is_translated_when_it_is_shown_and_so_are_its_values():
    message = _("Try this: {answer}", answer=_("Yes"))
    assert str(message) == "Try this: Yes"
    with speaking("ru"):
        assert str(message) == "Попробуй так: Да"


@pytest.mark.parametrize(("count", "form"), [(1, "отметки"), (5, "отметок"), (21, "отметки")])
def test_russian_has_real_plural_forms(count, form):
    one = "All true so far, but there is {count} more."
    many = "All true so far, but there are {count} more."
    with speaking("ru"):
        assert str(ngettext(one, many, count)).endswith(f"{count} {form}.")


def test_joining_leaves_out_empty_parts_and_keeps_braces_as_text():
    assert str(joined(["", _("Yes"), joined([]), "{no}"], ", ")) == "Yes, {no}"
    assert not joined(["", joined([])])


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="en, ru"):
        use_language("fr")


def test_a_message_that_cannot_be_extracted_is_noticed(tmp_path):
    module = tmp_path / "module.py"
    module.write_text("""fine = _("Yes")\nlost = f"<b>{_('No')}</b>"\nlate = _(fine)\n""")
    lines = sorted(fault.split(":")[-2] for fault in messages.unseen(module))
    assert lines == ["2", "3"]
