"""A phrase of ours is read as itself, however a list marks the place of its object."""

import re

from game.core.lists.entries import LONGEST_WORD, plain_form
from game.core.words import Words
from game.core.words.phrases import bare_phrase

_MARKED_START = r"""(?mx)
    ^ (?P<bullet> [^A-Za-z\n]{0,12} )
    (?= .{0,40}? (?: [~…] | \.\.\. | \b s (?: m?b | m?th | ome | \.[bot] ) | one['’]s ) )
    (?P<entry> [A-Za-z]+ (?: \ [A-Za-z'’/.~…()\[\]]{1,20} ){1,7} )  # as far as any divider
"""


def as_our_phrase(written: str, words: Words) -> str:
    """Any other entry stays as it is written."""
    plain = plain_form(written)
    if " " not in plain or len(plain) > 2 * LONGEST_WORD or words.has_phrase(plain):
        return written
    bare = bare_phrase(plain)
    return bare if words.has_phrase(bare) else written


def with_bare_phrases(text: str, words: Words) -> str:
    """Bares each line's first entry, or `pick ~ up` would be read as PICK, meaning "up"."""

    def unmarked(found: re.Match[str]) -> str:
        entry, following = found["entry"], text[found.end() : found.end() + 2].strip(" ")
        # In `give up ~ 放弃`, the mark does lead to a meaning.
        if not entry[-1].isalpha() and following[:1].isalpha():
            return found[0]
        return found["bullet"] + as_our_phrase(entry, words)

    return re.sub(_MARKED_START, unmarked, text)
