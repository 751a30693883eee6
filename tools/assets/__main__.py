"""``python -m tools.assets`` redoes only the steps whose sources have changed.

With ``--notice``, it first renews the list of bundled software in NOTICE.md.
"""

import sys

from tools.assets.notices import NOTICE, notice_with_list
from tools.assets.programs import BuildError
from tools.assets.steps import build_assets, numpy_wheel

try:
    if "--notice" in sys.argv:
        NOTICE.write_text(notice_with_list(numpy_wheel()), encoding="utf-8", newline="\n")
    print(build_assets())
except BuildError as error:
    sys.exit(str(error))
