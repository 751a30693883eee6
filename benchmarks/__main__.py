"""``python -m benchmarks [NAME ...]`` runs the named benchmarks, or all of them."""

from __future__ import annotations

import argparse
import pkgutil
import sys
from importlib import import_module

import benchmarks
from robotutor.i18n import use_language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*")
    asked = parser.parse_args().names
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    if unknown := sorted(set(asked) - set(found)):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    use_language("en")
    missed = 0
    for name in asked or [name for name in found if not name.startswith("_")]:
        module = import_module(f"benchmarks.{name}")
        if hasattr(module, "measure"):
            print(f"\n{name}", flush=True)
            for result in module.measure():
                print(result, flush=True)
                missed += not result.met
    sys.exit(f"\nTargets missed: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
