"""A stored list as text, for editing."""

from game.core.lists.entries import ListWord
from game.core.lists.reader.reading import packages_for, read_list
from game.core.lists.reader.table import ENTRY_COLUMNS
from game.core.words import Words


def write_list(listed: tuple[ListWord, ...], words: Words) -> str:
    """Plain lines if they read back as they are. Quoted cells under a header always do."""
    plain = "\n".join(" - ".join(filter(None, entry)) for entry in listed)
    is_simple = not any(entry.example for entry in listed) and not packages_for(plain, words)
    if is_simple and read_list(plain, words).words == listed:
        return plain
    rows = (",".join(_quoted(cell) for cell in entry) for entry in listed)
    return "\n".join([",".join(ENTRY_COLUMNS), *rows])


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if cell else ""
