"""What our own meanings must be, and which meanings may be too hard."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.core.words.deck_text import unmarked
from game.core.words.decks import DECKS
from game.core.words.definitions import MOST_SENSES, PARTS_OF_SPEECH
from game.core.words.pack import Entry, Pack
from game.core.words.stems import forms_in, giveaways
from tools.words.entry_rules import LONGEST, sentence_faults
from tools.words.frequency import uses
from tools.words.inflections import possible_inflections
from tools.words.meaning_files import FROM_THE_PACK, OwnSense, read_meanings
from tools.words.tables import Fault

HEADWORD = re.compile(r"[a-z]+([-' ][a-z]+)*")
# These only point at another word, as in "The state of being happy".
_POINTING = "a an the of to in be being state quality act fact way manner one someone person who"
POINTING_WORDS = set(_POINTING.split())
# DON'T is rightly explained by its parts, and TUESDAY as a day.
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


def hard_meanings(folder: Path) -> list[Fault]:
    """Those that use a rarer word than the one explained, the widest gap first. No fault."""
    found = []
    for word, senses in read_meanings(folder).items():
        for place, _, definition, *_ in senses:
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
        if found := _circular_through(word, sense):
            yield f"its definition is circular, through {found[0]!r}"
    yield from _sentence_faults(word, sense)
    yield from (f"{name!r} is not a deck" for name in sense.decks.split() if name not in DECKS)


def _circular_through(word: str, sense: OwnSense) -> list[str]:
    """A definition may build on a part or the base of its word, if it then explains it."""
    found = _giveaways(word, sense.definition)
    if not found or NEEDS_ITS_PARTS.fullmatch(word):
        return []
    said = {token.lower() for token in re.findall(r"\w+", sense.definition) if token not in found}
    # A sense that a deck teaches is asked as a clue, in which a part would have to be blanked.
    if sense.gap or said <= POINTING_WORDS:
        return found
    return [token for token in found if word in token.lower() or forms_in(word, token)]


def _sentence_faults(word: str, sense: OwnSense) -> Iterator[str]:
    sentences = {"example": sense.example, "second example": sense.second_example}
    for name, text in (sentences | {"gap": unmarked(sense.gap)}).items():
        if text:
            yield from (
                f"its {name} {cause}" for cause in sentence_faults(text, LONGEST["example"])
            )
            if "|" in text:
                yield f"its {name} holds a |, which parts the examples in a shard"
            if not _is_used(word, text):
                yield f"its {name} does not use the word"
    if sense.gap and (cause := _gap_fault(word, sense.gap)):
        yield f"its gap {cause}"


def _gap_fault(word: str, gap: str) -> str:
    marked = re.fullmatch(r"([^][]*)\[([^][]+)\]([^][]*)", gap)
    if not (marked and _is_used(word, marked[2])):
        return "must have the word once in square brackets"
    found = _giveaways(word, f"{marked[1]} {marked[3]}")
    return f"gives the word away, through {found[0]!r}" if found else ""


def _giveaways(word: str, text: str) -> list[str]:
    """A phrase is made of plain words, so only the whole of it gives it away."""
    return forms_in(word, text) if " " in word else giveaways(word, text)


def _is_used(word: str, example: str) -> bool:
    """A phrase may be split, and its YOUR may be anyone's."""
    if forms_in(word, example):
        return True
    if " " in word:
        parts = (part for part in word.split() if not part.startswith("your"))
        return all(_is_used(part, example) for part in parts)
    tokens = re.findall(r"[a-z]+", example.lower())
    return word in (each.base for token in tokens for each in possible_inflections(token))


@cache
def _uses(word: str) -> int:
    """Of the word or its base, in either spelling, since the counts are American."""
    spellings = {word, *(re.sub(*change, word) for change in AMERICAN_SPELLINGS.items())}
    bases = {each.base for spelling in spellings for each in possible_inflections(spelling)}
    return max(uses()[each] for each in spellings | bases)
