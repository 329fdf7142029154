"""The layout of notes: a word stands out, and the lines below it say things about it."""

import re
from collections import Counter
from typing import NamedTuple

from game.core.lists.reader.clues import (
    PART_OF_SPEECH,
    PICTURES,
    is_english,
    is_one_word,
    is_term,
    reads_as_meaning,
    uses,
    word_and_aside,
)
from game.core.lists.reader.headers import LIST_NAME
from game.core.lists.reader.lines import DASH, Line, divided
from game.core.lists.reader.meanings import LABEL, tidied
from game.core.lists.reader.names import kind_named
from game.core.lists.reader.parsers.headings import is_heading, set_all_aside
from game.core.lists.reader.source import NOTE, Source
from game.core.lists.reader.table import ENTRY_COLUMNS, Table
from game.core.lists.sheets import Row

UNKNOWN = "unknown"  # The kind of a label that we know only by its coming again and again.
_LABELLED = re.compile(r"([^:：]{1,32}?)\s*(?:(?:[:：]+| [-–—] )\s*(.*))?")
_GRAMMAR = re.compile(  # As in "verb | ROO-muh-nayt" and "past tense: sailed".
    rf"{PART_OF_SPEECH} ?[|·•] ?\S+$"
    r"|(?i:3rd person|past (?:tense|participle)|plural|comparative|\w+ forms?)[\w ]{0,12}: "
)
_SENTENCE = re.compile(r"\W*[A-Z](?:[^ \"“]* ){2}(?![^\"“]*\. [\"“])")


class Field(NamedTuple):
    line: Line
    kind: str  # What its label names, or "" if it has no label.
    text: str
    style: str  # How the line is marked and indented. All the words of a text share one.


class Card(NamedTuple):
    top: Field
    body: list[Field]

    @property
    def head(self) -> Line:
        return divided(self.top.line, self.top.text, rf"{DASH}|\t|  |\|")

    @property
    def word(self) -> str:
        return word_and_aside(self.head.head)[0]

    @property
    def is_explained(self) -> bool:
        """Whether it is a heading of one word over its meaning, so that the rest are notes."""
        first = next((it for it in self.body if tidied(it.text)), None)
        if not (first and self.top.line.is_hash_heading and is_one_word(self.word)):
            return False
        is_text = reads_as_meaning(first.line.head) and not word_and_aside(first.line.head)[1]
        return first.kind == "meaning" or (self.word.islower() and is_text)


def has_cards(source: Source) -> bool:
    return not (source.header and source.header.divider != "dash") and bool(_word_style(source))


def cards_table(source: Source) -> Table | None:
    if not (style := _word_style(source.opening)):
        return None
    table = source.new_table("line")
    table.names = ENTRY_COLUMNS
    cards, outside = _cards(_fields(source.lines), style)
    if _is_under_title(cards):
        outside.append(cards.pop(0).top.line)
    set_all_aside(outside, table, source)
    if _is_first_unlike_the_rest(cards):
        table.doubt(cards[0].top.text, "is read as an entry, but may be a note")
    table.rows = _with_definitions([_row(card, table) for card in cards])
    return table


def _is_under_title(cards: list[Card]) -> bool:
    """As "Sea vocabulary" is, with nothing said about it above words that all have notes."""
    return (
        _is_first_unlike_the_rest(cards)
        and not cards[0].body
        and bool(LIST_NAME.search(cards[0].word))
    )


def _with_definitions(rows: list[Row]) -> list[Row]:
    """Where many words have only a meaning, a lone sentence is one even if it uses its word."""
    examples = [it.cells[2] for it in rows if it.cells[1]]
    if len(examples) * 4 < len(rows) or sum(map(bool, examples)) * 4 > len(examples):
        return rows
    return [it if it.cells[1] else Row(it.line, (it.cells[0], it.cells[2], "")) for it in rows]


