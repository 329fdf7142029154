"""From text to the entries of a list. Nothing is left out without a reason."""

import re
from typing import NamedTuple
from unicodedata import normalize

from game.core.lists import entries
from game.core.lists.entries import LONGEST_MEANING, LONGEST_WORD, MOST_WORDS, ListWord
from game.core.lists.files import check_size
from game.core.lists.markup import html_to_text
from game.core.lists.reader.clues import PART_OF_SPEECH, has_letters, undressed
from game.core.lists.reader.exports import anki_table, json_table
from game.core.lists.reader.phrases import as_our_phrase, with_bare_phrases
from game.core.lists.reader.roles import align, entries_in, guess_roles
from game.core.lists.reader.table import Choices, Role, Table, check_count
from game.core.lists.reader.typed import typed_table
from game.core.lists.sheets import SheetError
from game.core.saves.codec import well_formed
from game.core.words import Words

_GUESS = Choices()
_UNSEEN = (
    r"\x1b\[[\d;]*m|[\0-\b\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufe0f\ufeff]"
    r"|(?<![^ -~])[\u200c\u200d]"  # Joiners belong in Persian and emoji, but not in Latin.
)
# What Excel, a chat, a programmer and a notes app put around a list.
_WRAPPING = r'(?m)^(?:"?sep=."?|```\w*|// .*|\A---\n(?:title|tags|date):(?:.*\n){1,20}?---)$'
_PLAINER = {
    r"[^\S\t\n ]": " ",
    r"   +": "  ",
    r"\*\*": "",
    r"(?<=[A-Za-z])[，、]": ",",
    r"(?<=[A-Za-z])；": ";",
    r"(?<=[A-Za-z])：": ":",
    r"(?m)(?<![,;\t])[,;\t]{9,}+$": "",  # A spreadsheet may end a row with thousands of these.
}


class Reading(NamedTuple):
    words: tuple[ListWord, ...]
    roles: tuple[Role, ...]
    table: Table  # It holds the title, the doubts and what was left out.


def read_list(text: str, words: Words, choices: Choices = _GUESS) -> Reading:
    """Raises `SheetError` past the limits, and for a format that is not read."""
    table = _table(text, words, choices)
    align(table)
    roles = guess_roles(table)
    roles = choices.roles if len(choices.roles) == len(roles) else roles
    if "word" not in roles:
        table.doubts.insert(0, "No column is set to hold the words.")
    kept: dict[str, tuple[int, ListWord]] = {}
    for line, cell, meaning, example in entries_in(table, roles):
        for form in _spellings(as_our_phrase(cell, words), meaning):
            written, aside = undressed(form)
            entry = ListWord(written, _tidy(meaning or aside), _tidy(example))
            first_line, first = kept.get(word := entries.plain_form(written), (line, None))
            reason = f"is already on line {first_line}" if first else _refusal(written, words)
            if reason:
                table.skip(line, form or meaning or example, reason)
            if first:
                kept[word] = first_line, first._replace(meaning=first.meaning or entry.meaning)
            elif not reason:
                kept[word] = line, entry
        check_count(len(kept), MOST_WORDS)
    if cut := [str(at) for at, it in kept.values() if max(map(len, it)) > LONGEST_MEANING]:
        where = f"line{'s' * (len(cut) > 1)} {', '.join(cut[:8])}{' and more' * (len(cut) > 8)}"
        table.doubts.insert(0, f"Meanings are cut to {LONGEST_MEANING} characters: see {where}.")
    table.skipped.sort(key=lambda each: each.line)
    del table.doubts[5:]
    return Reading(tuple(ListWord(*map(_cut, entry)) for _, entry in kept.values()), roles, table)


def _table(text: str, words: Words, choices: Choices) -> Table:
    check_size(len(text))
    text = normalize("NFC", well_formed(text))
    text = re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", re.sub(_UNSEEN, "", text))
    text = re.sub(_WRAPPING, lambda found: "\n" * found[0].count("\n"), text)
    if re.match(r'\s*+(?:\{|\[\s*+["{[])', text):
        return json_table(text)
    if re.match(r"(?i)\s*+<(?:!doctype|html|table|[uod]l)\b", text):
        text = html_to_text(text)
    if re.search(r"(?m)^ *- (\w+): .*\n +\w+: .*\n(?:.*\n){0,9}? *- \1: ", text[:2000]):
        raise SheetError("This is YAML. Convert it to CSV or JSON, or type one word on each line.")
    sizes = [len(full) for line in text.split("\n") if (full := line.strip(' ,;\t"|'))]
    check_count(len(sizes))
    check_count(max(sizes, default=0), MOST_WORDS * LONGEST_WORD)
    if re.match(r"\s*+#(?:separator|html|columns|notetype|deck|guid|tags)(?: column)?:", text):
        return anki_table(text)
    for pattern, plain in _PLAINER.items():
        text = re.sub(pattern, plain, text)
    return typed_table(with_bare_phrases(text, words), choices)


def _spellings(cell: str, meaning: str) -> list[str]:
    """School lists write "forward(s)" and "busy/business" for two words, and "to run" for one."""
    if parts := re.fullmatch(r"(\w{3,})\(([a-z]{1,4})\)(\w*)", cell):
        return [parts[1] + parts[3], "".join(parts.groups())]
    if re.fullmatch(r"\w[\w'’ -]{0,40}(?:/[\w'’ –-]{2,40}){1,3}(?<! )", cell):
        return [form for form in map(str.strip, cell.split("/")) if form[:1] not in "-–"]
    parts = re.fullmatch(r"(?:to|the|an|a(?! lot| few| little| bit)) (\w+)", cell)
    return [parts[1] if parts and meaning else cell]


def _refusal(written: str, words: Words) -> str:
    if not has_letters(written):
        return "has no letters" if written else "has no word beside it"
    if len(written) > LONGEST_WORD:
        return f"is too long: an entry has up to {LONGEST_WORD} characters"
    if stray := entries.stray_character(written):
        return f"has “{stray}”, which no English word has"
    is_barred = entries.is_barred(entries.plain_form(written), words)
    return "is a slur or an obscenity, which no list may hold" if is_barred else ""


def _tidy(text: str) -> str:
    """A meaning or an example without its label, its quotes, or the dash that led to it."""
    if not text:
        return ""
    sound = r"\[[^] ]*[^ -~][^] ]*\] "
    label = rf"^(?:[-–—:=] |{sound}|(?:{PART_OF_SPEECH}(?: [-–—]|:)|(?:Definition|Meaning):) )+"
    text = re.sub(label, "", " ".join(well_formed(text).split()))
    if wrapped := re.fullmatch(r'"([^"]*)"|“([^“”]*)”|\*([^*]+)\*|\'([=+@-].*)', text):
        text = wrapped[wrapped.lastindex or 0].strip()
    return "" if re.fullmatch(rf"{PART_OF_SPEECH}(?: [ABC][12])?|[-–—_?. ]*", text) else text


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_MEANING else f"{text[: LONGEST_MEANING - 1]}…"
