"""Cuts prose into sentences, and a sentence down to an example."""

import re
from collections.abc import Iterator

from game.core.lists.entries import LONGEST_MEANING
from game.core.lists.unseen import without_unseen
from game.core.saves.codec import well_formed

LONGEST_SENTENCE = 4000  # characters: text with no stops is cut all the same
_STOP = r"""
    [.!?…] (?<! \b[A-Z]\. ) (?<! \b (?: Mr | Ms | Dr | St | Mt | vs ) \. )
    (?<! \b (?: Mrs | Rev | Col | Gen | Sgt | Mme ) \. ) (?<! \b (?: Prof | Capt ) \. )
    ["'”’)\]_]{0,3} (?= \s{1,9} ["'“‘(\[_]{0,3} [A-Z] )
"""
_END = re.compile(rf"(?x) {_STOP} | \n")
_END_IF_WRAPPED = re.compile(rf"(?x) {_STOP} | \n [^\S\n]*+ \n")


def sentences(text: str) -> Iterator[tuple[str, int]]:
    """Yields each sentence on one line, with the place in the text where it ends.

    >>> [each for each, _ in sentences("“Mr. Gray?” she asked. He had\\ngone.")]
    ['“Mr. Gray?” she asked.', 'He had gone.']
    """
    is_wrapped = len(re.findall(r"\n *+[a-z]", text)) * 8 > text.count("\n")
    find_end, start = (_END_IF_WRAPPED if is_wrapped else _END).search, 0
    while start < len(text):
        limit = start + LONGEST_SENTENCE
        found = find_end(text, start, limit)
        end = found.end() if found else _last_space(text, start, limit)
        if sentence := tidy(text[start:end]).lstrip("#• "):
            yield sentence, end
        start = end


def _last_space(text: str, start: int, limit: int) -> int:
    if limit >= len(text):
        return len(text)
    return text.rfind(" ", start, limit) + 1 or limit


def tidy(text: str) -> str:
    """Puts text on one line. A word that a line's end divided keeps only its hyphen."""
    whole = re.sub(r"-(?<=[a-z]-)\r?\n *(?=[a-z])", "-", without_unseen(text))
    return " ".join(well_formed(whole).split())


def around(written: str, sentence: str, longest: int = LONGEST_MEANING) -> tuple[str, str, str]:
    """Cuts a sentence before and after the word, and keeps up to `longest` characters of it.

    >>> around("wan", "A swan gave a wan smile.")
    ('A swan gave a ', 'wan', ' smile.')
    """
    reach = longest // 3 - 1  # characters on each side of the word, in a sentence that is cut
    written = written[:reach]
    found = re.search(rf"(?<![^\W_]){re.escape(written)}(?![^\W_])", sentence)
    start, end = found.span() if found else (0, 0)
    before, after = sentence[:start], sentence[end:]
    if len(sentence) > longest:
        if len(before) > reach:
            before = "…" + before[-reach:].partition(" ")[2]
        if len(after) > reach:
            after = after[:reach].rpartition(" ")[0].rstrip(",;") + "…"
    return before, sentence[start:end], after


def example_of(written: str, sentence: str) -> str:
    return "".join(around(written, sentence))
