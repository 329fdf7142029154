"""Makes small books, Kindle files and Anki packages, in the form that their programs write."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from game.core.lists.sources.anki import zstd

STORY = (
    "The storm abated by morning, and Mr. Wren took the boat out. "
    "He steered past the cormorants with a languid hand. "
    "It was Sterling who saw the whale, and he had never been so glad."
)
STORY_WORDS = ["abate", "cormorant", "languid"]
LOOKUPS = [  # the word, its stem, its language, its sentence and its book
    ("abated", "abate", "en", "The storm abated. ", "Typhoon"),
    ("Cormorants", "Cormorants", "en", "Cormorants dived.", "Typhoon"),
    ("Häuser", "Haus", "de", "Die Häuser.", "Das Schloss"),
    ("languid", "languid", "en", "A languid wave.", "Emma"),
]
NOTES = [("quay", "where ships <b>tie&nbsp;up</b>[sound:quay.mp3]"), ("keel", "a boat’s spine")]


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def database(schema, **tables):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.create_collation("unicase", lambda left, right: (left > right) - (left < right))
        connection.executescript(schema)
        for table, rows in tables.items():
            for row in rows:
                connection.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        connection.commit()
        return connection.serialize()


def vocab_db(lookups=LOOKUPS):
    return database(
        """CREATE TABLE WORDS (id TEXT PRIMARY KEY, word TEXT, stem TEXT, lang TEXT);
        CREATE TABLE LOOKUPS (word_key TEXT, book_key TEXT, usage TEXT);
        CREATE TABLE BOOK_INFO (id TEXT PRIMARY KEY, title TEXT);""",
        WORDS=[(f"{lang}:{word}", word, stem, lang) for word, stem, lang, _, _ in lookups],
        LOOKUPS=[(f"{lang}:{word}", f"id{book}", said) for word, _, lang, said, book in lookups],
        BOOK_INFO={(f"id{book}", book) for *_, book in lookups},
    )


def _collection(schema, notes, **tables):
    return database(
        f"CREATE TABLE notes (id, mid, flds); CREATE TABLE cards (nid, did); {schema}",
        notes=[(at, 7, "\x1f".join(fields)) for at, fields in enumerate(notes)],
        cards=[(at, 3) for at in range(len(notes))],
        **tables,
    )


def _old_collection(notes, names):
    note_types = {7: {"flds": [{"name": name} for name in names]}}
    col = json.dumps(note_types), json.dumps({3: {"name": "English::Sea"}})
    return _collection("CREATE TABLE col (models, decks);", notes, col=[col])


def old_apkg(notes=NOTES, names=("Front", "Back")):
    return zipped({"collection.anki2": _old_collection(notes, names)})


def apkg(notes=NOTES, names=("Front", "Back")):
    collection = _collection(
        "CREATE TABLE fields (ntid, ord, name); CREATE TABLE decks (id, name COLLATE unicase);",
        notes,
        fields=[(7, at, name) for at, name in enumerate(names)],
        decks=[(3, "English\x1fSea")],
    )
    dummy = _old_collection([("Please update Anki", "")], names)
    return zipped({"collection.anki2": dummy, "collection.anki21b": zstd.compress(collection)})


def zstd_bomb(megabytes=500):
    return zipped({"collection.anki21b": zstd.compress(bytes(2**20)) * megabytes})


def epub(*chapters, more=()):
    """The zip and the manifest hold the chapters backwards, so only the spine gives their order."""
    numbers = range(len(chapters))
    items = (f'<item id="c{at}" href="text/part%20{at}.xhtml"/>' for at in reversed(numbers))
    spine = (f'<itemref idref="c{at}"/>' for at in numbers)
    page = (
        '<?xml version="1.0"?><html><head><title>Frontispiece</title></head><body>{}</body></html>'
    )
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles>',
            "OPS/book.opf": "<package><metadata><dc:title>At Sea</dc:title></metadata><manifest>"
            f"{''.join(items)}</manifest><spine>{''.join(spine)}</spine></package>",
            **{f"OPS/text/part {at}.xhtml": page.format(chapters[at]) for at in reversed(numbers)},
            **dict(more),
        }
    )


def clippings(*highlights):
    """Each is a book, a kind and a text."""
    form = (
        "\ufeff{} (An Author)\r\n- Your {} on page 7 | Added on Friday\r\n\r\n{}\r\n==========\r\n"
    )
    return "".join(form.format(*each) for each in highlights).encode()
