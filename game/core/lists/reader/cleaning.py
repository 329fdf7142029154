"""Takes out of a text what no layout should have to know about."""

import re
from unicodedata import normalize

from game.core.lists.entries import LONGEST_WORD, MOST_WORDS
from game.core.lists.files import check_size
from game.core.lists.markup import html_to_text
from game.core.lists.reader.markdown import is_markdown, markdown_to_text
from game.core.lists.reader.phrases import with_bare_phrases
from game.core.lists.reader.table import ENTRY_COLUMNS, check_count
from game.core.lists.unseen import without_unseen
from game.core.saves.codec import well_formed
from game.core.words import Words

_WRAPPING = r"""(?mx) ^(?:
    "?sep=."?                                                     # Excel's
    | ```\w*                                                      # a chat's
    | [\ \t]*+//\ .*                                              # a programmer's
    | (?:Unnamed:\ \d+[,;\t]?)++                                  # pandas's
    | \d\.                                                        # a dictionary's, above a sense
    | <style>\n(?:[^<\n]*+\n){1,200}</style>                       # a blog's
    | \A\n?---\n(?!word|term)\w+:(?:(?!\ *-\ \w+:).*\n){1,20}?---    # a notes app's
)$"""
# A list in JSON may be given a name, as in `const words = ["galley"];`.
_ASSIGNMENT = re.compile(r'(?s)(\s*+)(?:const |var |let )?\w++ ?= ?([{[]\s*+["{].*[]}]);?\s*+')
_PLAINER = {
    r"[^\S\t\n ]": " ",
    r"   +": "  ",
    r"\*\*": "",
    r"(?<=\S):(?= \| )": "",  # A cell's edge divides, so its colon need not.
    r"\A(\n*)(?=\w+ [\w ]+\n(?:-{3,}|={3,})\n\n)": r"\1# ",  # An underlined title.
    r"(?<=[A-Za-z])[，、]": ",",
    r"(?<=[A-Za-z])；": ";",
    r"(?<=[A-Za-z])：": ":",
    r"(?m)(?<![,;\t])[,;\t]{9,}+$": "",  # A spreadsheet may end a row with thousands of these.
}


def cleaned(text: str) -> str:
    """The text with one kind of line end, and without what is unseen or only wraps a list."""
    check_size(len(text))
    text = normalize("NFC", well_formed(text))
    text = re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", without_unseen(text))
    if assigned := _ASSIGNMENT.fullmatch(text):
        text = assigned[1] + assigned[2]
    return re.sub(_WRAPPING, lambda found: "\n" * found[0].count("\n"), text)


def as_typed(text: str, words: Words) -> str:
    """A cleaned text as if typed by hand, without its HTML or Markdown."""
    is_html = _is_html(text)
    if is_html:
        text = html_to_text(text)
    check_lines(text)
    if not (is_html or is_written_for_editing(text)) and is_markdown(text):
        text = markdown_to_text(text)
    for pattern, plain in _PLAINER.items():
        text = re.sub(pattern, plain, text)
    return with_bare_phrases(text, words)


def is_written_for_editing(text: str) -> bool:
    return text.startswith(",".join(ENTRY_COLUMNS) + '\n"')


def check_lines(text: str) -> None:
    sizes = [len(full) for line in text.split("\n") if (full := line.strip(' ,;\t"|'))]
    check_count(len(sizes))
    check_count(max(sizes, default=0), MOST_WORDS * LONGEST_WORD)


def _is_html(text: str) -> bool:
    return bool(re.match(r"(?i)\s*+<(?:!doctype|html|head|body|table|[uod]l)\b", text))
