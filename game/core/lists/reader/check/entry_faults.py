"""What can be wrong with one entry: its word is no word, or its meaning is more than a meaning."""

import re
from collections.abc import Callable, Iterator, Sequence

from game.core.lists.entries import ListWord
from game.core.lists.reader.check.faults import Fault, Finding
from game.core.lists.reader.clues import (
    PHONETIC,
    are_alike,
    is_english,
    is_one_word,
    is_term,
    most,
    uses,
)
from game.core.lists.reader.meanings import LABEL
from game.core.lists.reader.names import kind_named
from game.core.words import Words

MOST_JUDGED = 300  # Entries, taken evenly from a longer list.
_SENTENCE = re.compile(r"(?i)(?:\S+ ){4}|(?:an?|the|to|not|very) \S+ \S|.*\w(?: -+ |\. )\w")
_LEFTOVER = re.compile(
    rf"""(?x)
      \w*[^\W\d] [#@^\\]+ \w+ | \| | ^\w+\ [-–—=]\ \S+ | ^[!-~]+ (?:;[!-~]+){{2}}   # a divider
    | ^[,;:>)\]] | ^\.(?!\.) | ^[^(（]{{4,}}?[^\W\d]{{2}}\)    # the end of what stood before it
    | \{{\{{ | </?[a-z]+\ ?/?> | &\w+; | \*\* | \\[nt]          # markup
    | \w*:// | \w+\.(?:jpe?g|png|gif|mp3|wav|ogg)\b             # an address or a file
    | [.)]\ ex\b | \S{{0,20}}(?!ə){PHONETIC}\S*                     # an example's label, a sound
    """
)
_FIELDS = re.compile(r"(?:[\w ]{1,40}+: ){2}")  # As in "plural: keels origin: Norse".
_LATER_SENTENCE = re.compile(r"(?<=\W)[A-Z][a-z']*(?: [\w'’,-]+){3,40}[.!?]")
_LABEL = re.compile(
    r"(?:\w+ )?(?:examples?|synonyms|antonyms|notes?|tags|tips?|title|author|summary|updated)"
)


def in_entries(all_entries: Sequence[ListWord], words: Words) -> Iterator[Finding]:
    entries = all_entries[:: len(all_entries) // MOST_JUDGED + 1]
    for find, fault in _FAULTS.items():
        if found := {it.written: seen for it in entries if (seen := find(it, words))}:
            evidence = str(next(iter(found.values())))
            yield Finding(fault, [*found], len(found) / len(entries), evidence)


def _is_unknown(entry: ListWord, words: Words) -> bool:
    """The dictionary holds no names, so it cannot speak against a word with a capital."""
    return not entry.written.istitle() and not is_english(entry.written, words)


def _is_no_word(entry: ListWord, words: Words) -> bool:
    return _is_unknown(entry, words) and not is_english(entry.meaning, words)


def _is_foreign_word(entry: ListWord, words: Words) -> bool:
    is_named = entry.written.istitle() and not is_term(entry.meaning)
    return not (is_named or is_english(entry.written, words)) and is_english(entry.meaning, words)


def _is_reversed(entry: ListWord, words: Words) -> bool:
    if not (is_term(entry.meaning) and is_english(entry.meaning, words)):
        return False
    is_foreign = _is_foreign_word(entry, words) or re.search(r"[À-ỹ].* ", entry.written)
    return bool(is_foreign) or _is_sentence(entry._replace(meaning=""), words)


def _is_sentence(entry: ListWord, words: Words) -> bool:
    is_ours = words.has_phrase(entry.word)
    return not (entry.meaning or is_ours) and bool(_SENTENCE.match(entry.written))


def _has_lone_word(entry: ListWord, words: Words) -> bool:
    return entry.meaning.isalpha() and is_english(f"{entry.written} {entry.meaning}", words)


def _is_header(entry: ListWord, _: Words) -> bool:
    """A template such as "Word - meanings, then an example" is one too."""
    opening = re.match(r"\W*(?:(?:its|the) )?(\w*)", entry.meaning)
    kinds = {*map(kind_named, (entry.written, entry.meaning, opening[1] if opening else ""))}
    is_named = kind_named(entry.written) in ("word", "meaning", "language")
    return is_named and len(kinds - {""}) > 1


def _has_run_of_words(entry: ListWord, _: Words) -> bool:
    parts = entry.meaning.split(", ")
    return len(parts) > 7 and most(map(is_one_word, parts))


def _leftover(entry: ListWord, _: Words) -> str:
    label = LABEL.search(entry.meaning) or LABEL.search(entry.example)
    found = label or _LEFTOVER.search(entry.meaning)
    return found[0] if found else ""


def _example_in_meaning(entry: ListWord, _: Words) -> str:
    """A meaning that is told in sentences may use its word in any of them."""
    if entry.example or entry.meaning[:1].isupper():
        return ""
    return next((it for it in _LATER_SENTENCE.findall(entry.meaning) if uses(entry.word, it)), "")


def _has_pair(entry: ListWord, words: Words) -> str:
    found = re.search(r"[a-z]+ [-–—=] [a-z]+", entry.meaning)
    return found[0] if found and is_english(found[0], words) else ""


def _is_heading(entry: ListWord, _: Words) -> bool:
    return bool(re.fullmatch(r"[A-Z].* (?:Words|Vocabulary|Spellings|List|Terms)", entry.written))


def _has_fields(entry: ListWord, _: Words) -> bool:
    return bool(_FIELDS.match(entry.meaning))


def _has_code(entry: ListWord, _: Words) -> bool:
    return bool(re.fullmatch(r"\W*[\[/][^ ]+[\]/]\W*|[\d\W]+", entry.meaning))


def _is_respelt(entry: ListWord, _: Words) -> bool:
    return are_alike(entry.written, entry.meaning.partition(" ")[0], 0.7)


def _is_label(entry: ListWord, _: Words) -> bool:
    is_named = entry.written.istitle() and entry.meaning and _LABEL.fullmatch(entry.word)
    return bool(is_named) or entry.written in ("n", "v", "vi", "vt", "adj", "adv")


# Each function says whether an entry has its fault, or gives the text that shows it.
_FAULTS: dict[Callable[[ListWord, Words], bool | str], Fault] = {
    _is_no_word: Fault("and others are not in our dictionary", 1.0, 0.25, 2),
    _is_foreign_word: Fault("and others are not English, though their meanings are", 0.3, 0.5, 2),
    _is_reversed: Fault("and others may have changed places with their meanings", 0.0, 0.15, 2),
    _is_sentence: Fault("is read as an entry, but looks like a meaning or a note", 0.7),
    _has_lone_word: Fault("is read as a word and its meaning, but may be two words", 0.25, 1.0),
    _is_header: Fault("is read as an entry, but looks like the name of a column", 0.2),
    _is_label: Fault("is read as an entry, but looks like a label", 0.2),
    _is_heading: Fault("is read as an entry, but looks like a heading", 1.0),
    _has_pair: Fault("and others have what may be another entry in their meanings: {}", 0.0, 0.3),
    _has_run_of_words: Fault("has a long run of words for its meaning", 0.7, 0.5),
    _leftover: Fault("has {} left in its meaning", 0.7),
    _example_in_meaning: Fault("has {} in its meaning, which looks like an example"),
    _has_fields: Fault("has only labelled notes for its meaning"),
    _has_code: Fault("has only a number or a code for its meaning", 0.7),
    _is_respelt: Fault("and others have a form of themselves for a meaning", 0.0, 0.6, 5),
}
