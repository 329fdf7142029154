"""A link becomes one QR code that a camera can read, or else several that our scanner joins.

Each part is itself a link to the scanner, so that any camera leads to what can read the rest.
"""

import re
from collections import defaultdict

from game.core.saves.keys import fingerprint
from game.core.saves.links import LinkError, in_digits

MOST_BITS = 861 * 8  # of data in version 20, with the least error correction
PART_LENGTH = 480  # characters, which make version 16 or less, and so read at a glance
MOST_PARTS = 40
PART_ROUTE = "#/class/scan?part="
DAMAGED = "This code is damaged. Show it again, or send the link."

_CODE = re.compile(r"(?<==)eN[\w-]+")
_DIGITS = re.compile(r"([0-9]{20,})")
_PART = re.compile(r"([0-9a-f]{1,8})\.([0-9]{1,2})\.([0-9]{1,2})\.([\w~-]+)")
_ESCAPES = {"/": "~s", "?": "~q", "&": "~a", "=": "~e"}


def segments(text: str) -> list[str]:
    """A QR code packs a run of digits tighter, if it is given apart."""
    return list(filter(None, _DIGITS.split(text)))


def codes_of(site: str, fragment: str) -> list[str]:
    """Gives the text of each code. It raises `LinkError` if there would be too many."""
    if _fits(site + fragment):
        return [site + fragment]
    if len(fragment) < 2 * MOST_BITS / 8:
        dense = site + _CODE.sub(lambda code: in_digits(code[0]), fragment)
        if _fits(dense):
            return [dense]
    text = fragment.removeprefix("#").translate(str.maketrans(_ESCAPES))
    count = -(-len(text) // PART_LENGTH)
    if count > MOST_PARTS:
        raise LinkError("This is too long for QR codes.")
    length, tag = -(-len(text) // count), fingerprint(text)
    parts = (text[at * length : (at + 1) * length] for at in range(count))
    return [f"{site}{PART_ROUTE}{tag}.{at}.{count}.{part}" for at, part in enumerate(parts, 1)]


def _fits(text: str) -> bool:
    """A segment has a header, and then 10 bits for three digits or 8 for any other byte."""
    sizes = (
        16 + -(-10 * len(each) // 3) if _DIGITS.fullmatch(each) else 20 + 8 * len(each.encode())
        for each in segments(text)
    )
    return sum(sizes) <= MOST_BITS


class Joiner:
    """Parts may come in any order, again and again, and mixed with another code's."""

    def __init__(self) -> None:
        self._parts: dict[tuple[str, int], dict[int, str]] = defaultdict(dict)
        self.progress = (0, 0)  # of the code last seen: the parts held, and all its parts

    def add(self, part: str) -> str:
        """Gives the whole fragment once it is complete, and until then "". Raises `LinkError`."""
        found = _PART.fullmatch(part)
        if not found or not 1 <= int(found[2]) <= int(found[3]):
            raise LinkError(DAMAGED)
        tag, count = found[1], int(found[3])
        held = self._parts[tag, count]
        held[int(found[2])] = found[4]
        self.progress = (len(held), count)
        if len(held) < count:
            return ""
        text = "".join(held[at] for at in sorted(held))
        if fingerprint(text) != tag:
            held.clear()
            raise LinkError(DAMAGED)
        for sign, escape in _ESCAPES.items():
            text = text.replace(escape, sign)
        return f"#{text}"
