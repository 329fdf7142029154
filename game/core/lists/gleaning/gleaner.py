"""Reads prose, and offers the words in it that a reader would not know."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from game.core.lists.entries import LONGEST_MEANING, plain_form
from game.core.lists.gleaning.pages import SLICE, is_page, page_text
from game.core.lists.gleaning.sentences import example_of, sentences
from game.core.words.vocabulary import Usage, Vocabulary

USUAL_KNOWN = 5000  # words
SHORTEST_WORD = 3
STEP = 8000  # characters, between two reports of progress

_LETTERS = r"[^\W\d_][^\W_]*+"
_TOKEN = re.compile(rf"(?<![^\W_])(?<!’){_LETTERS}(?:['’‐‑-]{_LETTERS})*+")
_TAG_OR_ADDRESS = re.compile(r"</?[a-z][^<>]*>|(?<!\S)(?=\S*?(?:://|www\.|\w@\w))\S+")


class Offer(NamedTuple):
    word: str  # in base form
    rank: int
    written: str  # as its sentence has it
    sentence: str

    @property
    def example(self) -> str:
        return example_of(self.written, self.sentence)


class Gleaner:
    """A word with a capital is a name, unless it only ever has one to begin a sentence."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._usages: dict[str, tuple[Usage, ...]] = {}  # by token, so that each is looked up once
        self._offers: dict[str, Offer] = {}
        self._names: set[str] = set()
        self.times_met: Counter[str] = Counter()

    def read(self, text: str) -> Iterator[float]:
        """Works in short steps, and after each yields the share that is done."""
        done = 0.0
        if is_page(text):
            parts = []
            for part in page_text(text):
                parts.append(part)
                yield (done := min(len(parts) * SLICE / len(text), 1) / 3)
            text = "".join(parts)
        reported = 0
        for sentence, end in sentences(text):
            self._read_sentence(sentence)
            if end - reported >= STEP:
                reported = end
                yield done + (1 - done) * end / len(text)

    def offers(self, known: int, lexicon: Container[str] = ()) -> list[Offer]:
        """They are for a reader of the `known` most used words, in the order of the text."""
        return [
            offer
            for offer in self._offers.values()
            if offer.rank > known and offer.written not in self._names
            if offer.word not in lexicon and plain_form(offer.written) not in lexicon
        ]

    def _read_sentence(self, sentence: str) -> None:
        tokens = _TOKEN.findall(_TAG_OR_ADDRESS.sub(" ", sentence))
        plain = [token for token in tokens if token.islower()]
        if sum(not self._usages_of(token) for token in plain) * 3 > len(plain) + 1:
            return  # It is in another language, or in dialect.
        for at, token in enumerate(tokens):
            if token.islower() or (at == 0 and self._is_plain_opening(tokens)):
                self._meet(token, sentence)
            else:
                self._names.add(token)

    def _is_plain_opening(self, tokens: list[str]) -> bool:
        first, second, *_ = *tokens, ""
        is_name = any(usage.is_also_name for usage in self._usages_of(first))
        return first[1:].islower() and (second.islower() or second == "I") and not is_name

    def _meet(self, token: str, sentence: str) -> None:
        for base, rank, _ in self._usages_of(token):
            self.times_met[base] += 1
            kept = self._offers.get(base)
            is_better = not kept or _faults(token, sentence) < _faults(kept.written, kept.sentence)
            if is_better and len(base) >= SHORTEST_WORD:
                self._offers[base] = Offer(base, rank, token, sentence)

    def _usages_of(self, token: str) -> tuple[Usage, ...]:
        """TO-MORROW is one word, and HALF-HEWN is two."""
        if token not in self._usages:
            word = plain_form(token).removesuffix("'s")
            joined = word.replace("-", "")
            parts = [joined] if joined in self._vocabulary else word.split("-")
            found = tuple(filter(None, map(self._vocabulary.usage, parts)))
            is_sound = len(found) == len(parts) and not _is_suffixed(found)
            self._usages[token] = found if is_sound else ()
        return self._usages[token]


def _is_suffixed(parts: tuple[Usage, ...]) -> bool:
    """The HEARTED of OPEN-HEARTED is no word alone."""
    return len(parts) > 1 and parts[-1].base.endswith("ed")


def _faults(written: str, sentence: str) -> tuple[bool, bool, bool]:
    """The best example cannot be of a name, shows the word alone, and needs no cutting."""
    return not written.islower(), "-" in written, len(sentence) > LONGEST_MEANING
