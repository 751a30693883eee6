"""``python -m tools.assets`` redoes only the steps whose sources have changed."""

import sys

from tools.assets.programs import BuildError
from tools.assets.steps import build_assets

try:
    print(build_assets())
except BuildError as error:
    sys.exit(str(error))
