"""A way to break each rule of Tank Battle."""

from tools.break_rules.trial import Break

BREAKS: tuple[Break, ...] = ()
