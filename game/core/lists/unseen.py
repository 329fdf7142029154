"""The characters that come along with copied text, and that nobody can see."""

import re

_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\0-\b\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufe0f\ufeff]"
    r"|(?<![^ -~])[\u200c\u200d]"  # Joiners belong in Persian and emoji, but not in Latin.
)


def without_unseen(text: str) -> str:
    return _UNSEEN.sub("", text)
