"""These functions say whether a typed answer is right, and which of its letters are not."""

import unicodedata
from difflib import SequenceMatcher
from typing import NamedTuple

from game.core.lists.entries import PLAIN_PUNCTUATION, plain_form
from game.core.lists.hand_ins import LONGEST_ANSWER
from game.core.saves.codec import well_formed
from game.core.words import Words
from game.core.words.slips import slips_of
from game.study.rules.cards import Card


class Mark(NamedTuple):
    letters: str
    is_right: bool


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", well_formed(typed)).split())[:LONGEST_ANSWER]


def spelling(text: str, *, with_capitals: bool) -> str:
    """A spelling test compares this form. Accents count, and the kind of apostrophe does not."""
    text = tidy(text).translate(PLAIN_PUNCTUATION)
    return text if with_capitals else text.lower()


def is_right(typed: str, answer: str, card: Card) -> bool:
    """Outside a test, capitals and accents do not count, and either country's spelling is right."""
    given, wanted = plain_form(typed), plain_form(answer)
    return given == wanted or (wanted, given) in card.variants


def is_slip(typed: str, answer: str) -> bool:
    """A slip is of one letter, or of spaces and hyphens alone.

    >>> is_slip("abbate", "abate"), is_slip("wellknown", "well-known"), is_slip("abait", "abate")
    (True, True, False)
    """
    given, wanted = (plain_form(it).replace("-", "").replace(" ", "") for it in (typed, answer))
    return bool(given) and (
        given == wanted or given in slips_of(wanted) or wanted in slips_of(given)
    )


def could_be_meant(typed: str, answer: str, card: Card, words: Words) -> bool:
    """A wrong answer could be meant if it is a real word that the question also allows."""
    given, wanted = plain_form(typed), plain_form(answer)
    has_the_shape = (given[:1], len(given)) == (wanted[:1], len(wanted))
    is_another_form = given == card.word or given.startswith(card.word.removesuffix("e"))
    is_real = given in words.dictionary or words.has_phrase(given)
    return is_real and (has_the_shape or is_another_form or given in card.synonyms)


def marked(typed: str, answer: str, *, with_capitals: bool) -> tuple[list[Mark], list[Mark]]:
    """The typed word and the right one are each cut into runs that the other has or lacks."""

    def letters(text: str) -> list[str]:
        plain = text.translate(PLAIN_PUNCTUATION)
        return [each if with_capitals else each.lower() for each in plain]

    runs = SequenceMatcher(None, letters(typed), letters(answer), autojunk=False).get_opcodes()
    mine = [Mark(typed[at:end], tag == "equal") for tag, at, end, _, _ in runs if at < end]
    right = [Mark(answer[at:end], tag == "equal") for tag, _, _, at, end in runs if at < end]
    return mine, right


def outline(answer: str) -> str:
    """An outline gives away only the first letter and the shape.

    >>> outline("carry out"), outline("they’re")
    ('c____ ___', 't___’__')
    """
    return answer[0] + "".join("_" if each.isalpha() else each for each in answer[1:])
