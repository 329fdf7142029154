"""What can be told from one line alone: its bullet or number, and what divides it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.core.saves import codec

LONGEST_QUOTED_CELL = 12  # lines
DELIMITERS = (",", ";", "\t", "|", "  ")
DASH, COLON = "-", ":"

_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufe0f\ufeff"))
_WIDE = str.maketrans("，；：、\x0b\x0c\x85\u2028\u2029", ",;:,\n\n\n\n\n")
_RULES = ' \t,;|"-–—_=*~:.+'  # all that an empty row or a ruled line holds
_BULLETS = "•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑★☆❖◆\uf0a7\uf0b7\uf0d8\uf0fc"
_PICTURES = "\u2460-\u24ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d"  # emoji, ①
_NUMBER = r"(?:[(\[#]?\d{1,4}(?:\.\d{1,2})?[a-z]?[.):\]]{1,2}|#\d{1,4})"
_MARKER = (
    rf"(?:[{_BULLETS}]|[{_PICTURES}]+|\d\u20e3|[-–—+>](?!-)"
    rf"|\*(?=\s)|\*(?![^*]*\*)|\[[ xX]?\]|o\t|{_NUMBER}"
    r"|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s)"
    r"""|"?\d[\d./-]*"? ?[,;\t|]|\d+ [-–—])[\s,;|]*"""
)
_BARE_NUMBER = r"\d{1,4}(?:\s+|[-–—])"  # also how "100 years" begins, so it takes a run of them
_PART_OF_SPEECH = (
    r"(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|noun|verb|adjective|adverb|preposition"
    r"|conjunction|pronoun|interjection)\.?"
)
_DIVIDER = (
    r"(?P<dash>-+>|=>|[–—―→=…]|--+|\.{3,}|(?<=\s)[-−‐‑~]|[-−‐‑](?=\s)"
    r"|(?<=[a-z]) (?=[\u0370-\u1cff\u3040-\ud7a3])"  # a meaning in another script
    r"|(?<=\w{3}) means (?!of )"
    r"|(?<=[)\]]) (?=\w)|(?<=\w) (?=(?:n|v|adj|adv)\. \w))"
    r"|(?P<colon>:(?!//)-?|(?:(?<=words)|(?<=spellings)) are (?=\w+,))"
    r"|(?P<delimiter>[,;|]|(?<!\s)(?=\s*\t|  )\s++(?![-–—=:]\s|[,;|]))"
)


class Line(NamedTuple):
    number: int
    raw: str
    text: str  # without its bullet or number
    is_marked: bool
    ends_block: bool  # an empty or ruled line follows
    divider: str  # the first on the line: DASH, COLON, one of DELIMITERS, or ""
    head: str  # what stands before the divider
    tail: str

    @property
    def is_pair(self) -> bool:
        return self.divider in (DASH, COLON)

    @property
    def is_row(self) -> bool:
        return self.divider in DELIMITERS


def read_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    found = list(_whole_lines(_plain(text).split("\n")))
    is_numbered = sum(bool(re.match(rf"\s*{_BARE_NUMBER}", raw)) for _, raw in found) > 1
    markers = re.compile(f"(?:{_MARKER}{f'|{_BARE_NUMBER}' * is_numbered}){{0,3}}")
    blank = [_is_blank(raw) for _, raw in found] + [False]
    return [
        _line(number, raw, markers, ends_block=blank[at + 1])
        for at, (number, raw) in enumerate(found)
        if not blank[at]
    ]


def divided(line: Line, text: str) -> Line:
    """The line, as if it held only this text."""
    # What is quoted or bracketed cannot divide a line.
    hidden = re.sub(
        r'(?<=\()[^()]{1,80}(?=\))|"[^"]*"', lambda inside: "x" * len(inside[0]), text[:400]
    )
    # "cat, dog - pets" is not the word CAT with the meaning "dog - pets".
    several = re.match(r"(?:\w+, )+\w+\.?(?= [-–—] )", hidden)
    found = re.compile(_DIVIDER).search(hidden, several.end() if several else 0)
    if found and "\t" in hidden[found.end() :] and len(hidden[: found.start()].split()) > 1:
        found = re.search(r"\t", hidden)  # the first divider was prose, in a column before the word
    if not found:
        return line._replace(text=text, divider="", head=text, tail="")
    delimiter = found[0].strip() or ("\t" if "\t" in found[0] else "  ")
    divider = {"dash": DASH, "colon": COLON}.get(found.lastgroup or "", delimiter)
    head, tail = text[: found.start()].strip(), text[found.end() :].strip()
    if divider == DASH and re.match(r"[-–—:] ", tail):
        tail = tail[2:]
    return line._replace(text=text, divider=divider, head=head, tail=tail)


def split_cells(text: str, delimiter: str, *, keep_prose: bool = False) -> list[str]:
    """With `keep_prose`, in "cat,a small, furry pet" only the comma with no space divides."""
    mark = "  +" if delimiter == "  " else re.escape(delimiter)
    if keep_prose and is_tight(text, delimiter):
        mark += r'(?! [^"])(?!(?<=\d.)\d{3}\b)'
    cell = re.compile(rf'(?: *+"((?:[^"]|"")*+)" *?|(.*?))({mark}|\Z)', re.DOTALL)
    cells = []
    for found in cell.finditer(text):
        cells.append((found[2] if found[1] is None else found[1].replace('""', '"')).strip())
        if not found[3]:
            break
    return cells


def is_tight(text: str, delimiter: str) -> bool:
    """Whether it is written as a program would, with no space after the first delimiter."""
    return delimiter in ",;" and not text.partition(delimiter)[2].startswith(" ")


def side_by_side(line: Line, *, is_alone: bool) -> list[Line]:
    """Parts a line like "1. cat 2. dog" or "cat - a pet; dog - a friend"."""
    if line.is_marked and re.match(rf"[^\s:]+\s+(?:{_NUMBER}\s*\w|[{_BULLETS}])", line.text):
        parts = re.split(rf"\s(?:{_NUMBER}|[{_BULLETS}])", line.text)
    elif not line.divider:
        parts = re.split(f"[{_BULLETS}]", line.text)
    elif line.is_pair:
        sign = ":" if line.divider == COLON else " ?[–—=]| - "
        next_pair = rf" ?(?:{_NUMBER} ?)?(?=[^\W\d]+(?:{sign}))"
        parts = re.split(rf"(?:[,;.\t]|  ){next_pair}", line.text)
        if len(parts) < 3 and not is_alone:  # "bat: a club; also: a flying mammal"
            parts = re.split(rf"(?:\t|  ){next_pair}", line.text)
    else:
        return [line]
    parts = [part.strip(" \t,;") for part in parts]
    return [divided(line, part) for part in parts if part] if len(parts) > 1 else [line]


def unmarked(cell: str) -> str:
    return re.sub(rf"^(?:{_NUMBER}|[{_BULLETS}])\s*", "", cell.strip())


def is_part_of_speech(text: str) -> bool:
    return bool(re.fullmatch(rf"\(?{_PART_OF_SPEECH}(?:[/,] ?{_PART_OF_SPEECH})*\)?", text.lower()))


def without_part_of_speech(meaning: str) -> str:
    return re.sub(rf"^\(?{_PART_OF_SPEECH}\)?(?: [-–—]|:) ", "", meaning, flags=re.IGNORECASE)


def undressed(text: str) -> tuple[str, str]:
    """A word without its quotes, emphasis, label or stop, and anything else that it brackets."""
    text, aside = text.strip(), ""
    if text.isalpha():
        return text, aside
    text = re.sub(rf" /[^/]{{1,40}}/| ?[{_PICTURES}]", "", text)  # how it is said, or its picture
    if found := re.fullmatch(r"([^(\[]+) [(\[](.*)[)\]]\.?", text):
        text, aside = found[1], "" if is_part_of_speech(found[2]) else found[2]
    word, _, label = text.rpartition(" ")
    if word and label.endswith(".") and is_part_of_speech(label):
        text = word
    return text.lstrip("\"'“”‘’„«*_`[ ").rstrip("\"'“”‘’»*_`].,;!? "), aside


def _plain(text: str) -> str:
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f]", "", text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.isascii() or "\x0b" in text or "\x0c" in text:
        text = re.sub(r"[^\S\t\n]", " ", text.translate(_INVISIBLE | _WIDE))
        # Joiners belong in Persian and in emoji, but not among Latin letters.
        text = re.sub(r"(?<![^ -~\n])[\u200c\u200d]", "", text)
        text = codec.whole(text)
    return re.sub(r"   +", "  ", text)


def _whole_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A quoted cell may run over several lines. A quotation mark left open takes only its own."""
    end = -1
    is_empty = [not line.strip(_RULES) for line in lines]
    for at in range(len(lines)):
        if at <= end or (at and is_empty[at] and is_empty[at - 1]):  # a sheet may have thousands
            continue
        end = at
        if lines[at].count('"') % 2 and re.search(r'(?:^|[,;\t]) ?"(?:[^"]|"")*+$', lines[at]):
            ahead = range(at + 1, min(at + LONGEST_QUOTED_CELL, len(lines)))
            end = next((later for later in ahead if lines[later].count('"') % 2), at)
            if not re.match(r'(?:[^"]|"")*+" ?(?:[,;\t]|$)', lines[end]):
                end = at
        yield at + 1, " ".join(lines[at : end + 1])


def _is_blank(raw: str) -> bool:
    is_wrapping = re.fullmatch(r'"?sep=."?|```\w*', raw, re.IGNORECASE)  # Excel's, or a chat's
    return bool(is_wrapping) or not raw.strip(_RULES)


def _line(number: int, raw: str, markers: re.Pattern[str], *, ends_block: bool) -> Line:
    text = re.sub(r'^(?:""[,;\t])+|(?<!"")(?:[,;\t]"")++$', "", raw.strip()).strip(" \t,;|")
    if whole := re.fullmatch(r'"((?:[^"]|"")*+)"', text):  # a spreadsheet's only column
        text = whole[1].replace('""', '"').strip()
    marker = markers.match(text)
    start = marker.end() if marker and marker.end() < len(text) else 0
    return divided(Line(number, raw, "", start > 0, ends_block, "", "", ""), text[start:])
