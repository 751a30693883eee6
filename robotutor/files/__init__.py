"""The one reader of files as people write them."""

from os import PathLike

from robotutor.files.words import closest, cyrillic, folded, latin, shown

Source = bytes | str | PathLike[str]

__all__ = ["Source", "closest", "cyrillic", "folded", "latin", "shown"]
