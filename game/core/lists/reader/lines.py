"""What can be told from one typed line alone: its bullet or number, and what divides it."""

import re
from typing import NamedTuple

from game.core.lists.reader.clues import PICTURES, has_letters, is_one_word, is_prose
from game.core.lists.reader.table import DELIMITERS, check_count
from game.core.lists.sheets import read_rows

_BULLETS = "•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑★☆❖◆\uf0a7\uf0b7\uf0d8\uf0fc"
_NUMBER = r"(?:[(\[#]?\d{1,5}(?:\.\d{1,2})?[a-z]?[.):\]]{1,2}|#\d{1,5})"
_MARKER = (
    rf"(?:[{_BULLETS}]|[{PICTURES}]+|\d\u20e3|[-–—+>](?!-)|\*(?=\s)|\*(?![^*]*\*)|\[[ xX]?\]|o\t"
    rf"|#+(?= )|{_NUMBER}|\(?(?:[a-zA-Z]|[ivx]{{2,5}}|[IVX]{{2,5}})[.)](?= ?\t| [^|]*$)"
    r"""|"?\d[\d./-]*"? ?[,;\t|]|\d+ [-–—])[\s,;|]*"""
)
_BARE_NUMBER = r"\d{1,5}(?:\s+|[-–—])"  # "100 years" begins so too, so it takes a run of them.
DASH = (
    r"-+>|=>|[–—―→=…]|--+|\.{3,}|(?<=\s)[-−‐‑~]|[-−‐‑](?=\s)|:+(?!//|\d\d)-?"
    r"|(?<=[a-z]) (?=[\u0370-\u1cff\u3040-\ud7a3])|(?<=[\u0370-\u1cff\u3040-\ud7a3]) (?=[a-z]+$)"
    r"|(?<=\w{3}) means (?!of )|(?:(?<=words)|(?<=spellings)) are (?=\w+,)"
    r"|(?<=[)\]]) (?=\w)|(?<=\w\])(?=\w)|(?<=[\w/]) (?=\(?(?:n|v[ti]?|adj|adv)\.\)? ?\w)"
)
_FIRST_DIVIDER = re.compile(
    rf"(?P<dash>{DASH})|(?P<comma>,)|(?P<semicolon>;)|(?P<bar>\|)"
    r"|(?<!\s)(?:(?P<tab> *\t\s*+)|(?P<gap>  \s*+))(?![-–—=:]\s|[,;|])"
)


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


def read_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    raws = text.split("\n")
    is_full = [bool(raw.strip(' \t,;|"-–—_=*~:.+')) for raw in raws] + [True]
    full = [(at, raw) for at, raw in enumerate(raws) if is_full[at]]
    is_numbered = sum(bool(re.match(rf"\s*{_BARE_NUMBER}", raw)) for _, raw in full) > 1
    markers = re.compile(f"(?:{_MARKER}{f'|{_BARE_NUMBER}' * is_numbered}){{0,3}}")
    lines = []
    for at, raw in full:
        text = re.sub(r'^(?:""[,;\t])+|(?<!"")(?:[,;\t]"")++$', "", raw.strip()).strip(" \t,;|")
        if whole := re.fullmatch(r'"((?:[^"]|"")*+)"', text):  # A spreadsheet's only column.
            text = whole[1].replace('""', '"').strip()
        bare = markers.sub("", text, 1) or text
        lines.append(divided(Line(at + 1, raw, bare != text, not is_full[at + 1]), bare))
    return lines


def divided(line: Line, text: str, by: str = "") -> Line:
    """The line as if it held only this text, split by its own first divider or by a pattern."""
    # What is quoted or bracketed divides nothing, and neither do the commas of "cat, dog - pets".
    closed = r'(?<=[(（])[^()（）]{1,80}(?=[)）])|(?<=.\[)[^][]{1,60}(?=\])|"[^"]*"'
    closed += r"|(?<= /)[^/ ]+(?=/)|^(?:\w+, )+(?=\w+\.? [-–—] )"
    shown = re.sub(closed, lambda inside: "x" * len(inside[0]), text[:400])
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
    parts = [line.text]
    if line.is_marked and re.match(rf"[^\s:]+\s+(?:{_NUMBER}\s*\w|[{_BULLETS}])", line.text):
        parts = re.split(rf"\s(?:{_NUMBER}|[{_BULLETS}])", line.text)
    elif not line.divider:
        parts = re.split(f"[{_BULLETS}]", line.text)
    elif is_alone and line.divider in ("comma", "tab"):  # Quizlet can export its cards so.
        parts = re.split(r";(?=\w[^;,\t]{0,40}[,\t]\w)", line.text)
    elif line.divider == "dash":
        sign = ":" if line.text.startswith(f"{line.head}:") else " ?[–—=]| - "
        next_pair = rf" ?(?:{_NUMBER} ?)?(?=[^\W\d]{{1,40}}(?:{sign}))"
        parts = re.split(rf"(?:[,;.\t]|  ){next_pair}", line.text)
        if len(parts) < 3 and not is_alone:  # As in "bat: a club; also: a flying mammal".
            parts = re.split(rf"(?:\t|  ){next_pair}", line.text)
    check_count(len(parts))
    return [divided(line, part.strip(" \t,;")) for part in parts] if len(parts) > 1 else [line]


def run_of(line: Line) -> list[tuple[str, ...]]:
    """A row for each word in the line. The last cell of "cat, dog and fish" is two words."""
    cells = line.text.split() if line.divider == "space" else line.cells
    words = [part.strip() for cell in cells for part in re.split(r"[,;\t](?![^(]{0,80}\))", cell)]
    check_count(len(words))
    if last := words[1:] and re.fullmatch(r"(?:(\S+) )?(?:and|&) (\S+)", words[-1]):
        words[-1:] = filter(None, last.groups())
    bare = (re.sub(rf"^(?:{_NUMBER}|[{_BULLETS}]) *", "", word) for word in words)
    return [divided(line, word, DASH).cells for word in bare if has_letters(word)]


def is_run(line: Line, fewest: int = 3) -> bool:
    """Whether the line is several cells, mostly single words, and none the start of a meaning."""
    words = [row[0] for row in run_of(line._replace(cells=line.cells[-40:]))]
    singles = sum(map(is_one_word, words))
    is_plain = singles * 2 > len(words) >= fewest + 2 * sum(map(is_prose, words))
    return line.divider != "dash" and (is_plain or singles > 7)
