"""What can be told from one typed line alone: its bullet or number, and what divides it."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.core.lists.entries import LONGEST_WORD, is_written_form
from game.core.lists.reader.clues import (
    EAST_ASIAN,
    FOREIGN,
    PART_OF_SPEECH,
    PICTURES,
    has_letters,
    has_little_word,
    is_one_word,
    is_sentence,
    is_term,
    reads_as_meaning,
    word_and_aside,
)
from game.core.lists.reader.table import DELIMITERS, check_count
from game.core.lists.sheets import read_rows

LONGEST_HEADWORD = 3  # In words. A longer phrase is an entry only by its shape.
JOINED = "\f"  # It stands for a line that was joined to one above, so the rest keep their numbers.
_BULLETS = "•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑★☆❖◆\uf0a7\uf0b7\uf0d8\uf0fc"
_NUMBER = r"(?:[(\[#]?\d{1,5}(?:\.\d{1,2})?[a-z]?[.):\]]{1,2}|#\d{1,5})"
_MARKER = rf"""(?x:
      [{_BULLETS}\]] | [{PICTURES}]+ | \d\u20e3 | [-–—+>](?!-) | [:.](?=\ ) | o\t   # a bullet
    | \*(?=\s) | \*(?![^*]*\*)                      # a star that opens no emphasis
    | \[[ xX]?\]                                    # a box to tick
    | \#+(?=\ )                                     # a heading's mark
    | (?-x:{_NUMBER}) | \d+\ [-–—] | (?:Day|Week)\ ?\d{{1,3}}\.(?=\ )
    | \(? (?: [a-zA-Z] | [ivx]{{2,5}} | [IVX]{{2,5}} ) [.)] (?= \ ?\t | \ [^|]*$ )   # b) and iv.
    | "?\d[\d./-]*"? \ ?[,;\t|]                     # a number or a date in a column of its own
)[\s,;|]*"""
_BARE_NUMBER = r"\d{1,5}(?:\s+|[-–—])"  # "100 years" begins so too, so it takes a run of them.
# Whatever ends a word and begins its meaning, other than the delimiter of a table.
DASH = rf"""(?x:
      -+> | => | [–—―→=…] | --+ | \.{{3,}} | :+(?!//|\d\d)-?
    | (?<=\s) [-−‐‑~] (?![,;]|ing\b) | [-−‐‑] (?=\s)                # a hyphen with a space by it
    | (?<=[A-Za-z?!]) (?: [ /-] | \ [•·]\  ) (?={FOREIGN})          # a change of script
    | (?<={FOREIGN}) \  (?=[a-z]+$)
    | (?<=[a-z]{{3}}) (?={EAST_ASIAN})
    | (?<=[a-z]) \  (?= (?-x:{PART_OF_SPEECH}) (?:(?<=\.)|．) \ ? [(（]? {FOREIGN} )
    | (?<=[a-z]) \ ? (?= [（【][^）】]{{0,40}}[）】] \ ? {EAST_ASIAN} )
    | (?<=\w{{3}}) \ means\  (?!of\ |\()                            # galley means a kitchen
    | (?: (?<=words) | (?<=spellings) ) \ are\  (?=\w+,)            # Our words are cat, dog
    | \ /[^/ ][^/]{{0,40}}/\  (?=\w)                                # a pronunciation
    | (?<=[)\]]) \  (?=\w) | (?<=\w\]) (?=\w) | \ \([\w.]{{1,5}}\) (?=\w)   # the end of an aside
    | (?<=[\w/]) (?:\ +[•·])? \                                     # a part of speech
      (?= \(? (?:n|v[ti]?|adj|adv|phr) \. \)? \ ? (?: \w | [(（/].*{EAST_ASIAN} ) )
)"""
_FIRST_DIVIDER = re.compile(
    rf"(?P<dash>{DASH})|(?P<comma>,)|(?P<semicolon>;)|(?P<bar>\|)"
    r"|(?<!\s)(?:(?P<tab> *\t\s*+)|(?P<gap>  \s*+))(?![-–—=:]\s|[,;|])"
)
# Nothing in these divides a line.
_CLOSED = re.compile(
    rf"""(?x)
      (?<=[(（]) [^()（）]{{1,80}} (?=[)）]) | (?<=.\[) [^][]{{1,60}} (?=\])   # brackets
    | "[^"]*" | (?<=\ /) [^/ ][^/]{{0,40}} (?=/)                              # a quote, a sound
    | ^(?:\w+[,;]\ )+ (?= \w+\.?\  (?: [-–—=]\  | \ ?{EAST_ASIAN} ) )         # cat, dog - pets
    """
)
_BETWEEN_WORDS = re.compile(r"[,;|\t\n](?![^(]{0,80}\))")
_RUN_WITH_NOTE = re.compile(r"((?:[^,()]++,){5,}+[^,()]+) \([^() ]*+ [^()]*+\)")  # (Short vowels)


class Line(NamedTuple):
    number: int
    raw: str
    is_marked: bool  # It has a bullet or a number.
    ends_block: bool  # An empty or ruled line follows.
    text: str = ""  # Without its bullet or number.
    divider: str = ""  # The first on the line.
    head: str = ""
    tail: str = ""
    cells: tuple[str, ...] = ()

    @property
    def marker(self) -> str:
        """What stands before the text: its indent, and any bullet or number."""
        return self.raw.partition(self.text[:20])[0]

    @property
    def is_hash_heading(self) -> bool:
        return bool(re.match(r" ?#\D", self.raw))


def read_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    raws = {number: raw for number, raw in enumerate(text.split("\n"), 1) if raw != JOINED}
    is_full = [bool(raw.strip(' \t,;|"-–—_=*~:.+/#')) for raw in raws.values()] + [True]
    is_numbered = len(re.findall(rf"(?m)^[ \t]*{_BARE_NUMBER}", text)) > 1
    marker = f"{_MARKER}|{_BARE_NUMBER}" if is_numbered else _MARKER
    markers = re.compile(f"(?:{marker}){{0,3}}")
    lines = []
    for at, (number, raw) in enumerate(raws.items()):
        if is_full[at]:
            content = _without_empty_cells(raw)
            bare = content if is_date(content) else markers.sub("", content, 1) or content
            lines.append(divided(Line(number, raw, bare != content, not is_full[at + 1]), bare))
    return lines


def is_date(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,4}([-./])\d\d?\1\d{1,4}", text))


def _without_empty_cells(raw: str) -> str:
    text = re.sub(r'^(?:""[,;\t])+|(?<!"")(?:[,;\t]"")++$', "", raw.strip()).strip(" \t,;|")
    only_cell = re.fullmatch(r'"((?:[^"]|"")*+)"', text)
    return only_cell[1].replace('""', '"').strip() if only_cell else text


def divided(line: Line, text: str, by: str = "") -> Line:
    """The line as if it held only this text, split by its own first divider or by a pattern."""
    shown = _CLOSED.sub(lambda inside: "x" * len(inside[0]), text[:400])
    found = re.search(by or _FIRST_DIVIDER, shown)
    if not found:
        return line._replace(text=text, divider="", head=text, tail="", cells=(text,))
    divider = found.lastgroup or "dash"
    head, tail = text[: found.start()].strip(), text[found.end() :].strip()
    cells: tuple[str, ...] = (head, tail)
    if divider in DELIMITERS:
        cells = next(read_rows([text], DELIMITERS[divider])).cells
    elif divider == "gap":
        cells = tuple(re.split(r"  \s*", text))
    return line._replace(text=text, divider=divider, head=head, tail=tail, cells=cells)


def unpacked(line: Line, *, is_alone: bool) -> list[Line]:
    """The parts of a line like "1. cat 2. dog" or "cat - a pet; dog - a friend"."""
    parts = _parts(line, is_alone=is_alone)
    check_count(len(parts))
    return [divided(line, part.strip(" \t,;")) for part in parts] if len(parts) > 1 else [line]


def _parts(line: Line, *, is_alone: bool) -> list[str]:
    if line.is_marked and re.match(rf"[^\s:]+\s+(?:{_NUMBER}\s*\w|(?!→)[{_BULLETS}])", line.text):
        return re.split(rf"\s(?:{_NUMBER}|[{_BULLETS}])", line.text)
    if not line.divider:
        return re.split(f"[{_BULLETS}]", line.text)
    if is_alone and line.divider in ("comma", "tab"):  # Quizlet can export its cards so.
        return re.split(r";(?=\w[^;,\t]{0,40}[,\t]\w)", line.text)
    return _pairs(line, is_alone=is_alone) if line.divider == "dash" else [line.text]


def _pairs(line: Line, *, is_alone: bool) -> list[str]:
    sign = ":" if line.text.startswith(f"{line.head}:") else " ?[–—=]| - "
    next_pair = rf" ?(?:{_NUMBER} ?)?(?=(?:(?<=  )[a-z]+ )?[^\W\d]{{1,40}}(?:{sign}))"
    parts = re.split(rf"(?:[,;.\t]|  ){next_pair}", line.text)
    if len(parts) < 3 and not is_alone:  # As in "bat: a club; also: a flying mammal".
        return re.split(rf"(?:\t|  ){next_pair}", line.text)
    return parts


def run_of(line: Line) -> list[tuple[str, ...]]:
    """A row for each word in the line. The last cell of "cat, dog and fish" is two words."""
    if noted := _RUN_WITH_NOTE.fullmatch(line.text[:2000]):
        line = divided(line, noted[1])
    cells = line.text.split() if line.divider == "space" else line.cells
    words = [part.strip() for cell in cells for part in _BETWEEN_WORDS.split(cell)]
    check_count(len(words))
    if last := words[1:] and re.fullmatch(r"(?:(\S+) )?(?:and|&) (\S+)", words[-1]):
        words[-1:] = filter(None, last.groups())
    bare = (re.sub(rf"^(?:{_NUMBER}|[{_BULLETS}]) *", "", word) for word in words)
    return [divided(line, word, DASH).cells for word in bare if has_letters(word)]


def is_run(line: Line, fewest: int = 3) -> bool:
    """Whether the line is several cells, mostly single words, and none the start of a meaning."""
    words = [row[0] for row in run_of(line._replace(cells=line.cells[-40:]))]
    singles = sum(map(is_one_word, words))
    is_plain = singles * 2 > len(words) >= fewest + 2 * sum(map(reads_as_meaning, words))
    is_phrases = (
        line.divider == "comma" and len(words) > 3 and singles > 1 and all(map(is_term, words))
    )
    return line.divider != "dash" and (is_plain or is_phrases or singles > 7)


def blocks_of(lines: list[Line]) -> list[list[Line]]:
    """The lines between empty ones. A heading is a block of its own."""
    blocks = [lines[:1]] if lines else []
    for above, line in pairwise(lines):
        if above.ends_block or above.is_hash_heading or line.is_hash_heading:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def is_paragraph(line: Line) -> bool:
    """Whether the line is running text, which no bullet, headword or cell opens."""
    size = len(line.text[:1000].split())
    is_ended = re.search(r"[.:!?…]\S?\W*$", line.text[-20:])
    is_text = size > (5 if is_ended else 15) and has_little_word(line.text[:1000])
    if not is_text or (line.is_marked and line.raw[0] != ">") or line.raw[0] == "|":
        return False
    if line.divider == "comma":
        is_clause = f"{line.head}, " in line.text and (size > 25 or not is_one_word(line.head))
        return is_clause and line.text[0].isupper() and not is_run(line)
    is_pair = line.divider in DELIMITERS or len(word_and_aside(line.head)[0]) <= LONGEST_WORD
    return line.text[0].isupper() and not (is_pair and (line.tail or line.text.endswith(")")))


def shape_of(line: Line) -> tuple[bool, str]:
    return line.is_marked, line.divider if line.tail else ""


def has_headword(line: Line) -> bool:
    """Whether the line opens with a word or a short phrase, and not with a clause."""
    word = re.split("[/,;]", word_and_aside(line.cells[0] if line.cells else line.head)[0])[0]
    is_clause = line.divider == "comma" and _is_clause(line) and not is_run(line)
    is_short = len(word.split()) <= LONGEST_HEADWORD
    return is_short and is_written_form(word) and not is_clause


def _is_clause(line: Line) -> bool:
    """In "Abate, to grow weak.", the comma divides a word from its meaning."""
    return is_sentence(line.text) and not re.match(r"\S+,", line.text)
