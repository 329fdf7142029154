"""Gleaning a text of 200,000 words against one of 20,000, in each form, on CPython."""

import textwrap
import time
from collections.abc import Callable
from itertools import cycle, islice
from statistics import median

from game.core.lists.gleaning.prose import is_prose
from tools.bench.figures import Figure
from tools.glean import glean
from tools.words.data import load_deck, load_vocabulary

SMALL, LARGE = 20_000, 200_000  # words
PARAGRAPH = 100  # words

FORMS: dict[str, Callable[[list[str]], str]] = {
    "plain text": lambda paragraphs: "\n\n".join(map(textwrap.fill, paragraphs)),
    "HTML, as in an EPUB": lambda paragraphs: "".join(f"<p>{each}</p>\n" for each in paragraphs),
    "one line with no stops": lambda paragraphs: " ".join(paragraphs).replace(".", ""),
}


def measure(runs: int) -> list[Figure]:
    load_vocabulary().usage("the")  # Its index is built once, whatever the text.

    def ms(write: Callable[[list[str]], str], size: int) -> float:
        text = write(_paragraphs(size))
        return median(_ms_to_glean(text) for _ in range(runs))

    return [
        Figure(name, ms(write, LARGE), "ms", ms(write, SMALL), f"at {SMALL:,}", 15)
        for name, write in FORMS.items()
    ]


def _paragraphs(size: int) -> list[str]:
    """The text is the examples of our decks, over and over."""
    senses = (sense for deck in ("exam", "everyday") for sense in load_deck(deck).values())
    words = cycle(" ".join(sense.example for sense in senses).split())
    return [" ".join(islice(words, PARAGRAPH)) for _ in range(size // PARAGRAPH)]


def _ms_to_glean(text: str) -> float:
    start = time.process_time()
    is_prose(text)
    glean(text)
    return 1000 * (time.process_time() - start)
