"""A stored list as text, for editing."""

from game.core.lists.entries import ListWord
from game.core.lists.reader.reading import read_list
from game.core.lists.reader.table import ENTRY_COLUMNS
from game.core.words import Words


def write_list(listed: tuple[ListWord, ...], words: Words) -> str:
    """Plain lines if they read back as they are. Quoted cells under a header always do."""
    plain = "\n".join(" - ".join(filter(None, entry)) for entry in listed)
    if not any(entry.example for entry in listed) and _reads_as(plain, listed, words):
        return plain
    rows = (",".join(_quoted(cell) for cell in entry) for entry in listed)
    return "\n".join([",".join(ENTRY_COLUMNS), *rows])


def _reads_as(text: str, listed: tuple[ListWord, ...], words: Words) -> bool:
    try:
        return read_list(text, words).words == listed
    except ModuleNotFoundError:  # It looks like Markdown or YAML.
        return False


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if cell else ""
