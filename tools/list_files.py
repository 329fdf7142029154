"""Opens a file that a command names, as the lists screen opens an upload."""

import sys
from pathlib import Path

from game.core.lists.files import Opened, open_file
from game.core.lists.sheets import SheetError
from game.core.lists.sources.kinds import LARGEST_SOURCE, check_file_size, kind_of, open_source
from tools.errors import CommandError
from tools.words.data import load_vocabulary


def open_named(name: str, encoding: str = "", sheet: str = "") -> Opened:
    """`-` names standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(LARGEST_SOURCE + 1)
        check_file_size(name, len(data))
        if kind := kind_of(data):
            return open_source(kind, data, load_vocabulary() if kind.needs_vocabulary else None)
        return open_file(data, encoding, sheet)
    except OSError as error:
        raise CommandError(f"{name} cannot be read: {error.strerror}.") from None
    except SheetError as error:
        raise CommandError(f"{name}: {error}") from None
