"""A script that runs a pack's ``start.py`` as on a laptop with no network, and watches it.

    python -I -S bare_laptop.py REPORT START [OPTION ...]

The server listens on loopback only. REPORT gets, as JSON, each try to reach or look up another
computer, all of which fail, and the file of each module that was loaded.
"""

import json
import runpy
import socket
import sys
from pathlib import Path

OUTGOING = ("socket.connect", "socket.send", "socket.gethostby", "socket.getaddr", "socket.getname")


def main():
    report, tries, create_server = Path(sys.argv[1]), [], socket.create_server

    def refuse_network(event, arguments):
        if event.startswith(OUTGOING):
            tries.append(f"{event} {arguments}")
            raise OSError("there is no network")

    def on_loopback(address, **options):
        return create_server(("127.0.0.1", address[1]), **options)

    sys.addaudithook(refuse_network)
    socket.create_server = on_loopback
    del sys.argv[:2]
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        files = {getattr(module, "__file__", None) for module in sys.modules.values()}
        loaded = sorted(files - {None, __file__})
        is_bare = bool(sys.flags.isolated and sys.flags.no_site)
        report.write_text(json.dumps({"tries": tries, "loaded": loaded, "is_bare": is_bare}))


if __name__ == "__main__":
    main()
