"""A deck word's wrong choices are other words of its deck that are alike only in form."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.rng import Rng
from game.core.words.deck_text import Taught
from game.core.words.definitions import Sense
from game.core.words.stems import leaks
from game.study.rules.cards import Card
from game.study.rules.decks import Choices, plain_card
from tools.study.thesaurus import Synset, Thesaurus

KEPT = 6  # for each question, which shows three of them
MOST_SYNONYMS = 12
LIKE_LENGTH = 0.3  # by how much a wrong choice may be longer or shorter than the right one
STEM = 5  # letters

_GRAMMAR = """a about all an and any are as at be being between by can do does done especially for
from has have having how in into is it its more most much not of often on one or other others out
over people person show showing so some someone something than that the their them they thing things
to too up used usually very way what when where which who with without you your yourself make"""
_COMMON = frozenset(_GRAMMAR.split())


class _Profile(NamedTuple):
    place: int
    card: Card
    form: str
    inflection: str
    synsets: set[Synset]
    stems: set[str]  # of the word, of its definitions and of its synonyms

    def is_near(self, other: "_Profile") -> bool:
        if other.card.written in self.card.similar:
            return True
        return not (self.synsets.isdisjoint(other.synsets) and self.stems.isdisjoint(other.stems))


def deck_choices(
    deck: Mapping[str, Taught], senses: Callable[[str], Sequence[Sense]], thesaurus: Thesaurus
) -> list[Choices]:
    profiles = [
        _profile(place, word, taught, senses(word), thesaurus)
        for place, (word, taught) in enumerate(deck.items())
    ]
    return [_choices(each, profiles, thesaurus) for each in profiles]


def _profile(
    place: int, word: str, taught: Taught, senses: Iterable[Sense], thesaurus: Thesaurus
) -> _Profile:
    card = plain_card(word, taught)
    # A name's capital would tell it from the other choices, or them from it.
    form = card.gap.form.lower() if card.gap and card.written == word else ""
    texts = [word, *(sense.definition for sense in senses), *thesaurus.synonyms(word)]
    tokens = set(re.findall("[a-z]+", " ".join(texts).lower())) - _COMMON
    stems = {re.sub("(ing|ed|ly|e?s|e)$", "", token)[:STEM] for token in tokens}
    inflection = _inflection(word.partition(" ")[0], form.partition(" ")[0], taught.pos)
    return _Profile(place, card, form, inflection, thesaurus.neighbourhood(word), stems)


def _inflection(word: str, form: str, pos: str) -> str:
    """Of a phrase, it is given the first word."""
    if form in ("", word):
        return form and "none"
    endings = ("ing", "s", "est", "er") if pos != "noun" else ()
    return next((ending for ending in endings if form.endswith(ending)), "past or plural")


def _choices(right: _Profile, profiles: Sequence[_Profile], thesaurus: Thesaurus) -> Choices:
    card = right.card
    peers = [each for each in profiles if each.card.pos == card.pos and each is not right]
    peers = Rng.of("choices", card.word).shuffled(peers)
    for_meaning = (
        each
        for each in peers
        if _is_alike(each.card.meaning, card.meaning)
        and not each.is_near(right)
        and not leaks(card.word, each.card.meaning)
    )
    for_gap = (
        each
        for each in peers
        if right.form
        and each.inflection == right.inflection
        and _is_alike(each.form, right.form)
        and not each.is_near(right)
        and not leaks(each.card.word, f"{card.meaning} {card.filled_gap}")
    )
    # A question shows the first letter, so the synonyms that share it are the likeliest answers.
    closest = thesaurus.synonyms(card.word)
    synonyms = sorted(
        (it for it in thesaurus.close_words(card.word) if it.isalpha() == card.word.isalpha()),
        key=lambda other: (other not in closest, other[0] != card.word[0], other),
    )
    return Choices(
        right.form,
        _unlike_each_other(for_meaning),
        _unlike_each_other(for_gap),
        synonyms[:MOST_SYNONYMS],
    )


def _unlike_each_other(candidates: Iterable[_Profile]) -> list[int]:
    """Two choices that say the same would both be plainly wrong."""
    kept: list[_Profile] = []
    for each in candidates:
        if not any(map(each.is_near, kept)):
            kept.append(each)
        if len(kept) == KEPT:
            break
    return [each.place for each in kept]


def _is_alike(wrong: str, right: str) -> bool:
    return abs(len(wrong) - len(right)) <= max(2, LIKE_LENGTH * len(right))
