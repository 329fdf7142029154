"""An SQLite file from someone else. Its tables are only scanned, so the work has a bound."""

import sqlite3
from collections.abc import Iterator

from game.core.lists.sheets import SheetError

MOST_ROWS = 100_000
MOST_TEXT = 20 * 2**20  # characters, in a table
LONGEST_VALUE = 5 * 2**20
_JOURNAL_MODE = slice(18, 20)  # in the header


class Database:
    def __init__(self, data: bytes, advice: str) -> None:
        self._advice = advice
        image = bytearray(data)
        image[_JOURNAL_MODE] = b"\1\1"  # In memory, SQLite opens no file with a write-ahead log.
        self._connection = connection = sqlite3.connect(":memory:")
        connection.deserialize(image)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
        connection.text_factory = lambda text: text.decode(errors="replace")
        # Anki's tables name this order, and cannot be read without one.
        connection.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        # A view or a virtual table has no pages, and could run for ever.
        stored = connection.execute("SELECT lower(name) FROM sqlite_master WHERE rootpage > 0")
        self._tables = {name for (name,) in stored}
        connection.set_authorizer(_refuse_views)

    def __contains__(self, table: str) -> bool:
        return table in self._tables

    def close(self) -> None:
        self._connection.close()

    def rows(self, table: str, *columns: str) -> Iterator[tuple[str, ...]]:
        """Every value comes as text."""
        if table not in self:
            raise LookupError(table)
        values = ", ".join(f"ifnull(CAST({column} AS TEXT), '')" for column in columns)
        size = 0
        for count, row in enumerate(self._connection.execute(f"SELECT {values} FROM {table}")):
            size += sum(map(len, row))
            if count >= MOST_ROWS or size > MOST_TEXT:
                raise SheetError(f"This holds far more than a list can. {self._advice}")
            yield row


def _refuse_views(*request: object) -> int:
    *_, view = request
    return sqlite3.SQLITE_DENY if view else sqlite3.SQLITE_OK
