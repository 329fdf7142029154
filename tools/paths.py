"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORDS = ROOT / "words"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
