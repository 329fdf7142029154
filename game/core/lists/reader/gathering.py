"""From a table to the entries of a list. Nothing is left out without a reason."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from game.core.lists import entries
from game.core.lists.choices import Role
from game.core.lists.entries import LONGEST_MEANING, LONGEST_WORD, MOST_WORDS, ListWord
from game.core.lists.reader.clues import (
    PART_OF_SPEECH,
    SOUND,
    has_letters,
    is_foreign,
    word_and_aside,
)
from game.core.lists.reader.meanings import meaning_and_example, tidied
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.phrases import as_our_phrase
from game.core.lists.reader.records import Record, records_in
from game.core.lists.reader.roles import align, guess_roles
from game.core.lists.reader.source import Source
from game.core.lists.reader.spellings import spellings
from game.core.lists.reader.table import SAMPLE, Table, check_count
from game.core.lists.wordlists import tidy_name
from game.core.words import Words

_NOT_SAID = rf"{SOUND}|\b{PART_OF_SPEECH}(?!\w)|(?i:part of speech)"


class Reading(NamedTuple):
    words: tuple[ListWord, ...]
    roles: tuple[Role, ...]
    table: Table  # It holds the title, the doubts and what was left out.
    groups: Mapping[str, tuple[ListWord, ...]] = {}  # Those under no heading are under "".
    repeats: tuple[str, ...] = ()  # Within one group.
    next_best: str = ""  # The name of another layout, if this reading is in doubt or was chosen.


class _Entries:
    """Holds each word once, with all the meanings that it was given."""

    def __init__(self) -> None:
        self.entries: dict[str, ListWord] = {}
        self.lines: dict[str, int] = {}

    def add(self, entry: ListWord, line: int) -> bool:
        """Says whether the entry brought anything new."""
        key = entry.spelling
        self.lines.setdefault(key, line)
        first = self.entries.get(key)
        self.entries[key] = _merged(first, entry) if first else entry
        return self.entries[key] != first

    def words(self) -> tuple[ListWord, ...]:
        return tuple(ListWord(*map(_cut, entry)) for entry in self.entries.values())


def gather(table: Table, source: Source) -> Reading:
    roles = _roles_for(table, source)
    whole, repeats = _Entries(), []
    groups: dict[str, _Entries] = {}
    records = records_in(table, roles)
    has_examples = _end_in_examples(sample := [*islice(records, SAMPLE)])
    for record in chain(sample, records):
        found = [*_entries(record, table, source.words, has_examples=has_examples)]
        _note_the_rest(record, found, table)
        for entry in found:
            group = groups.setdefault(tidy_name(record.group), _Entries())
            if entry.spelling in group.entries:
                repeats.append(entry.written)
            whole.add(entry, record.line)
            if not group.add(entry, record.line):
                reason = f"is already on line {group.lines[entry.spelling]}"
                table.skip(record.line, entry.written, reason)
        check_count(len(whole.entries), MOST_WORDS)
    _doubt_cuts(whole, table)
    table.skipped = sorted(dict.fromkeys(table.skipped), key=lambda each: each.line)
    named = {name: held.words() for name, held in groups.items()} if any(groups) else {}
    return Reading(whole.words(), roles, table, named, tuple(repeats))


def _roles_for(table: Table, source: Source) -> tuple[Role, ...]:
    align(table)
    doubts = len(table.doubts)
    roles = guess_roles(table)
    if len(source.choices.roles) == len(roles):
        roles = source.choices.roles
        del table.doubts[doubts:]
    if "word" not in roles:
        table.doubts.insert(0, "No column is set to hold the words.")
    return roles


def _end_in_examples(records: list[Record]) -> bool:
    """If few meanings end in a sentence that uses their word, it belongs to the meaning."""
    ends = [meaning_and_example(it.word, it.meaning)[1] for it in records if it.meaning]
    return sum(map(bool, ends)) * 4 >= len(ends)


def _entries(
    record: Record, table: Table, words: Words, *, has_examples: bool
) -> Iterator[ListWord]:
    cell = as_our_phrase(record.word, words)
    for form in spellings(cell, words, has_meaning=bool(record.meaning)):
        written, aside = word_and_aside(form)
        if fault := _fault(written):
            table.lose(record.line, form or record.meaning, fault)
        elif entries.is_barred(entries.plain_form(written), words):
            table.skip(record.line, form, "is a slur or an obscenity, which no list may hold")
        elif table.is_literal:
            yield ListWord(written, tidied(record.meaning), tidied(record.example))
        else:
            cells = written, record.meaning or aside, record.example
            yield ListWord(written, *meaning_and_example(*cells, is_usual=has_examples))


def _note_the_rest(record: Record, found: list[ListWord], table: Table) -> None:
    """Shows what the cells held beyond their entries, such as an aside or a list of synonyms."""
    cells = record.word, record.meaning, record.example
    if not found or found[0] == cells:
        return
    kept = " ".join(text for entry in found for text in entry).lower()
    for cell in cells:
        said = re.sub(_NOT_SAID, " ", cell[:2000])
        tokens = re.finditer(r"[^\W\d_]{3,}", said)
        rest = [it for it in tokens if it[0].lower() not in kept and not kind_named(it[0])]
        if rest[1:] or any(is_foreign(it[0]) for it in rest):
            note = said[rest[0].start() : rest[-1].end()]
            table.skip(record.line, note, "is read as a note on its word")


def _fault(written: str) -> str:
    if not has_letters(written):
        return "has no letters" if written else "has no word beside it"
    if len(written) > LONGEST_WORD:
        return f"is too long: an entry has up to {LONGEST_WORD} characters"
    stray = entries.stray_character(written)
    return f"has “{stray}”, which no English word has" if stray else ""


def _merged(first: ListWord, again: ListWord) -> ListWord:
    meaning = first.meaning or again.meaning
    is_new = again.meaning and f"; {again.meaning};".lower() not in f"; {meaning};".lower()
    if is_new and len(meaning) <= LONGEST_MEANING:
        meaning = f"{meaning}; {again.meaning}"
    return ListWord(first.written, meaning, first.example or again.example)


def _doubt_cuts(held: _Entries, table: Table) -> None:
    long = (key for key, entry in held.entries.items() if max(map(len, entry)) > LONGEST_MEANING)
    if lines := [str(held.lines[key]) for key in long]:
        where = f"lines {', '.join(lines[:8])}" if lines[1:] else f"line {lines[0]}"
        more = " and more" if lines[8:] else ""
        table.doubts.insert(
            0, f"Meanings are cut to {LONGEST_MEANING} characters: see {where}{more}."
        )


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_MEANING else f"{text[: LONGEST_MEANING - 1]}…"
