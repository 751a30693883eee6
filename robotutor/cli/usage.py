"""Help and usage errors in the user's language: Typer's own wording is English only."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

import typer
from rich.padding import Padding
from rich.table import Table
from typer.core import TyperCommand

from robotutor.cli.console import console, say
from robotutor.cli.program import program
from robotutor.i18n import LANGUAGES, Message, Words, _, joined

HELP_OPTIONS = ["--help", "-h"]
_COMMON_OPTIONS = {
    f"--lang {'|'.join(LANGUAGES)}": _("The language of messages."),
    "--help": _("Show this help."),
}


class Command(TyperCommand):
    """A Typer command that prints its help in the user's language."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        arguments = [entry for entry in self.params if entry.param_type_name == "argument"]
        shown = [_name(entry) if entry.required else f"[{_name(entry)}]" for entry in arguments]
        rows = {_name(entry): getattr(entry, "help", None) or "" for entry in self.params}
        _show(" ".join([ctx.command_path, *shown]), self.help or "", [rows | _COMMON_OPTIONS])


def show_commands(commands: Mapping[str, Message]) -> None:
    """Print the help of ``robotutor`` itself: its commands and common options."""
    _show(
        f"{program()} {'|'.join(commands)}",
        _("A live picture book that teaches RoboQuest, Tank Battle and a first bit of Python."),
        [commands, {**_COMMON_OPTIONS, "--version": _("Show the version.")}],
    )


def unknown_command(name: str, commands: Sequence[str]) -> Message:
    """The message for a command that does not exist, with the nearest one that does."""
    problem = _("There is no command “{name}”.", name=name[:80])
    return joined([problem, *_suggestion(get_close_matches(name[:80], commands)), _see_help(None)])


def explain(error: typer.TyperException, typed: Sequence[str] = ()) -> Message:
    """A usage error as a message in the user's language.

    Typer keeps most of its error classes to itself, so they are told apart by their fields.
    """
    parameter, option = getattr(error, "param", None), getattr(error, "option_name", None)
    dashed = [word for word in typed if re.match("[–—][a-z]", word)]  # as Word makes of --
    if dashed:
        problem = [_("There is no option {name}.", name=dashed[0][:80])]
        problem += _suggestion([f"--{dashed[0][1:80]}"])
    elif parameter and not error.message:
        problem = [_("{name} is missing.", name=_name(parameter))]
    elif parameter:
        problem = [_("That value will not do for {name}.", name=_name(parameter))]
        problem += filter(None, [parameter.help])
    elif hasattr(error, "possibilities"):
        problem = [_("There is no option {name}.", name=option), *_suggestion(error.possibilities)]
    elif option:
        problem = [_("The option {name} lacks its value, or takes none.", name=option)]
    else:
        problem = [_("There are too many words. Put a name with spaces in quotes.")]
    return joined([*problem, _see_help(getattr(error, "ctx", None))])


def _suggestion(names: Sequence[str] | None) -> list[Message]:
    return [_("Did you mean “{name}”?", name=names[0])] if names else []


def _see_help(context: Any) -> Message:
    command = context.command_path if context else program()
    return _("For help, run: {command} --help", command=command)


def _name(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    return " ".join(filter(None, [*parameter.opts, parameter.metavar]))


def _show(usage: str, about: Words, tables: Iterable[Mapping[str, Words]]) -> None:
    say(_("Usage: {usage}", usage=usage), "bold")
    console().print(f"\n{about}")
    for rows in tables:
        table = Table.grid(padding=(0, 3))
        table.add_column(style="bold cyan", no_wrap=True)
        for name, words in rows.items():
            table.add_row(name, str(words))
        console().print(Padding(table, (1, 0, 0, 2), expand=False))
