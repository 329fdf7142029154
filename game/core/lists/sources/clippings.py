"""A Kindle's `My Clippings.txt` holds highlights. Short ones are words, and the rest are prose."""

import re
from collections.abc import Iterator

from game.core.lists.files import Opened
from game.core.lists.gleaning.prose import Prose
from game.core.lists.gleaning.sentences import example_of, sentences, tidy
from game.core.lists.sheets import SheetError, decode_text
from game.core.lists.sources.cards import Card, as_table, base_form, newest
from game.core.lists.wordlists import tidy_name
from game.core.words.vocabulary import Vocabulary

LONGEST_PHRASE = 3  # words
_PUNCTUATION = " .,;:!?…\"“”‘’'()[]—–-"
_NOTE = re.compile(r"(?i)\b(?:not[ae]|notiz|notitie|заметка)\b|笔记|メモ")
_AUTHOR = re.compile(r" \([^()]*\)$")


def read(data: bytes, vocabulary: Vocabulary) -> Opened:
    marked, passages = [], []
    for title, text in _highlights(decode_text(data)):
        if len(text.split()) > LONGEST_PHRASE:
            passages.append((title, text))
        elif written := text.strip(_PUNCTUATION):
            marked.append((title, written))
    prose = Prose("", "\n\n".join(text for _, text in passages)) if passages else None
    if not marked:
        if not prose:
            raise SheetError("There are no highlights in these clippings.")
        return Opened("", prose=prose)
    examples, cards = _examples(marked, passages), dict[str, Card]()
    for title, written in marked:
        word = base_form(written, vocabulary)
        cards.setdefault(word, Card(word, "", examples.get((title, written), ""), title))
    kept, doubts = newest(list(cards.values()))
    if passages:
        doubts += (f"Highlights of over {LONGEST_PHRASE} words are left out: {len(passages):,}.",)
    return Opened(as_table(kept), doubts=doubts, prose=prose)


def _highlights(text: str) -> Iterator[tuple[str, str]]:
    """A clipping has a line for its book, a line for its kind and place, and then its text."""
    for clipping in re.split(r"(?m)^={10}$", text):
        book, about, body = f"{clipping.strip()}\n\n".split("\n", 2)
        # In place of the text, a Kindle may say <You have reached the clipping limit…>.
        if (body := tidy(body)) and not _NOTE.search(about) and not re.fullmatch("<[^<>]*>", body):
            yield tidy_name(_AUTHOR.sub("", tidy(book))), body


def _examples(
    marked: list[tuple[str, str]], passages: list[tuple[str, str]]
) -> dict[tuple[str, str], str]:
    """A clipping has no sentence, but a longer highlight in the same book may hold its word."""
    wanted, examples = set(marked), {}
    for title, passage in passages:
        for sentence, _ in sentences(passage):
            for written in re.findall(r"\w+(?:['’-]\w+)*", sentence):
                if (title, written) in wanted:
                    wanted.remove((title, written))
                    examples[title, written] = example_of(written, sentence)
    return examples
