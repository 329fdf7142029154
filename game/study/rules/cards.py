"""A card holds all that is known of one word, from which its questions are made."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.core.lists.entries import ListWord, plain_form
from game.core.words.deck_text import unmarked
from game.core.words.stems import BLANK, as_clue, forms_in, mask

_ARTICLE = re.compile(rf"\b([Aa])n? (?={BLANK})")
_MARKED = re.compile(r"\[(.+?)\]")

# When a dictated word may be seen.
Shown = Literal["on request", "without a voice", "never"]


class Gap(NamedTuple):
    sentence: str  # with one `BLANK`, and nothing else that gives the word away
    form: str  # what belongs there: "abated"


class Card(NamedTuple):
    written: str
    meaning: str = ""
    example: str = ""
    pos: str = ""
    own_meaning: str = ""  # a list's or a service's, even one that is no use as a clue
    wrong_meanings: tuple[str, ...] = ()
    wrong_forms: tuple[str, ...] = ()  # other words, in the form that the gap needs
    synonyms: tuple[str, ...] = ()
    sounds_like_another: bool = False
    marked_gap: str = ""  # a deck's sentence for the gap: "At last the storm [abated]."
    similar: tuple[str, ...] = ()  # the near synonyms within its deck
    language: str = ""  # in which it is spoken. The empty tag is any English.
    capitals_count: bool = False
    shown: Shown = "on request"

    @property
    def word(self) -> str:
        return plain_form(self.written)

    @property
    def clue(self) -> str:
        """The clue is the meaning with any giveaway blanked, or "" if that leaves no letters."""
        meaning = self.meaning
        if not self.word.isalpha():  # such as THEY'RE, which is not one token
            meaning = _as_written(self.written).sub(BLANK, meaning)
        clue = as_clue(self.word, meaning)
        return clue if any(map(str.isalpha, clue)) else ""

    @property
    def gap(self) -> Gap | None:
        """Outside the decks, there is a gap only if the example has the word just once."""
        if marked := _MARKED.search(self.marked_gap):
            return _gap(self.marked_gap.replace(marked[0], BLANK), marked[1])
        forms = _as_written(self.written).findall(self.example)
        forms = forms or forms_in(self.word, self.example)
        sentence = blanked(self.written, self.example)
        if len(forms) != 1 or sentence.count(BLANK) != 1 or len(sentence.split()) < 3:
            return None
        return _gap(sentence, forms[0])

    @property
    def filled_gap(self) -> str:
        return unmarked(self.marked_gap) or self.example

    @property
    def blanked_example(self) -> str:
        """A phrase may be split or inflected past finding, but its gap is marked."""
        if " " in self.written and self.marked_gap:
            return _MARKED.sub(BLANK, self.marked_gap)
        return blanked(self.written, self.example)


Cards = Mapping[str, Card]


def _gap(sentence: str, form: str) -> Gap:
    """An "an" before the blank would tell which choices cannot be right."""
    return Gap(_ARTICLE.sub(r"\1(n) ", sentence), form)


def with_own_text(card: Card, entry: ListWord) -> Card:
    """A list's meaning replaces our example and our choices too, as they may not fit it."""
    own = Card(entry.written, entry.meaning, entry.example, own_meaning=entry.meaning)
    if own.clue:
        return own
    card = card._replace(written=entry.written, own_meaning=entry.meaning)
    if entry.example:
        return card._replace(example=entry.example, wrong_forms=(), marked_gap="")
    return card


def blanked(written: str, text: str) -> str:
    """A blank takes the place of the entry, which may be a phrase, and of any form of it."""
    return mask(plain_form(written), blanked_exactly(written, text))


def blanked_exactly(written: str, text: str) -> str:
    return _as_written(written).sub(BLANK, text)


def _as_written(written: str) -> re.Pattern[str]:
    letters = re.sub("['’]", "['’]", re.escape(written))
    return re.compile(rf"(?<!\w){letters}(?!\w)", re.IGNORECASE)
