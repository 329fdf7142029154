"""The signs by which a piece of text is taken for a word, a meaning or a label."""

import re

from game.core.lists.reader.lines import undressed

WORD_HEADINGS = (
    r"(?:(?:spelling|vocabulary|vocab|key|target|new|english|head|the) ?)?"
    r"(?:words?|terms?|word ?list)|spellings?|vocabulary|vocab|front|entry"
    r"|wort|vokabel|mot|palabra|parola|palavra|woord"
)
MEANING_HEADINGS = (
    r"(?:(?:the|short|simple|english|word|student|my) )?"
    r"(?:meanings?|definitions?|translations?|descriptions?|explanations?)"
    r"|defn?|what it means|gloss"
    r"|bedeutung|übersetzung|définition|traduction|significado|definición|significato|betekenis"
)
LANGUAGES = (
    r"english|spanish|french|german|italian|portuguese|dutch|polish|russian|ukrainian|turkish"
    r"|arabic|hindi|chinese|japanese|korean|latin|welsh|englisch|deutsch|anglais|français|inglés"
    r"|español"
)
LESSER_MEANING_HEADINGS = r"clues?|hints?|synonyms?|back"
OTHER_HEADINGS = (
    r"#|no|nr|num|number|id|pos|part of speech|word class|type|examples?|(?:example )?sentences?"
    r"|notes?|comments?|level|topic|category|tags?|week|unit|date|look|say|cover|write|check"
)
LABELS = (
    rf"{WORD_HEADINGS}|name|date|class|teacher|topic|theme|title|subject|week|unit|lesson|grade"
    r"|year|list|homework|test|due|bonus|challenge|(?:mon|tues|wednes|thurs|fri)day"
)
_LITTLE_WORDS = "a|an|the|to|of|or|in|on|for|with|that|is|are|very|not|something|someone"


def is_named(text: str, names: str) -> bool:
    name = re.sub(r"\(.*\)|[^\w# ]", "", text[:40].replace("_", " ")).strip()
    return bool(re.fullmatch(names, name, re.IGNORECASE))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_one_word(text: str) -> bool:
    word, _ = undressed(text)
    return " " not in word and word[:1].isalpha() and not re.search(r"\d", word)


def has_little_word(text: str) -> bool:
    return bool(re.search(rf"\b(?:{_LITTLE_WORDS}) ", text, re.IGNORECASE))


def reads_as_meaning(text: str) -> bool:
    """Two words alone could as well be a phrase, like "ice cream"."""
    return not is_one_word(text) and (len(text.split()) > 2 or has_little_word(text))


def is_run_of_words(cells: list[str]) -> bool:
    """Three or more cells, mostly single words, and none the start of a definition."""
    sample = [cell for cell in without_and(cells[-40:]) if has_letters(cell)]
    prose = sum(map(reads_as_meaning, sample))
    return len(sample) > 2 + 2 * prose and sum(map(is_one_word, sample)) * 2 > len(sample)


def without_and(cells: list[str]) -> list[str]:
    """The last of "cat, dog and fish" is two words."""
    last = len(cells) > 1 and re.fullmatch(r"(?:(\S+) )?(?:and|&) (\S+)", cells[-1].strip())
    return [*cells[:-1], *filter(None, last.groups())] if last else cells


def most(signs: list[bool]) -> bool:
    return sum(signs) * 2 > len(signs)
