"""An Anki package is a zip that holds its notes in an SQLite file."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

from game.core.lists.entries import MOST_WORDS
from game.core.lists.files import LARGEST_UNPACKED, Opened
from game.core.lists.markup import field_text
from game.core.lists.reader.records import Record, records_in
from game.core.lists.reader.roles import guess_roles
from game.core.lists.reader.table import Table
from game.core.lists.sheets import Row, SheetError
from game.core.lists.sources.archive import Archive
from game.core.lists.sources.cards import Card, as_table
from game.core.lists.sources.database import Database
from game.core.lists.wordlists import tidy_name

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ADVICE = "In Anki, export a smaller deck, without its media."
# The newest kind comes first. Beside it stands a dummy of the oldest, which says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
LONGEST_FIELD = 4000  # characters of markup that are read
WINDOW_BITS = 23  # A zstd stream says how much memory it wants. Anki's ask for 2 MB.


def read(data: bytes) -> Opened:
    with closing(Database(_collection(data), ADVICE)) as database:
        notes = list(database.rows("notes", "id", "mid", "flds"))
        if len(notes) > MOST_WORDS:
            raise SheetError(f"This is over {MOST_WORDS:,} notes, the most for a list. {ADVICE}")
        field_names, decks = _new_names(database) if "fields" in database else _old_names(database)
        deck_of = {row[0]: row[1] for row in database.rows("cards", "nid", "did")}
    by_type: dict[str, list[Row]] = defaultdict(list)
    for at, (_, note_type, fields) in enumerate(notes):
        by_type[note_type].append(Row(at, tuple(map(_text, fields.split("\x1f")))))
    tables = (Table(rows, tuple(field_names[note_type])) for note_type, rows in by_type.items())
    records = sorted(record for table in tables for record in _records(table))
    groups = [decks.get(deck_of.get(note, ""), "") for note, _, _ in notes]
    return Opened(as_table([Card(*record[1:4], groups[record.line]) for record in records]))


def _collection(data: bytes) -> bytes:
    archive = Archive(data, LARGEST_UNPACKED, ADVICE)
    name = next(name for name in COLLECTIONS if name in archive)
    [collection] = archive.read(name)
    if name != COLLECTIONS[0]:
        return collection
    options: dict[int, int] = {zstd.DecompressionParameter.window_log_max: WINDOW_BITS}
    with zstd.ZstdFile(BytesIO(collection), options=options) as file:
        # Seeking unpacks and keeps nothing, so the size is known before any memory is taken.
        if file.seek(LARGEST_UNPACKED + 1) > LARGEST_UNPACKED:
            raise archive.too_large
        file.seek(0)
        return file.read()


Names = tuple[dict[str, list[str]], dict[str, str]]  # of each note type's fields, and of each deck


def _new_names(database: Database) -> Names:
    fields = defaultdict(list)
    rows = database.rows("fields", "ntid", "ord", "name")
    for note_type, _, name in sorted(rows, key=lambda row: int(row[1])):
        fields[note_type].append(name)
    return fields, {key: _last_part(name) for key, name in database.rows("decks", "id", "name")}


def _old_names(database: Database) -> Names:
    note_types, decks = map(json.loads, next(database.rows("col", "models", "decks")))
    fields = {key: [field["name"] for field in each["flds"]] for key, each in note_types.items()}
    return fields, {key: _last_part(deck["name"]) for key, deck in decks.items()}


def _last_part(deck: str) -> str:
    return tidy_name(re.split("::|\x1f", deck)[-1])


def _text(field: str) -> str:
    return " ".join(field_text(field[:LONGEST_FIELD], is_html=True).split())


def _records(notes: Table) -> Iterator[Record]:
    """The notes of one type are a table, whose columns get their roles as in any other."""
    return records_in(notes, guess_roles(notes))
