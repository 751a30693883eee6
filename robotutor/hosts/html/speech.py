"""How a page's voice is to say letters and signs. web/src/sound/wording.js puts them in."""

from __future__ import annotations

from robotutor.i18n import pgettext

_LETTERS = pgettext(
    "the letters of cells, read aloud", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"
)
_SIGNS = {
    "−": pgettext("read aloud", "minus"),
    "+": pgettext("read aloud", "plus"),
    "×": pgettext("read aloud", "times"),
    "/": pgettext("read aloud", "out of"),
    "№": pgettext("read aloud", "number"),
    "=": pgettext("read aloud", "equals"),
    "≠": pgettext("read aloud", "is not equal to"),
    ">": pgettext("read aloud", "greater than"),
    "<": pgettext("read aloud", "less than"),
    "≥": pgettext("read aloud", "greater than or equal to"),
    "≤": pgettext("read aloud", "less than or equal to"),
    "&": pgettext("read aloud", "ampersand"),
    "|": pgettext("read aloud", "vertical bar"),
}


def pronunciation() -> dict[str, object]:
    """The names of the letters from a to z, and of signs, in the current language."""
    return {
        "letters": str(_LETTERS).split(),
        "signs": {sign: str(name) for sign, name in _SIGNS.items()},
    }
