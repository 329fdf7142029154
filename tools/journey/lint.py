"""Every fault in the book, for `words lint`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.core.words.pack import Pack
from game.vocabula.rules.journey.pages import MOST_COLUMNS, MOST_ROWS, PAGES, Page, chapter_of
from tools.journey.chapters import SPINE_LENGTHS, WORD_COUNTS
from tools.journey.files import Leaf, book_file, read_book
from tools.journey.vocabulary import Vocabulary
from tools.words.data import load_words
from tools.words.tables import Fault, place_in


def book_faults(folder: Path, pack: Pack) -> Iterator[Fault]:
    """A folder of words need not have a book."""
    if not book_file(folder).exists():
        return
    book, vocabulary = read_book(folder), Vocabulary(folder, pack, load_words())
    if [leaf.page.number for leaf in book.values()] != list(PAGES):
        yield Fault(place_in(book_file(folder)), f"needs pages 1 to {PAGES[-1]}, in order")
    spines: dict[str, int] = {}
    topics: dict[int, str] = {}
    for place, leaf in book.items():
        page = leaf.page
        causes = [*_word_faults(leaf, vocabulary), *_grid_faults(page)]
        if spines.setdefault(page.spine, page.number) != page.number:
            causes.append(f"{page.spine!r} is also the spine of page {spines[page.spine]}")
        if topics.setdefault(chapter_of(page.number), leaf.topic) != leaf.topic:
            causes.append("its topic is not its chapter's")
        yield from (Fault(place, f"page {page.number}: {cause}") for cause in causes)


def _word_faults(leaf: Leaf, vocabulary: Vocabulary) -> Iterator[str]:
    topic, page = leaf
    entry = vocabulary.pack.get(page.spine)
    if entry is None or topic not in entry.topics or len(page.spine) not in SPINE_LENGTHS:
        yield f"{page.spine!r} is not a pack word of 5-8 letters on the topic {topic!r}"
        return
    if len(page.words) not in WORD_COUNTS:
        yield f"it has {len(page.words)} words, and needs 4-9"
    for word in page.words:
        if objection := vocabulary.objection_to(word):
            yield f"{word!r} {objection}"
    for word in page.words[1:]:
        if Counter(word) - Counter(page.spine) or len(word) == len(page.spine):
            yield f"{word!r} is not a shorter word made from {page.spine!r}"
    if not 1 <= page.bonus_target <= len({*vocabulary.inside(page.spine)} - {*page.words}):
        yield "its target of bonus words cannot be met with known words"


def _grid_faults(page: Page) -> Iterator[str]:
    letters, (rows, columns) = page.letters, page.size
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        yield f"its grid is over {MOST_ROWS} rows by {MOST_COLUMNS} columns"
    if any(not each.letters.items() <= letters.items() for each in page.placements):
        yield "two words disagree where they cross"
        return
    lines = [[letters.get((row, at), " ") for at in range(columns)] for row in range(rows)]
    runs = [run for line in (*lines, *zip(*lines, strict=True)) for run in "".join(line).split()]
    if sorted(run for run in runs if len(run) > 1) != sorted(page.words):
        yield "a run of letters is not one of its words"
    reached = set(page.placements[0].letters)
    for _ in page.placements:
        touching = [each for each in page.placements if not reached.isdisjoint(each.letters)]
        reached.update(*(each.letters for each in touching))
    if reached != set(letters):
        yield "its grid is not connected"
