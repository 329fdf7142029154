"""The entries of a list are much alike, so one that stands out may be a heading or a stray note."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.core.lists.entries import ListWord
from game.core.lists.reader.check.faults import Fault
from game.core.lists.reader.clues import PART_OF_SPEECH, is_english, is_foreign
from game.core.lists.reader.gathering import Reading
from game.core.lists.reader.lines import Line
from game.core.lists.reader.meanings import LABEL
from game.core.lists.reader.spellings import PARTICLE
from game.core.words import Words

FEWEST = 5  # A shorter list has no usual kind of entry.
RARE = 0.25  # The share of entries that may be the odd ones.
NARROWEST_PAGE = 35  # characters
IN_ORDER = 8  # So many entries do not follow the alphabet by chance.
_KIND = re.compile(r"(?:noun|(?:ad|phrasal )?verb|adjective|idiom|phrase|expression)s?")
_GRAMMAR = re.compile(rf"^{PART_OF_SPEECH}(?![a-z])\W*")
_REPEATED = Fault("and others come again and again, so may be labels", 0.5, 0.35, 2)
_LABELS = Fault("is read as an entry again and again, but looks like a label", 1.0, fewest=2)
_UNMARKED = Fault("is read as an entry, but has no number or bullet, unlike the others", 0.5)
_OUTSIDE = Fault("is read as an entry, but stands outside the table")
_RUN_ON = Fault("is read as an entry, but may be the end of the meaning above it")

Entries = Sequence[ListWord]


def odd_ones(reading: Reading, words: Words, lines: Sequence[Line]) -> dict[Fault, Sequence[str]]:
    found: dict[Fault, Sequence[str]] = {
        _REPEATED: reading.repeats,
        _LABELS: _repeated_labels(reading),
        _UNMARKED: _without(lambda line: line.is_marked, 0.2, reading, lines),
        _OUTSIDE: _without(lambda line: line.raw[0] == "|", 0.4, reading, lines),
        _RUN_ON: _below_open_lines(reading, lines),
    }
    for find, cause in _ODDITIES.items() if len(reading.words) >= FEWEST else ():
        found[Fault(cause)] = [entry.written for entry in find(reading.words, words)]
    return found


def _repeated_labels(reading: Reading) -> list[str]:
    grouped = Counter(entry.written for group in reading.groups.values() for entry in group)
    again = [*reading.repeats, *(grouped - Counter(set(grouped))).elements()]
    return [each for each in again if LABEL.fullmatch(f"{each}:")]


def _without(
    sign: Callable[[Line], bool], share: float, reading: Reading, lines: Sequence[Line]
) -> list[str]:
    """Gives the entries whose lines lack a sign, if they are no more than this share of all."""
    starts = {row.line for row in reading.table.rows}
    read = [line for line in lines if line.number in starts]
    written = {entry.written for entry in reading.words}
    few = [line for line in read if not sign(line)]
    return [it.text for it in few if it.head in written] if len(few) <= share * len(read) else []


def _below_open_lines(reading: Reading, lines: Sequence[Line]) -> list[str]:
    """Gives the entries with no meaning that follow a long line which has no stop."""
    bare = {entry.written for entry in reading.words if not entry.meaning}
    if not bare or len(bare) * 2 > len(reading.words):
        return []
    return [
        line.text
        for above, line in pairwise(lines)
        if line.text.rstrip(".") in bare and not (line.is_marked or above.ends_block)
        if above.tail and len(above.raw) >= NARROWEST_PAGE and above.text[-1].isalpha()
    ]


def _bare(entries: Entries, words: Words) -> Entries:
    return _suspects([entry for entry in entries if not entry.meaning], entries, words)


def _explained(entries: Entries, words: Words) -> Entries:
    return _suspects([entry for entry in entries if entry.meaning], entries, words)


def _suspects(few: Entries, entries: Entries, words: Words) -> Entries:
    """A plain word may lack its meaning, or be the only one to have it, and still be an entry."""
    if len(few) > RARE * len(entries):
        return []
    return [entry for entry in few if entry is entries[0] or not _is_plain(entry, words)]


def _is_plain(entry: ListWord, words: Words) -> bool:
    is_word = " " not in entry.word or words.has_phrase(entry.word)
    return is_word and entry.written.islower() and is_english(entry.word, words)


def _long(entries: Entries, words: Words) -> Entries:
    """A phrase with a meaning may be a word longer than one without."""
    phrases = [it for it in entries if " " in it.word]
    if len(phrases) > RARE * len(entries):
        return []
    return [
        entry
        for entry in phrases
        if entry.word.removeprefix("to ").count(" ") > (3 if entry.meaning else 2)
        if not words.has_phrase(entry.word)
    ]


def _in_english(entries: Entries, _: Words) -> Entries:
    """Among meanings in another script, one that begins in English may hold a second entry."""
    meanings = {it: _GRAMMAR.sub("", it.meaning) for it in entries if it.meaning}
    english = [entry for entry, meaning in meanings.items() if re.match("[a-z]{3}", meaning)]
    foreign = sum(is_foreign(meaning[:1]) for meaning in meanings.values())
    return english if foreign > len(english) else []


def _paired(entries: Entries, words: Words) -> Entries:
    """Two columns of words that lost the tab between them look like phrases."""
    is_even = all(not it.meaning and it.word.count(" ") % 2 for it in entries)
    unknown = (it for it in entries if not re.search(rf"\b(?:{PARTICLE}|an?|the)\b", it.word))
    pairs = [it for it in unknown if not words.has_phrase(it.word)] if is_even else []
    return pairs if len(pairs) > (1 - RARE) * len(entries) else []


def _title(entries: Entries, _: Words) -> Entries:
    """A first entry may say what the others are, as VERB does, or be outside their alphabet."""
    first, *following = (entry.word for entry in entries[: IN_ORDER + 1])
    is_name = _KIND.fullmatch(first) and not any(_KIND.fullmatch(it.word) for it in entries[1:])
    is_sorted = len(following) == IN_ORDER and all(a <= b for a, b in pairwise(following))
    is_outside = is_sorted and first[0] > following[1][0]
    return entries[:1] if is_outside or (is_name and not entries[0].meaning) else []


_ODDITIES: dict[Callable[[Entries, Words], Entries], str] = {
    _title: "is read as an entry, but may be a title or the name of a column",
    _bare: "has no meaning, unlike most entries, so may be a heading or a note",
    _explained: "has a meaning, unlike most entries, so may be a note or several words",
    _paired: "and the others are read as phrases, but may be words in two columns",
    _long: "is much longer than most entries, so may be a heading or a note",
    _in_english: "has a meaning that begins in English, unlike most, so may be two entries",
}
