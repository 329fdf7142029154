"""From a file or pasted text to the words of a list. Nothing is left out without a reason."""

import re
from itertools import chain
from typing import NamedTuple

from game.core.lists.reader.clues import has_letters
from game.core.lists.reader.layouts import TITLE, Found, Layout, Mode, quoted
from game.core.lists.reader.lines import (
    is_part_of_speech,
    read_lines,
    undressed,
    without_part_of_speech,
)
from game.core.lists.sheets import SheetError
from game.core.lists.wordlists import LENGTHS, LONGEST_MEANING, MOST_WORDS, ListWord, tidy_name
from game.core.words.denylist import DenyList
from game.core.words.letters import fold, is_letters

LARGEST_FILE = 1024 * 1024
MOST_ENTRIES = 5 * MOST_WORDS  # lines or cells, so that a huge paste is refused without being read

_PARTICLE = r"(?:to|the|an|a(?! lot| few| little| bit))"
_LIMIT = f"A list holds up to {MOST_WORDS:,} words"
_TOO_MANY = f"{_LIMIT}, and this has more. Split it up."


class Skipped(NamedTuple):
    line: int
    reason: str  # a whole sentence, which quotes what was left out


class Reading(NamedTuple):
    title: str
    words: tuple[ListWord, ...]
    skipped: tuple[Skipped, ...]
    doubts: tuple[str, ...]


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise SheetError("This is over 1 MB, which is the most that a list can be.")


def read_list(text: str, denied: DenyList, mode: Mode = "auto") -> Reading:
    """Raises `SheetError` past the limits."""
    check_size(len(text))
    if len(re.findall(r"(?m)^[^\w\n]*+\w", text)) > MOST_ENTRIES:
        raise SheetError(f"{_LIMIT}, and this has over {MOST_ENTRIES:,} lines. Split it up.")
    long_lines = (line for line in text.split("\n") if len(line) > MOST_ENTRIES)
    if sum(len(re.findall(r"[,;\t] ?\w", line)) for line in long_lines) > MOST_ENTRIES:
        raise SheetError(_TOO_MANY)
    layout = Layout(read_lines(text), mode)
    title, skipped = "", []
    kept: dict[str, Found] = {}
    for found in chain.from_iterable(map(_spellings, layout.found())):
        written, aside = undressed(found.text)
        word, meaning = fold(written), _tidy(found.meaning or aside)
        if reason := _refusal(found, word, denied, kept):
            skipped.append(Skipped(found.line, f"{quoted(found.text or meaning)} {reason}."))
            if found.role == TITLE:
                title = tidy_name(found.text)
            elif not found.role and word in kept and not kept[word].meaning:
                kept[word] = kept[word]._replace(meaning=meaning)
        else:
            kept[word] = found._replace(meaning=meaning)
        if len(kept) > MOST_WORDS or len(skipped) > MOST_ENTRIES:
            raise SheetError(_TOO_MANY)
    words = tuple(ListWord(word, _cut(found.meaning)) for word, found in kept.items())
    return Reading(
        title,
        words,
        tuple(sorted(skipped, key=lambda each: each.line)),
        (*layout.doubts, *_cuts(kept)),
    )


def write_list(words: tuple[ListWord, ...]) -> str:
    """Text to edit. Under a header, every word and meaning reads back exactly as it is."""
    if plain := "\n".join(f"{word} - {meaning}" if meaning else word for word, meaning in words):
        reading = read_list(plain, DenyList(())) if len(plain) <= LARGEST_FILE else None
        if reading and reading.words == words and not reading.doubts:
            return plain
    cells = ((word, meaning.replace('"', '""')) for word, meaning in words)
    return "\n".join(["Word,Meaning", *(f'{word},"{meaning}"' for word, meaning in cells)])


def _spellings(found: Found) -> list[Found]:
    """School lists write "forward(s)" and "busy/business" for two words, and "to run" for one."""
    text = "" if found.role else found.text
    if parts := re.fullmatch(r"(\w{3,})\(([a-z]{1,4})\)(\w*)", text):
        texts = [parts[1] + parts[3], "".join(parts.groups())]
    elif re.fullmatch(r"\w{3,}(?:/\w{3,}){1,3}", text):
        texts = text.split("/")
    elif found.meaning and (parts := re.fullmatch(rf"{_PARTICLE} (\w+)", text)):
        texts = [parts[1]]
    else:
        return [found]
    return [found._replace(text=each) for each in texts]


def _refusal(found: Found, word: str, denied: DenyList, kept: dict[str, Found]) -> str:
    if found.role:
        return found.role
    if not found.text:
        return "has no word beside it"
    if not has_letters(word):
        return "has no letters"
    if len(word.split()) > 1:
        return "is more than one word"
    if not is_letters(word):
        stray = next(each for each in word if not is_letters(each))
        return f"has “{stray}”, and tiles have only the letters A to Z"
    if len(word) not in LENGTHS:
        bounds = f"words have {LENGTHS[0]} to {LENGTHS[-1]} letters"
        return f"is too {'short' if len(word) < LENGTHS[0] else 'long'}: {bounds}"
    if word in denied:
        return "is a word that Inkhoard does not deal"
    return f"is already on line {kept[word].line}" if word in kept else ""


def _tidy(meaning: str) -> str:
    meaning = without_part_of_speech(" ".join(meaning.split()))
    if wrapped := re.fullmatch(r'"([^"]*)"|“([^“”]*)”|\*\* (.*)|\'([=+@-].*)', meaning):
        meaning = next(inside for inside in wrapped.groups() if inside is not None).strip()
    return "" if is_part_of_speech(meaning) or not meaning.strip("-–—_?. ") else meaning


def _cut(meaning: str) -> str:
    return meaning if len(meaning) <= LONGEST_MEANING else f"{meaning[: LONGEST_MEANING - 1]}…"


def _cuts(kept: dict[str, Found]) -> list[str]:
    lines = [str(found.line) for found in kept.values() if len(found.meaning) > LONGEST_MEANING]
    where = f"line{'s' * (len(lines) > 1)} {', '.join(lines[:8])}{' and more' * (len(lines) > 8)}"
    return [f"Meanings are cut to {LONGEST_MEANING} characters: see {where}."] if lines else []
