"""Textbooks mark the place of a phrase's object in many ways. Our own phrases have no marks."""

import re

from game.core.words.definitions import Shard

_OBJECT = r"(?: s (?: m?b | m?th | [./]o | \.th | \.b ) \.? | some (?: one | body | thing ) )"
_MARK = rf"""(?x)
    ~ | … | \.\.\. | _+                                            # pick ~ up
    | (?<!\S) [(\[]? (?: \+\ ? )? (?: (?<=to\ ) do\  | doing\  )?  # look forward to doing sth
      {_OBJECT} (?: \ ?/\ ? {_OBJECT} )* [)\]]? (?!\S)             # look after (sb/sth)
    | \+\ ? -? ing\b | \bdoing$                                    # look forward to + ing
    | ^ (?: to\  )? be\  | ^ to\ (?=.+\ )                          # to be fed up
"""
_OWNER = r"\b(?:one|sb|someone|somebody)'s\b"


def bare_phrase(text: str) -> str:
    """Takes the marks out of a phrase in lower case, unless that would leave a single word.

    >>> bare_phrase("pick ~ up"), bare_phrase("to make up one's mind")
    ('pick up', 'make up your mind')
    >>> bare_phrase("something else")
    'something else'
    """
    addressed = re.sub(_OWNER, "your", text.replace("oneself", "yourself"))
    words = re.sub(_MARK, " ", addressed).split()
    return " ".join(words) if len(words) > 1 else text


def headword_for(text: str, shard: Shard) -> str:
    """Gives the text itself if its shard explains it, and otherwise the phrase without marks."""
    return text if " " not in text or shard.senses(text) else bare_phrase(text)
