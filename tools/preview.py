"""Build a few pages in one language, for a quick look: then run ``robotutor book OUT``.

python -m tools.preview OUT LANGUAGE SLUG ...
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from robotutor.club.site.build import build_site
from robotutor.club.site.plan import Plan
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, speaking


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("slugs", nargs="+")
    arguments = parser.parse_args()
    plan = Plan(languages=(arguments.language,), only=tuple(arguments.slugs))
    with speaking(arguments.language):
        if unknown := sorted(set(plan.only) - {page.slug for page in plan.pages()}):
            parser.error(f"no such page: {', '.join(unknown)}")
    try:
        build_site(arguments.out, plan)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
