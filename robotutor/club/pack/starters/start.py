"""Opens robotutor's room. The starters in the folder above run this file.

Any Python, even 2.7, must be able to read it, so that an old one can say that it is too old.
"""

import os
import subprocess
import sys

OLDEST_PYTHON = (3, 11)
NO_PYTHON = b"@no_python@"
PRESS_ENTER = b"@press_enter@"


def say(notice):  # type: (bytes) -> None
    encoding = sys.stdout.encoding or "utf-8"
    text = notice.decode("utf-8").encode(encoding, "replace")
    print(text if isinstance(text, str) else text.decode(encoding))


def start():  # type: () -> int
    is_too_old = sys.version_info < OLDEST_PYTHON
    if sys.argv[1:] == ["--check-python"]:
        return int(is_too_old)
    if is_too_old:
        say(NO_PYTHON)
        status = 1
    elif sys.flags.isolated and sys.flags.no_site:
        return open_room()
    else:  # this file was started by itself, with the user's own libraries in the way
        status = subprocess.call([sys.executable, "-I", "-S", __file__] + sys.argv[1:])  # noqa: RUF005
    if status and os.isatty(0):
        say(PRESS_ENTER)
        sys.stdin.readline()
    return status


def open_room():  # type: () -> int
    from pathlib import Path

    program = Path(__file__).absolute().parent
    sys.path.insert(0, str(program))
    sys.dont_write_bytecode = True  # it would name this user's folders, and the pack is passed on
    from robotutor.club.pack.start import main

    return main(program.parent, sys.argv[1:])


if __name__ == "__main__":
    try:
        sys.exit(start())
    except KeyboardInterrupt:
        sys.exit(0)