def _is_first_unlike_the_rest(cards: list[Card]) -> bool:
    """An introduction may have a line in the style of the words, or one that shows their form."""
    if len(cards) < 3:
        return False
    is_bare = not cards[0].body and all(card.body for card in cards[1:])
    return is_bare or kind_named(cards[0].word) == "word"


def _word_style(source: Source) -> str:
    """The outermost style whose lines are words with something said about them."""
    fields = _fields(source.lines)
    for style, count in Counter(field.style for field in fields).items():
        if style and count > 1 and _are_cards(*_cards(fields, style), source):
            return style
    return ""


def _are_cards(cards: list[Card], outside: list[Line], source: Source) -> bool:
    body = [(card, field) for card in cards for field in card.body]
    is_outline = cards and cards[0].top.line.is_hash_heading
    strays = sum(not (is_outline and line.is_hash_heading) for line in outside)
    if len(cards) < 2 or len(body) < max(strays, len(cards) * 0.6):
        return False
    entries = sum(_is_entry(it, card, source) for card, it in body if not card.is_explained)
    are_words = sum(_is_word(card.word) for card in cards) >= 0.7 * len(cards)
    return are_words and entries <= len(cards) and entries * 2 <= len(body)


def _is_word(text: str) -> bool:
    return bool(re.fullmatch(r"(?!.$)[A-Za-zé][\w'’/-]*(?: [A-Za-z'’/()-]+){0,4}", text))


def _is_entry(field: Field, card: Card, source: Source) -> bool:
    """Whether a line in a card looks more like another entry than like a note on this one."""
    word = word_and_aside(field.line.head)[0]
    if field.kind or uses(card.word, word) or re.fullmatch(PART_OF_SPEECH, word):
        return False
    if field.line.divider != "dash" and re.search(r"(?: .*){2}|\.$", field.text[:200]):
        return False
    return is_term(word) and (is_english(word, source.words) or bool(field.line.tail))


def _fields(lines: list[Line]) -> list[Field]:
    splits = [_LABELLED.fullmatch(line.text) for line in lines]
    counts = Counter(split[1].lower() for split in splits if split)
    fields: list[Field] = []
    announced, opens_block = "", True
    for line, split in zip(lines, splits, strict=True):
        kind = _kind_of_label(split, counts) if split else ""
        if split and split[2] and kind == UNKNOWN and announced:  # It tells the senses apart.
            fields.append(Field(line, announced, split[2], ""))
        elif split and kind:
            fields.append(_labelled(line, kind, split[2]))
            announced = "" if split[2] else kind
        else:
            fields.append(Field(line, announced, line.text, _style(line, opens_block)))
            announced = _still_announced(announced, line)
        opens_block = _is_last_of_block(line, announced)
    return fields


def _labelled(line: Line, kind: str, text: str | None) -> Field:
    return Field(line, kind, text or "", "word" if kind == "word" else "")


def _is_last_of_block(line: Line, announced: str) -> bool:
    return line.ends_block or (line.is_marked and not announced)


def _still_announced(kind: str, line: Line) -> str:
    """A label alone on its line holds for the rest of its block."""
    return "" if line.ends_block or line.is_hash_heading else kind


def _kind_of_label(split: re.Match[str], counts: Counter[str]) -> str:
    """A label comes twice if we know it, and otherwise three times and with a colon or dash."""
    kind, count = kind_named(split[1]), counts[split[1].lower()]
    if kind and (count > 1 or _is_plain_label(split)):
        return "" if kind == "word" and not split[2] else kind
    if split[2] and re.fullmatch(PART_OF_SPEECH, split[1]):
        return ""
    return UNKNOWN if count > 2 and split[2] is not None else ""


def _is_plain_label(split: re.Match[str]) -> bool:
    return bool(LABEL.match(split[0])) and split[0][0].isupper()


