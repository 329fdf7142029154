"""The signs by which a piece of text is taken for a word, a meaning or a label."""

import re
from collections.abc import Iterable
from functools import lru_cache

PICTURES = "\u2460-\u24ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d"  # Emoji, and ①.
ENGLISH = "english|englisch|anglais|inglés|inglese|angielski|английский|英语|英語"
_SPEECH = (
    r"(?:[nva]|v[bti]|ad[jv]?|prep|conj|pron|interj|(?:pro)?noun|(?:ad|phrasal )?verb|adjective"
    r"|preposition|conjunction|interjection)\.?"
)
PART_OF_SPEECH = rf"(?i:\(?{_SPEECH}(?: ?[/,&] ?{_SPEECH})*\)?)"
PRONUNCIATION = r"/[^/]{1,40}/|\[[^] ]{1,40}\]|.{0,40}[ˈˌəɪʊɛɔɑɒʌːʃʒŋ].{0,40}"

# What a heading or a label may say, by what it then stands over.
_NAMES = {
    "word": r"(?:(?:spelling|vocab(?:ulary)?|key|target|new|english|head|the) ?)?(?:words?|terms?)"
    r"(?: ?list)?|spellings?|vocab(?:ulary)?|front(?: html)?|entry|phrases?|expression|lemma"
    r"|wort|vokabel|mot|palabra|parola|palavra|woord|słowo|слово|单词|単語",
    "meaning": r"(?:\w+ )?(?:meaning|definition|translation|description|explanation)s?\d?"
    r"|defn?|what it means|gloss|means|trans|bedeutung|übersetzung|définition|traduction|перевод"
    r"|significa[dt]o|definición|traducción|betekenis|tłumaczenie|значение|释义|意味",
    "hint": r"clues?|hints?|synonyms?|back(?: html)?|answer",
    "example": r"examples?(?: \w+)?|(?:\w+ )?sentences?|ex|e ?g|usage|context|ejemplo|пример|例句",
    "language": rf"{ENGLISH}|spanish|french|german|italian|portuguese|dutch|polish|russian|welsh"
    r"|ukrainian|turkish|arabic|hindi|chinese|japanese|korean|vietnamese|latin|deutsch|français"
    r"|español|en|es|fr|de|ru|zh|ja|pl|pt|polski|русский|中文",
    "other": r"#|no|nr|num|number|(?:\w+ )?id|index|rank|pos|parts? of speech|word class|type|tier"
    r"|notes?|comments?|level|cefr|topics?|category|tags?|week|unit|date|look|say|cover|write|ipa"
    r"|check|frequency|difficulty|rarity|pronunciation|phonetics?|transcription|audio|sound|image"
    r"|picture|language|antonyms?|origin|etymology|mnemonic|source|音标|词性",
}
LANGUAGE = _NAMES["language"]
_NAME = re.compile("|".join(f"(?P<{kind}>{names})" for kind, names in _NAMES.items()))


def kind_named(text: str) -> str:
    """The key in `_NAMES` of what a heading names, or ""."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text[:40])
    found = _NAME.fullmatch(re.sub(r"\(.*\)|[^\w# ]", "", name).strip().lower())
    return (found and found.lastgroup) or ""


@lru_cache(maxsize=1024)
def undressed(text: str) -> tuple[str, str]:
    """A word without its quotes, emphasis, label or stop, and anything else that it brackets."""
    if text.isalpha() or len(text) > 1000:
        return text, ""
    text = re.sub(
        rf" /[^/ ][^/]{{0,40}}/|/[^/]*[^ -~][^/]*/$| ?[{PICTURES}]", "", " ".join(text.split())
    )
    text, aside = re.sub(r"^([a-z']+) \d{3,}$", r"\1", text), ""  # A count of its uses.
    if found := re.fullmatch(r"([^(\[（]+?)(?: 1\.)? ?[(\[（](.*)[)\]]\.?", text):
        is_label = re.fullmatch(rf"{PART_OF_SPEECH}|[-–—].*|.* \+ .*", found[2])
        is_sound = re.fullmatch(PRONUNCIATION, text[found.end(1) :].strip())
        text, aside = found[1], "" if is_label or is_sound else found[2]
    is_quoted = not text[:1].isalpha()
    text = re.sub(rf" {PART_OF_SPEECH}(?<=[.)])$", "", text).lstrip("\"'“”‘’„«*_`[ ")
    # The last mark of GIRLS’ or A.M. is part of the word.
    is_whole = re.fullmatch(r"\w+s['’]|(?:\w\.){2,}|(?:Mr?s?|Dr|St|etc)\.", text) and not is_quoted
    return text if is_whole else text.rstrip("\"'“”‘’»*_`].,;:!?-–— "), aside


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_foreign(text: str) -> bool:
    """Whether it holds a script other than Latin, which only a meaning can."""
    return bool(re.search("[\u0370-\u1cff\u3040-\ud7a3]", text))


def is_one_word(text: str) -> bool:
    word, _ = undressed(text)
    return word[:1].isalpha() and not re.search(r"[ \d]", word) and not is_foreign(word)


def is_term(text: str) -> bool:
    """Whether it could be an entry, and is unlikely to be a meaning."""
    phrase = r"(?i)(?!(?:an?|the|to|not|very) )[a-z'-]+(?: [a-z'-]+){1,2}|to \w+|\w+ ?/.*"
    return is_one_word(text) or bool(re.fullmatch(phrase, text))


def is_prose(text: str) -> bool:
    """Whether it reads as a meaning. Two words alone could as well be a phrase, like ICE CREAM."""
    is_long = len(text.split()) > 2 or has_little_word(text)
    return is_foreign(text) or (is_long and not is_one_word(text))


def has_little_word(text: str) -> bool:
    little = "a|an|the|to|of|or|in|on|for|with|that|is|are|very|not|something|someone"
    return bool(re.search(rf"(?i)\b(?:{little}) ", text))


def most(signs: Iterable[object]) -> bool:
    return sum(1 if sign else -1 for sign in signs) > 0
