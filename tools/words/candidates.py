"""Would-be entries, from CSV or JSON. Nothing about them is trusted yet."""

import json
from pathlib import Path

from tools.words.pack_files import COLUMNS
from tools.words.tables import (
    FileError,
    Place,
    Record,
    column_name,
    place_in,
    read_table,
    read_text,
)


def read_candidates(path: Path) -> list[Record]:
    text = read_text(path)
    if path.suffix.lower() == ".json" or text.lstrip().startswith(("{", "[")):
        return parse_candidates(text, place_in(path).file)
    return read_table(path, COLUMNS)


def parse_candidates(text: str, source: str) -> list[Record]:
    """A list of objects, bare or under one key. A record's line is its number in the list."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise FileError(Place(source, error.lineno), f"is not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise FileError(Place(source, 1), "is JSON too deep or too large to read") from None
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list)]
        is_one_entry = "word" in map(column_name, data)
        data = [data] if is_one_entry else lists[0] if len(lists) == 1 else None
    if not isinstance(data, list):
        raise FileError(Place(source, 1), "is JSON, but not a list of entries")
    return [Record(Place(f"{source}, entry", at), _cells(item)) for at, item in enumerate(data, 1)]


def _cells(item: object) -> dict[str, str]:
    """What is not text is left out, and so is reported as missing."""
    cells = {}
    for key, value in item.items() if isinstance(item, dict) else ():
        if isinstance(value, list) and column_name(key) == "topics":
            value = " ".join(map(str, value))
        if isinstance(value, str):
            cells[column_name(key)] = value
    return cells
