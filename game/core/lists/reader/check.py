"""Judges a reading by its result alone, with the dictionary as witness. It knows no layout."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.core.lists.entries import ListWord
from game.core.lists.reader import clues
from game.core.lists.reader.clues import is_english
from game.core.lists.reader.gathering import Reading
from game.core.lists.reader.lines import Line
from game.core.lists.reader.meanings import LABEL
from game.core.lists.reader.odd_ones import odd_ones
from game.core.lists.reader.table import quoted
from game.core.words import Words

MOST_JUDGED = 300  # Entries, taken evenly from a longer list.
NO_WORDS = 9.0  # The cost of a reading that finds none.
_SENTENCE = re.compile(r"(?i)(?:\S+ ){4}|(?:an?|the|to|not|very) \S+ \S|.*\w(?: -+ |\. )\w")
_TOKEN = re.compile(r"[A-Za-z]{3,}|\w{3,}")
_LEFTOVER = re.compile(r"\w[#@^\\]+\w|\||\{\{|://|[.)] ex\b|</\w+>|^\w+ [-–—=] \S|^\S+(?:;\S+){2}")
_FIELDS = re.compile(r"(?:[\w ]{1,40}+: ){2}")  # As in "plural: keels origin: Norse".
_LABEL = re.compile(
    r"(?:\w+ )?(?:examples?|synonyms|antonyms|notes?|tags|tips?|title|author|summary|updated)"
)


class Fault(NamedTuple):
    weight: float  # What it costs a reading in which every entry has it.
    tolerated: float  # The share of entries that may have it before that is a doubt.
    cause: str  # It reads on from an example.
    fewest: int = 2  # A doubt takes this many words, as one odd word says little of a reading.


class Finding(NamedTuple):
    fault: Fault
    texts: Sequence[str]
    share: float

    @property
    def cost(self) -> float:
        return self.fault.weight * self.share

    @property
    def is_serious(self) -> bool:
        size = len(re.findall(r"\w+", " ".join(self.texts[: self.fault.fewest])))
        return self.share > self.fault.tolerated and size >= self.fault.fewest

    @property
    def doubt(self) -> str:
        return f"{quoted(self.texts[0])} {self.fault.cause}."


class Verdict(NamedTuple):
    cost: float  # It is 0 for a flawless reading, and about 1 for one in which nothing is right.
    findings: list[Finding]  # The costliest comes first.

    @property
    def doubts(self) -> list[str]:
        """An entry with several faults is named once, for the worst."""
        worst: dict[str, str] = {}
        for each in filter(lambda it: it.is_serious, self.findings):
            worst.setdefault(each.texts[0], each.doubt)
        return [*worst.values()]


def _is_unknown(entry: ListWord, words: Words) -> bool:
    """The dictionary holds no names, so it cannot speak against a word with a capital."""
    return not entry.written.istitle() and not is_english(entry.written, words)


def _is_no_word(entry: ListWord, words: Words) -> bool:
    return _is_unknown(entry, words) and not is_english(entry.meaning, words)


def _is_foreign_word(entry: ListWord, words: Words) -> bool:
    is_named = entry.written.istitle() and not clues.is_term(entry.meaning)
    return not (is_named or is_english(entry.written, words)) and is_english(entry.meaning, words)


def _is_sentence(entry: ListWord, words: Words) -> bool:
    is_ours = words.has_phrase(entry.word)
    return not (entry.meaning or is_ours) and bool(_SENTENCE.match(entry.written))


def _has_lone_word(entry: ListWord, words: Words) -> bool:
    return entry.meaning.isalpha() and is_english(f"{entry.written} {entry.meaning}", words)


def _is_header(entry: ListWord, _: Words) -> bool:
    """A template such as "Word - meanings, then an example" is one too."""
    opening = re.match(r"\W*(?:(?:its|the) )?(\w*)", entry.meaning)
    kinds = {*map(clues.kind_named, (entry.written, entry.meaning, opening[1] if opening else ""))}
    is_named = clues.kind_named(entry.written) in ("word", "meaning", "language")
    return is_named and len(kinds - {""}) > 1


def _has_run_of_words(entry: ListWord, _: Words) -> bool:
    parts = entry.meaning.split(", ")
    return len(parts) > 7 and clues.most(map(clues.is_one_word, parts))


def _has_leftover(entry: ListWord, _: Words) -> bool:
    has_label = LABEL.search(entry.meaning) or LABEL.search(entry.example)
    return bool(has_label or _LEFTOVER.search(entry.meaning))


def _has_fields(entry: ListWord, _: Words) -> bool:
    return bool(_FIELDS.match(entry.meaning))


def _has_code(entry: ListWord, _: Words) -> bool:
    return bool(re.fullmatch(r"\W*[\[/][^ ]+[\]/]\W*|[\d\W]+", entry.meaning))


def _is_respelt(entry: ListWord, _: Words) -> bool:
    return clues.are_alike(entry.written, entry.meaning.partition(" ")[0], 0.7)


def _is_label(entry: ListWord, _: Words) -> bool:
    is_named = entry.written.istitle() and entry.meaning and _LABEL.fullmatch(entry.word)
    return bool(is_named) or entry.written in ("n", "v", "vi", "vt", "adj", "adv")


_IN_ENTRIES: dict[Fault, Callable[[ListWord, Words], bool]] = {
    Fault(1.0, 0.25, "and others are not in our dictionary"): _is_no_word,
    Fault(0.3, 0.5, "and others are not English, though their meanings are"): _is_foreign_word,
    Fault(0.7, 0.01, "is read as an entry, but looks like a meaning or a note", 1): _is_sentence,
    Fault(0.25, 1.0, "is read as a word and its meaning, but may be two words"): _has_lone_word,
    Fault(0.2, 0.0, "is read as an entry, but looks like the name of a column", 1): _is_header,
    Fault(0.7, 0.5, "has a long run of words for its meaning", 1): _has_run_of_words,
    Fault(0.7, 0.1, "has a label, a divider or a code left in its meaning", 1): _has_leftover,
    Fault(0.0, 0.0, "has only labelled notes for its meaning", 1): _has_fields,
    Fault(0.7, 0.0, "has only a number or a code for its meaning", 1): _has_code,
    Fault(0.2, 0.0, "is read as an entry, but looks like a label", 1): _is_label,
    Fault(0.0, 0.6, "and others have a form of themselves for a meaning", 5): _is_respelt,
}
_REPEATED = Fault(0.5, 0.35, "and others come again and again, so may be labels")
_LABELS = Fault(1.0, 0.0, "is read as an entry again and again, but looks like a label")
_APART = Fault(0.5, 0.0, "is read as an entry, but is set out unlike the others", 1)
_LOST = Fault(1.0, 0.0, "is among what could not be read as any entry")
_UNEXPLAINED = Fault(0.5, 0.0, "is left with no meaning, though its line seems to give one", 1)
_ODD = Fault(0.0, 0.0, "is read as an entry, but is unlike the others", 1)


def judge(reading: Reading, words: Words, lines: list[Line]) -> Verdict:
    """Whatever is in `lines` must be found somewhere in the reading."""
    findings = [*_in_entries(reading, words), *_in_whole(reading, words, lines)]
    findings.sort(key=lambda each: -each.cost)
    return Verdict(sum(each.cost for each in findings) if reading.words else NO_WORDS, findings)


def _in_entries(reading: Reading, words: Words) -> Iterator[Finding]:
    entries = reading.words[:: len(reading.words) // MOST_JUDGED + 1]
    for fault, has_fault in _IN_ENTRIES.items():
        if found := [entry.written for entry in entries if has_fault(entry, words)]:
            yield Finding(fault, found, len(found) / len(entries))


def _in_whole(reading: Reading, words: Words, lines: list[Line]) -> Iterator[Finding]:
    found: dict[Fault, Sequence[str]] = {
        _REPEATED: reading.repeats,
        _LABELS: _repeated_labels(reading),
        _LOST: [*reading.table.lost, *_untouched(reading, lines)],
        _UNEXPLAINED: _unexplained(reading),
        _APART: _set_apart(reading, lines),
        _ODD: odd_ones(reading.words, words),
    }
    for fault, texts in found.items():
        if texts:
            yield Finding(fault, texts, len(texts) / (len(texts) + len(reading.words)))


def _repeated_labels(reading: Reading) -> list[str]:
    grouped = Counter(entry.written for group in reading.groups.values() for entry in group)
    again = [*reading.repeats, *(grouped - Counter(set(grouped))).elements()]
    return [each for each in again if LABEL.fullmatch(f"{each}:")]


def _set_apart(reading: Reading, lines: list[Line]) -> list[str]:
    """The few entries without a number or a bullet, where all the others have one."""
    starts = {row.line for row in reading.table.rows}
    read = [line for line in lines if line.number in starts]
    written = {entry.written for entry in reading.words}
    few = [line for line in read if not line.is_marked]
    return [it.text for it in few if it.head in written] if len(few) * 5 <= len(read) else []


def _unexplained(reading: Reading) -> list[str]:
    """Text in another script, beside a word, is nearly always its meaning."""
    bare = {entry.written for entry in reading.words if not (entry.meaning or entry.example)}
    columns = [at for at, role in enumerate(reading.roles) if role == "group"]
    rows = (
        [it for at, it in enumerate(row.cells) if at not in columns]
        for row in reading.table.rows[:MOST_JUDGED]
    )
    return [cell for row in rows if any(map(clues.is_foreign, row)) for cell in row if cell in bare]


def _untouched(reading: Reading, lines: list[Line]) -> list[str]:
    """The lines of which nothing is in the table, though no reason says why."""
    table = reading.table
    cells = " ".join(" ".join(row.cells) for row in table.rows)
    taken, explained = {*_TOKEN.findall(cells)}, {each.line for each in table.skipped}
    others = (line.text for line in lines if line.number not in explained)
    return [text for text in others if _is_content(text) and taken.isdisjoint(_TOKEN.findall(text))]


def _is_content(text: str) -> bool:
    is_label = text.endswith((":", "：")) or clues.kind_named(re.split("[:：]", text)[0])
    is_grammar = re.fullmatch(clues.PART_OF_SPEECH, text)
    return bool(re.search(r"[^\W\d]{3}", text)) and not (is_label or is_grammar)
