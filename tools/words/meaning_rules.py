"""What our own meanings and the decks must be, and which meanings may be too hard."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.core.words.decks import DECKS
from game.core.words.definitions import MOST_SENSES, PARTS_OF_SPEECH
from game.core.words.pack import Entry, Pack
from game.core.words.stems import forms_in, giveaways
from tools.words.entry_rules import LONGEST, sentence_faults
from tools.words.frequency import uses
from tools.words.inflections import possible_inflections
from tools.words.meaning_files import (
    FROM_THE_PACK,
    OwnSense,
    deck_paths,
    placed_deck_words,
    read_meanings,
)
from tools.words.tables import Fault, place_in

HEADWORD = re.compile(r"[a-z]+([-' ][a-z]+)*")
NEEDS_ITS_PARTS = re.compile(r"\w+'\w+|(tues|wednes|thurs|satur)day")
EASY_USES = 250  # a word used so often (five times in a million) is never called hard
AMERICAN_SPELLINGS = {"our": "or", "is(?=e|ing|at)": "iz", "tre": "ter", "ence": "ense", "ll": "l"}


def meaning_faults(folder: Path, pack: Pack) -> Iterator[Fault]:
    meanings = read_meanings(folder)
    for word, senses in meanings.items():
        entry = pack.get(word)
        for sense in senses:
            for cause in _sense_faults(word, sense, entry):
                yield Fault(sense.place, f"{word!r}: {cause}")
        unplaced = entry is not None and all(each.definition != FROM_THE_PACK for each in senses)
        if len(senses) + unplaced > MOST_SENSES:
            yield Fault(senses[-1].place, f"{word!r}: has more than {MOST_SENSES} senses")
    for deck_id, path in deck_paths(folder).items():
        yield from _deck_faults(path, DECKS[deck_id].size, meanings, pack)


def hard_meanings(folder: Path) -> list[Fault]:
    """Those that use a rarer word than the one explained, the widest gap first. No fault."""
    found = []
    for word, senses in read_meanings(folder).items():
        for place, _, definition, _ in senses:
            # A capital within the sentence marks a name, and a name has no simpler word.
            tokens = re.findall(r"\b[a-z]+\b", definition[:1].lower() + definition[1:])
            rarest = min(tokens, key=_uses, default=word)
            if _uses(rarest) < min(_uses(word), EASY_USES):
                cause = f"{word!r} is explained with the rarer word {rarest!r}"
                found.append(((_uses(rarest) + 1) / _uses(word), Fault(place, cause)))
    return [fault for _, fault in sorted(found)]


def _sense_faults(word: str, sense: OwnSense, entry: Entry | None) -> Iterator[str]:
    if not HEADWORD.fullmatch(word):
        yield "is not written in the letters a-z"
    if sense.pos not in PARTS_OF_SPEECH.values():
        known = ", ".join(PARTS_OF_SPEECH.values())
        yield f"has the part of speech {sense.pos!r}, not one of {known}"
    if sense.definition == FROM_THE_PACK:
        if not (entry and entry.pos == sense.pos):
            yield f"is not in the pack as a {sense.pos}"
    elif not sense.definition:
        yield "has no definition"
    else:
        faults = sentence_faults(sense.definition, LONGEST["definition"])
        yield from (f"its definition {fault}" for fault in faults)
        # DON'T is rightly explained by its parts, and TUESDAY as a day.
        if not NEEDS_ITS_PARTS.fullmatch(word) and (found := giveaways(word, sense.definition)):
            yield f"its definition is circular, through {found[0]!r}"
    if sense.example:
        faults = sentence_faults(sense.example, LONGEST["example"])
        yield from (f"its example {fault}" for fault in faults)
        if not _is_used(word, sense.example):
            yield "its example does not use the word"


def _deck_faults(
    path: Path, size: int, meanings: dict[str, list[OwnSense]], pack: Pack
) -> Iterator[Fault]:
    lines: dict[str, int] = {}
    for place, word in placed_deck_words(path):
        first = meanings[word][0] if word in meanings else None
        is_from_pack = pack.get(word) and (not first or first.definition == FROM_THE_PACK)
        if not (is_from_pack or (first and first.example)):
            lacks = "no example and no meaning" if first is None else "no example"
            yield Fault(place, f"{word!r} has {lacks}")
        if word in lines:
            yield Fault(place, f"{word!r} is a duplicate of line {lines[word]}")
        lines.setdefault(word, place.line)
    if len(lines) != size:
        cause = f"has {len(lines)} words, and its label in game/core/words/decks.py says {size}"
        yield Fault(place_in(path), cause)


def _is_used(word: str, example: str) -> bool:
    tokens = re.findall(r"[a-z]+", example.lower())
    bases = (each.base for token in tokens for each in possible_inflections(token))
    return bool(forms_in(word, example)) or word in bases


@cache
def _uses(word: str) -> int:
    """Of the word or its base, in either spelling, since the counts are American."""
    spellings = {word, *(re.sub(*change, word) for change in AMERICAN_SPELLINGS.items())}
    bases = {each.base for spelling in spellings for each in possible_inflections(spelling)}
    return max(uses()[each] for each in spellings | bases)