def _style(line: Line, opens_block: bool) -> str:
    if line.is_marked:
        marker = line.marker.rstrip()
        marker = marker.lstrip() if line.is_hash_heading else marker
        return re.sub(rf"\d+|[{PICTURES}]+", "0", marker)
    is_word = is_term(word_and_aside(line.head)[0]) and not line.raw[0].isspace()
    return "first in its block" if is_word and opens_block else ""


def _cards(fields: list[Field], style: str) -> tuple[list[Card], list[Line]]:
    """The cards, and the lines that belong to none."""
    cards: list[Card] = []
    outside, is_open = [], False
    for field in fields:
        if _is_group_heading(field, style):
            is_open = False
        elif field.style == style or (is_open and _is_derived(field, cards[-1], style)):
            cards.append(Card(field, []))
            is_open = True
            continue
        if is_open:
            cards[-1].body.append(field)
        else:
            outside.append(field.line)
    return cards, outside


def _is_derived(field: Field, above: Card, style: str) -> bool:
    """Under "## act", "### action" and "#### interaction" are words of their own."""
    is_subheading = style[0] == "#" and field.style[:1] == "#" and field.text.isalpha()
    is_grammar = re.fullmatch(PART_OF_SPEECH, field.text) or kind_named(field.text)
    is_kin = field.text.islower() or uses(above.word, field.text)
    return is_subheading and is_kin and not is_grammar


def _is_group_heading(field: Field, style: str) -> bool:
    line = field.line
    if field.style == style:
        return line.is_hash_heading and " " in line.head and bool(LIST_NAME.search(line.head))
    if line.is_hash_heading:
        is_deeper = style[0] == "#" and line.raw.count("#", 0, 6) > style.count("#")
        return bool(field.style) and not is_deeper
    return _is_plain_heading(field)


def _is_plain_heading(field: Field) -> bool:
    line = field.line
    is_short = len(line.text) < 30 and not re.search(r"\.$|\D:$", line.text)
    return is_short and not (field.kind or line.is_marked) and is_heading(line)


def _row(card: Card, table: Table) -> Row:
    head, word = card.head, card.word
    body = [_as_note(field) for field in card.body if tidied(field.text)]
    example = _example(body, word)
    meaning = _meaning([it for it in body if it is not example], has_own=bool(tidied(head.tail)))
    if meaning and meaning.kind == UNKNOWN:
        table.doubt(meaning.line.head, "is taken for the label of the meanings")
    for field in body:
        if field not in (meaning, example):
            _leave_out(field, card, table)
    said = meaning.text.removesuffix(":") if meaning else head.tail
    return Row(head.number, (head.head, said, example.text if example else ""))


def _as_note(field: Field) -> Field:
    """A subheading, or a line of grammar, is no meaning."""
    is_note = not field.kind and (_GRAMMAR.match(field.text) or field.line.is_hash_heading)
    return field._replace(kind="other") if is_note else field


def _leave_out(field: Field, card: Card, table: Table) -> None:
    """A further sense or example is only a note, but a line like an entry may have been one."""
    line = field.line
    is_like_entry = is_term(line.head) and line.divider not in ("comma", "semicolon")
    is_note = field.kind or uses(card.word, line.head) or line.text.endswith(".")
    if is_like_entry and not (is_note or card.is_explained):
        table.lose(line.number, line.text, NOTE)
    else:
        table.skip(line.number, line.text, NOTE)


def _example(body: list[Field], word: str) -> Field | None:
    labelled = [field for field in body if field.kind == "example"]
    sentences = [
        it for it in body if not it.kind and _SENTENCE.match(it.text) and uses(word, it.text)
    ]
    sentences.sort(key=lambda it: not re.search("[.!?…]", it.text))  # A caption has no stop.
    return next(iter(labelled + sentences), None)


def _meaning(body: list[Field], *, has_own: bool) -> Field | None:
    """A labelled meaning comes first, then the one on the word's own line, then any other."""
    for kind in ("meaning",) if has_own else ("meaning", "language", "", "hint", UNKNOWN):
        if found := [field for field in body if field.kind == kind]:
            return found[0]
    return None
