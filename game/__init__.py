"""Everything that runs in the browser."""

import sys

from game.moved import Forwarder

sys.meta_path.append(Forwarder())
