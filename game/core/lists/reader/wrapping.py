"""Joins the lines that were broken for want of room, as in text that is copied from a PDF."""

import re
from itertools import pairwise

from game.core.lists.reader.clues import reads_as_meaning
from game.core.lists.reader.lines import JOINED, Line, has_headword, read_lines

FULL_LINE = 45  # In characters. A shorter line was not broken for want of room.
LONGEST_WRAPPED = 130  # Nor was a longer one, unless it is plainly unfinished.
MOST_JOINED = 12
_UNFINISHED = re.compile(r"(?:,| (?:an?|the|and|or|that|as|than|is|are|which|who|its)|\([^()]*)$")
_ROW = re.compile(r"""^\s*[|#]|\S\ *\t|[^\d\s][,;][^\s\d”’']|:\ .*:\ """)


def unwrapped(text: str) -> str:
    """The breaks that are sure may show the page's width. Then any line so wide may run on."""
    raws = text.split("\n")
    full = (at for at, raw in enumerate(raws) if raw.strip())
    above_of = {at: above for above, at in pairwise(full)}
    opened = {
        at: above for at, above in above_of.items() if at < above + 3 and _is_open(raws[above])
    }
    sure = {at for at, above in opened.items() if _is_broken(raws[above].rstrip(), raws[at])}
    widths = sorted(len(raws[opened[at]]) for at in sure)
    if sure and max(map(len, raws)) < 1.4 * (width := widths[len(widths) // 2]):
        sure |= {at for at, above in opened.items() if _is_filled(raws[above], raws[at], width)}
    sure |= {at for at, above in above_of.items() if _hangs(raws[above], raws[at])}
    tops: dict[int, int] = {}
    for at in sorted(sure):
        top = tops.get(above := above_of[at], above)
        if at - top <= MOST_JOINED:
            gap = "" if re.search(r"[a-z]-$", raws[top].rstrip()[-2:]) else " "
            tops[at], raws[top] = top, f"{raws[top].rstrip()}{gap}{raws[at].strip()}"
            raws[above + 1 : at + 1] = [JOINED] * (at - above)
    return "\n".join(raws)


def _is_open(raw: str) -> bool:
    is_full = FULL_LINE <= len(raw) < 1000 and raw.count(" ") > 5
    return is_full and not (re.search(r"[.!?:]\W*$", raw[-6:]) or _ROW.search(raw))


def _is_broken(above: str, raw: str) -> bool:
    is_rest = re.match(r"\s*[a-z].*\.(?:[ )]|$)", raw[:400]) and len(above) <= LONGEST_WRAPPED
    is_rest = is_rest and (reads_as_meaning(raw) or raw[0].isspace())
    return bool(is_rest or _UNFINISHED.search(above)) and _may_go_on(raw)


def _is_filled(above: str, raw: str, width: int) -> bool:
    is_full = 0.9 * width <= len(above) + len(raw.split()[0]) and len(above) <= LONGEST_WRAPPED
    is_text = re.match(r"\s*[a-z(]\S* \S|.*[a-z]\.(?: |\W*$)", raw[:400])
    return bool(is_full and is_text) and _may_go_on(raw)


def _hangs(above: str, raw: str) -> bool:
    """Under an inner bullet, the rest of its text is set in too."""
    is_inner = len(above) >= FULL_LINE and re.match(r" +[-*+] ", above)
    return bool(is_inner and raw[0] == " ") and _may_go_on(raw)


def _may_go_on(raw: str) -> bool:
    return any(not starts_entry(line) for line in read_lines(raw[:400]))


def starts_entry(line: Line) -> bool:
    is_clause = line.text.startswith((f"{line.head}, ", f"{line.head}; "))
    is_capital = line.divider == "dash" and line.text[0].isupper()
    is_pair = is_capital or (line.tail and (has_headword(line) or line.head.startswith("to ")))
    is_set_in = re.match(r"\s*[|#]|.*\S *\t", line.raw)
    return bool(line.is_marked or is_set_in or (is_pair and not is_clause))
