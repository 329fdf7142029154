"""Hand-ins travel as links, which may be pasted by the dozen or gathered in a text file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.lists import hand_ins
from game.core.lists.hand_ins import HandIn
from game.core.saves.links import LONGEST_CODE, LinkError
from game.core.saves.routes import unescaped

LONGEST_PASTE = 1_000_000  # characters
TOO_MUCH = "That is too much text at once. Paste a part of it at a time."
NO_LINK = "There is no hand-in link in that text."
NOT_OURS = "This is not a file of tests. On the tablet, choose Hand in, then Save a file."

_BREAK = re.compile(r"\s[\s>]*")  # Mail wraps a long link, and a reply puts ">" before each line.
_CODE = re.compile(r"/lists/results\? (?:[\w.=-]*&)*? in=([\w-]*)", re.ASCII | re.VERBOSE)


class Pasted(NamedTuple):
    hand_ins: list[HandIn]
    faults: list[str]


def fragment_of(tests: Sequence[HandIn]) -> str:
    """One link holds them all, or else it raises `LinkError`."""
    return hand_ins.ROUTE + hand_ins.write(*(each._replace(placed="") for each in tests))


def file_of(tests: Sequence[HandIn], site: str) -> bytes:
    """A file has a link for each test, so that it has no limit and damage spares the rest."""
    return "".join(f"{site}{fragment_of([each])}\n" for each in tests).encode()


def read_file(content: bytes) -> Pasted:
    """A link is ASCII, so without its zero bytes a file in any encoding reads alike."""
    pasted = read_pasted(content.replace(b"\0", b"").decode("latin-1"))
    return Pasted([], [NOT_OURS]) if pasted.faults == [NO_LINK] else pasted


def read_pasted(text: str) -> Pasted:
    """Every hand-in link in the text is read, whatever mail or a chat has done to it.

    Once the breaks are out, a code runs on into the words after it. That does no harm, as deflated
    data marks its own end, but Base64 refuses a last group of one character.
    """
    if len(text) > LONGEST_PASTE:
        return Pasted([], [TOO_MUCH])
    codes = _CODE.findall(_BREAK.sub("", unescaped(_BREAK.sub("", text))))
    pasted = Pasted([], [] if codes else [NO_LINK])
    for number, code in enumerate(codes, start=1):
        end = len(code) - 1 if len(code) % 4 == 1 and not code[0].isdigit() else len(code)
        try:
            pasted.hand_ins.extend(hand_ins.read_all(code[: min(end, LONGEST_CODE)]))
        except LinkError as error:
            pasted.faults.append(f"Link {number} was left out. {error}")
    return pasted
