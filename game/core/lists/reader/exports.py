"""Tables from what programs write: JSON, and Anki's text export."""

import json
import re
from collections.abc import Iterable

from game.core.lists.markup import field_text
from game.core.lists.reader.clues import kind_named, most
from game.core.lists.reader.table import DELIMITERS, MOST_COLUMNS, Table, check_count
from game.core.lists.sheets import Row, SheetError, read_rows, trimmed

_GROUP = r"(?i).*\d.*|\w*(?:words|list|terms)|vocab\w*|data|items|cards|entries|easy|medium|hard"


def json_table(text: str) -> Table:
    """A row's line is its number in the list."""
    try:
        items = _items(json.loads(text, parse_int=lambda _: None, strict=False))
        keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
        names = tuple(sorted(keys, key=lambda key: kind_named(key) != "word"))[:MOST_COLUMNS]
        rows = [map(item.get, names) if isinstance(item, dict) else item for item in items]
        return Table([Row(at, trimmed(map(_cell, row))) for at, row in enumerate(rows, 1)], names)
    except json.JSONDecodeError as error:
        raise SheetError(f"This JSON has a fault on line {error.lineno}: {error.msg}.") from None
    except RecursionError:
        raise SheetError("This JSON is nested too deeply to read.") from None


def _items(data: object, *, is_listed: bool = False) -> list[dict[str, object] | list[object]]:
    """The entries, which may be under a key, grouped by week, or keyed by their words."""
    if not isinstance(data, list | dict):
        return [[data]]
    check_count(len(data))
    if isinstance(data, list):
        return [data] if is_listed else [it for each in data for it in _items(each, is_listed=True)]
    is_entry = any(kind_named(key) == "word" and type(data[key]) is str for key in data)
    if is_entry and (is_listed or most(map(kind_named, data))):
        return [data]
    groups = [value for key, value in data.items() if _is_group(key, value)]
    if groups or (is_listed and len(data) > 1):
        return [item for group in groups for item in _items(group)] or [data]
    fields = (it if isinstance(it, dict) else {"meaning": it} for it in data.values())
    return [each | {"word": key} for key, each in zip(data, fields, strict=True)]


def _is_group(key: str, value: object) -> bool:
    first = value[0] if isinstance(value, list) and value else value
    holds_entries = isinstance(first, dict) and "word" in map(kind_named, first)
    holds_entries |= (
        isinstance(value, list) and len(value) > 7 and most(" " not in str(it) for it in value)
    )
    return holds_entries or bool(isinstance(value, list | dict) and re.fullmatch(_GROUP, key[:80]))


def _cell(value: object) -> str:
    if isinstance(value, dict):  # One sense among several.
        value = [each for key, each in value.items() if kind_named(key) == "meaning"]
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    return "" if value is None else field_text(str(value))


def anki_table(text: str) -> Table:
    """The `#` lines give the separator, and the columns that are Anki's own."""
    headers = dict(re.findall(r"(?m)^#([a-z ]+):(.*)", text))
    separators = DELIMITERS | {"pipe": "|", "colon": ":", "space": " ", ",": ",", ";": ";"}
    delimiter = separators.get(headers.get("separator", "").strip().lower(), "\t")
    own = {value.strip() for key, value in headers.items() if key.endswith(" column")}

    def fields(cells: Iterable[str]) -> tuple[str, ...]:
        kept = (cell for at, cell in enumerate(cells, 1) if str(at) not in own)
        return trimmed(field_text(cell, is_html=headers.get("html") != "false") for cell in kept)

    lines = ["" if re.match("#[a-z ]+:", line) else line for line in text.split("\n")]
    rows = [Row(row.line, fields(row.cells)) for row in read_rows(lines, delimiter) if row.cells]
    return Table(rows, fields(headers.get("columns", "").split(delimiter)))
