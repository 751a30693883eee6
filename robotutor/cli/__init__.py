"""The ``robotutor`` command. It is the top layer, and may use any other.

Each of COMMANDS is a module here, with a ``HELP`` message and a Typer function ``run``. It imports
what is slow inside ``run``. Annotations are read late, so their help is in the chosen language.
"""

from __future__ import annotations

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from robotutor import __version__
from robotutor.cli import usage
from robotutor.cli.console import complain, say, showing_remarks
from robotutor.cli.program import program
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, _, use_language

COMMANDS = ("book", "lab", "build", "pack", "check", "print", "tournament")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old code page must not stop a command
    typed = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with showing_remarks():
            status = _run(_take_language(typed))
    except InputError as error:
        complain(str(error))
        status = 1
    except typer.TyperException as error:
        complain(str(usage.explain(error, typed)))
        status = 2
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    sys.exit(status)


def _take_language(arguments: list[str]) -> list[str]:
    """Obey ``--lang`` wherever it stands, before any help is worded, and give back the rest."""
    rest, given = [], iter(arguments)
    for argument in given:
        option, equals, code = argument.partition("=")
        if option != "--lang":
            rest.append(argument)
            continue
        try:
            use_language((code if equals else next(given, "")).lower())
        except ValueError:
            message = _("After --lang, give one of: {known}.", known=", ".join(LANGUAGES))
            raise InputError(message) from None
    return rest


def _run(arguments: list[str]) -> int:
    name = arguments[0] if arguments else "--help"
    if name == "--version":
        say(f"robotutor {__version__}")  # in here, print is the command of that name
        return 0
    if name in usage.HELP_OPTIONS:
        usage.show_commands({name: import_module(f"{__name__}.{name}").HELP for name in COMMANDS})
        return 0
    if name not in COMMANDS:
        complain(str(usage.unknown_command(name, COMMANDS)))
        return 2
    module = import_module(f"{__name__}.{name}")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    settings = {"help_option_names": usage.HELP_OPTIONS}
    app.command(name, cls=usage.Command, help=str(module.HELP), context_settings=settings)(
        module.run
    )
    command = typer.main.get_command(app)
    return command.main(arguments[1:], f"{program()} {name}", standalone_mode=False) or 0
