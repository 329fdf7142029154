"""The build's step: the book, with the text and the doodles that it needs, as one file."""

import re
from collections.abc import Iterator

from game.vocabula.rules.journey.book import FILE, Book, Chapter
from game.vocabula.rules.journey.pages import PAGES_A_CHAPTER
from tools.cache import Files
from tools.errors import CommandError
from tools.journey.doodles import icon_for
from tools.journey.files import read_book
from tools.journey.vocabulary import own_meanings
from tools.paths import WORDS
from tools.site.forge.icons import outline
from tools.words.pack_files import read_pack

NUMERALS = ("", " II", " III", " IV", " V", " VI")


def book_files() -> Files:
    return {f"data/{FILE}": packed_book().to_json().encode()}


def packed_book() -> Book:
    leaves, pack = list(read_book(WORDS).values()), read_pack(WORDS)
    pages = [leaf.page for leaf in leaves]
    meanings, clues = own_meanings(WORDS, pack), {each.word: each.clue for each in pack.entries}
    try:
        return Book(
            list(_chapters([leaf.topic for leaf in leaves[::PAGES_A_CHAPTER]])),
            [(page.bonus_target, page.placements) for page in pages],
            {word: meanings[word] for word in sorted({w for page in pages for w in page.words})},
            {page.spine: clues[page.spine] for page in pages},
        )
    except KeyError as word:
        raise CommandError(f"Journey uses {word}. Run: python dev.py words lint") from None


def _chapters(topics: list[str]) -> Iterator[Chapter]:
    for at, topic in enumerate(topics):
        earlier = topics[:at].count(topic)
        paths = re.findall(r' d="([^"]+)"', outline(icon_for(topic, earlier)))
        yield Chapter(topic.title() + NUMERALS[earlier], "".join(paths))
