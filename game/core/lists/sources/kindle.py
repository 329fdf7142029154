"""A Kindle's `vocab.db` holds each word that was looked up, with its sentence and its book."""

from contextlib import closing

from game.core.lists.files import Opened
from game.core.lists.gleaning.sentences import example_of, tidy
from game.core.lists.sheets import SheetError
from game.core.lists.sources.cards import Card, as_table, base_form, newest
from game.core.lists.sources.database import Database
from game.core.lists.wordlists import tidy_name
from game.core.words.vocabulary import Vocabulary

ADVICE = "Delete some books in the Kindle’s Vocabulary Builder."


def read(data: bytes, vocabulary: Vocabulary) -> Opened:
    with closing(Database(data, ADVICE)) as database:
        if "words" not in database or "lookups" not in database:
            raise SheetError("This is a database, but no Kindle’s vocab.db. Export it as CSV.")
        titles = {key: tidy_name(it) for key, it in database.rows("book_info", "id", "title")}
        lookups: dict[str, tuple[str, str]] = {}
        for key, book, sentence in database.rows("lookups", "word_key", "book_key", "usage"):
            lookups.setdefault(key, (sentence, titles.get(book, "")))
        words = list(database.rows("words", "id", "word", "stem", "lang"))
    english = [row[:3] for row in words if row[3].lower()[:2] in ("en", "")]
    cards: dict[str, Card] = {}
    for key, written, stem in english:
        sentence, title = lookups.pop(key, ("", ""))
        word = base_form(tidy(stem or written), vocabulary)
        cards.setdefault(word, Card(word, "", example_of(written, tidy(sentence)), title))
    kept, doubts = newest(list(cards.values()))
    if others := len(words) - len(english):
        doubts += (f"Words in other languages are left out: {others:,}.",)
    return Opened(as_table(kept), doubts=doubts)
