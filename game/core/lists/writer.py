"""A stored list as text, for editing."""

from game.core.lists.entries import ListWord
from game.core.lists.reader.headings import EDITED_HEADER
from game.core.lists.reader.reading import read_list
from game.core.words import Words


def write_list(listed: tuple[ListWord, ...], words: Words) -> str:
    """Plain lines if they read back as they are. Quoted cells under a header always do."""
    if not any(entry.example for entry in listed):
        plain = "\n".join(" - ".join(filter(None, entry)) for entry in listed)
        reading = read_list(plain, words)
        if reading.words == listed and not reading.table.doubts:
            return plain
    rows = (",".join(_quoted(cell) for cell in entry) for entry in listed)
    return "\n".join([",".join(EDITED_HEADER), *rows])


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if cell else ""
