"""The signs by which a piece of text is taken for a word, a meaning or a label."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from game.core.lists.entries import plain_form
from game.core.words import Words

PICTURES = "\u2460-\u24ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d"  # Emoji, and ①.
_SPEECH = (
    r"(?:[nva]|v[bti]|ad[jv]?|prep|conj|pron|interj|(?:ad|phrasal |(?:in)?transitive )?verb"
    r"|(?:pro|plural |proper |(?:un)?countable )?noun(?: phrase)?|adjective"
    r"|preposition|conjunction|interjection|phr(?:\.? ?v)?)\.?"
)
PART_OF_SPEECH = rf"(?i:\(?{_SPEECH}(?: ?[/,&] ?{_SPEECH})*\)?)"
FOREIGN = r"[\u0370-\u1cff\u3040-\ud7a3]"  # A letter of a script other than Latin.
EAST_ASIAN = r"[\u3040-\ud7a3]"  # These scripts put no space between words.
PHONETIC = "[ˈˌəɪʊɛɔɑɒʌːʃʒŋ]"
# Brackets hold a meaning, and no pronunciation, if it is in another script.
GLOSS = r"\[[^][]{0,80}[\u0400-\u1cff\u3040-\ud7a3][^][]{0,80}\]"
_IN_BRACKETS = r"\[(?![A-Za-z]{4,}\])[^] ]{1,40}\]"
SOUND = rf"(?:(?:[英美]|UK|US|BrE|N?AmE) ?)?(?:/[^/ ][^/]{{0,40}}/(?!\w)|(?!{GLOSS}){_IN_BRACKETS})"
PRONUNCIATION = rf"/[^/]{{1,40}}/|\[[^] ]{{1,40}}\]|.{{0,40}}{PHONETIC}.{{0,40}}"  # A whole cell.

_DECORATION = re.compile(
    rf"""(?x)
    \ /[^/\ ][^/]{{0,40}}/ | /[^/]*[^\ -~][^/]*/$   # a pronunciation
    | \ ?[{PICTURES}]
    | (?<=[a-z]) \ \d{{3,}}$                        # a count of its uses
    """
)
_OWNS_ITS_MARKS = re.compile(
    r"""(?x)
    \w+s['’] | ’\w+ | ['‘](?:till?|tis|twas|em|cause|bout)   # girls’, ’til
    | (?:\w\.){2,} | (?:Mr?s?|Dr|St|etc)\.                   # a.m., Mrs.
    """
)


@lru_cache(maxsize=1024)
def word_and_aside(text: str) -> tuple[str, str]:
    """A word without its quotes, emphasis, label or stop, and anything else that it brackets.

    >>> word_and_aside("“galley” (a kitchen)"), word_and_aside("sail (v.) [seɪl]")
    (('galley', 'a kitchen'), ('sail', ''))
    """
    if text.isalpha() or len(text) > 1000:
        return text, ""
    text, aside = _DECORATION.sub("", " ".join(text.split())), ""
    if found := re.fullmatch(r"([^(\[（]+?)(?: 1\.)? ?([(\[（].*[)\]）])\.?", text):
        text, aside = found[1], _aside(found[2])
    text = re.sub(rf" {PART_OF_SPEECH}(?<=[.)])$", "", text)
    if _OWNS_ITS_MARKS.fullmatch(text):
        return text, aside
    return text.lstrip("\"'“”‘’„«*_`[ ").rstrip("\"'“”‘’»*_`].,;:!?-–—•† "), aside


def _aside(brackets: str) -> str:
    inside = brackets[1:-1]
    is_label = re.fullmatch(rf"{PART_OF_SPEECH}(?:\W+\[.*)?|[-–—].*|.* \+ .*", inside)
    return "" if is_label or re.fullmatch(PRONUNCIATION, brackets) else inside


def is_english(text: str, words: Words) -> bool:
    """Whether the dictionary has each word of the text. It holds none of under three letters."""
    parts = re.findall(r"[^\W\d_]+", re.sub(r"\w+'\w+|\bs[mt]h\b", "x", plain_form(text[:200])))
    return bool(parts) and all(
        part.isascii() and (len(part) < 3 or part in words.dictionary) for part in parts
    )


def uses(word: str, text: str) -> bool:
    """Whether the text seems to hold the word, in any of its forms."""
    longest = max(word.split(" "), key=len)
    return longest[: max(3, len(longest) - 2)].lower() in text.lower()


def are_alike(one: str, other: str, share: float) -> bool:
    """Whether they begin alike and have this share of letters in common, as forms of a word do."""
    one, other = plain_form(one[:40]), plain_form(other[:40])
    common = (Counter(one) & Counter(other)).total()
    return one[:1] == other[:1] and common >= share * max(len(one), len(other))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_foreign(text: str) -> bool:
    """Whether it holds a script other than Latin, which only a meaning can."""
    return bool(re.search(FOREIGN, text))


def is_one_word(text: str) -> bool:
    word, _ = word_and_aside(text)
    return bool(re.fullmatch(r"['‘’]?[^\W\d_][^ \d]*", word)) and not is_foreign(word)


def is_term(text: str) -> bool:
    """Whether it could be an entry, and is unlikely to be a meaning."""
    phrase = r"(?i)(?!(?:an?|the|to|not|very) )[a-z'-]+(?: [a-z'-]+){1,2}|to \w+|\w+ ?/.*"
    return is_one_word(text) or bool(re.fullmatch(phrase, text))


def reads_as_meaning(text: str) -> bool:
    """Two words alone do not, as they could as well be a phrase like ICE CREAM."""
    is_long = len(text.split()) > 2 or has_little_word(text)
    return is_foreign(text) or (is_long and not is_one_word(text))


def is_sentence(text: str) -> bool:
    """Whether it has a capital, three words or more, and a stop."""
    return bool(re.fullmatch(r"\W*[A-Z]\S*(?: \S+){2}.*[.!?]\W*", text[:400]))


def has_little_word(text: str) -> bool:
    little = "a|an|the|to|of|or|in|on|for|with|that|is|are|very|not|something|someone"
    return bool(re.search(rf"(?i)\b(?:{little}) ", text))


def most(signs: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if sign else -1 for sign in signs) > 0
