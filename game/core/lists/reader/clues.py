"""The signs by which a piece of text is taken for a word, a meaning or a label."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from game.core.lists.entries import plain_form
from game.core.words import Words

PICTURES = "\u2460-\u24ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d"  # Emoji, and ①.
ENGLISH = "english|englisch|anglais|inglés|inglese|angielski|английский|英语|英語"
_SPEECH = (
    r"(?:[nva]|v[bti]|ad[jv]?|prep|conj|pron|interj|(?:pro)?noun|(?:ad|phrasal )?verb|adjective"
    r"|preposition|conjunction|interjection|phr(?:\.? ?v)?)\.?"
)
PART_OF_SPEECH = rf"(?i:\(?{_SPEECH}(?: ?[/,&] ?{_SPEECH})*\)?)"
# Brackets hold a meaning, and no pronunciation, if it is in another script and nothing follows.
GLOSS = r"\[[^][]{0,80}[\u0400-\u1cff\u3040-\ud7a3][^][]{0,80}\]"
PRONUNCIATION = r"/[^/]{1,40}/|\[[^] ]{1,40}\]|.{0,40}[ˈˌəɪʊɛɔɑɒʌːʃʒŋ].{0,40}"

# What a heading or a label may say, by what it then stands over.
_NAMES = {
    "word": r"(?:(?:spelling|vocab(?:ulary)?|key|target|new|english|head|the) ?)?(?:words?|terms?)"
    r"(?: ?list)?|spellings?|vocab(?:ulary)?|front(?: html)?|entry|phrases?|expression|lemma"
    r"|wort|vokabel|mot|palabra|parola|palavra|woord|słowo|слово|单词|単語"
    r"|單字|單詞|词汇|英単語|단어|từ(?: vựng)?|kelime|headword|idioms?|phrasal verbs?",
    "meaning": r"(?:\w+ )?(?:meaning|definition|translation|description|explanation)s? ?\d?"
    r"(?: (?:in|or) \w+| [a-z]{2}| english)?"
    r"|defn?|exp|what it means|gloss|means|trans|bedeutung|übersetzung|définition|traduction"
    r"|перевод|significa[dt]o|definición|traducción|betekenis|tłumaczenie|значение|释义|意味"
    r"|(?:中文)?(?:意思|含义|释义|釋義|翻译|解释)|뜻|의미|(?:ý )?nghĩa(?: tiếng việt)?"
    r"|anlam(?:ı|lar)?|arti|makna|terjemahan|tradução|definição|traduzione"
    r"|znaczenie|переклад|معنی|अर्थ|অর্থ|词义",
    "hint": r"clues?|hints?|syn(?:o|onyms?)?|back(?: html)?|answer",
    "example": r"examples?(?: \w+)?|(?:\w+ )?sentences? ?\d?(?: en)?|ex|vd|e ?g|usage|context"
    r"|ejemplo|пример|例句|例文|예문|ví dụ|beispiel|exemple|exemplo|esempio|örnek|contoh"
    r"|przykład|sample",
    "language": rf"{ENGLISH}|spanish|french|german|italian|portuguese|dutch|polish|russian|welsh"
    r"|ukrainian|turkish|arabic|hindi|chinese|japanese|korean|vietnamese|latin|deutsch|français"
    r"|español|en|es|fr|de|ru|zh|ja|pl|pt|polski|русский|中文"
    r"|eng|英文|日本語|thai|persian|bangla|bengali|indonesian|greek|hebrew|czech|swedish",
    "group": r"group|week|unit|lesson|chapter|topics?|theme|category|deck|book|day|set"
    r"|section|session",
    "other": r"#|no|nr|num|number|(?:\w+ )?id|index|rank|pos|parts? of speech|word class|type|tier"
    r"|notes?|comments?|level|cefr|tags?|date|look|say|cover|write|ipa"
    r"|check|frequency|difficulty|rarity|pronunciation|phonetics?|transcription|audio|sound|image"
    r"|picture|language|antonyms?|origin|etymology|mnemonic|source|音标|词性"
    r"|(?:mon|tues|wednes|thurs|fri)day|anto?|collocations?|phát âm|phiên âm|품사"
    r"|okunuş|tür|loại từ|từ loại|发音|搭配|词根|近义词|同义词|反义词|品詞|発音|발음|транскрипция",
}
LANGUAGE = _NAMES["language"]
_NAME = re.compile("|".join(f"(?P<{kind}>{names})" for kind, names in _NAMES.items()))


def kind_named(text: str) -> str:
    """The key in `_NAMES` of what a heading names, or ""."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text[:40])
    found = _NAME.fullmatch(re.sub(r"\(.*\)|[^\w# ]", "", name).strip().lower())
    return (found and found.lastgroup) or ""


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
    return bool(re.search("[\u0370-\u1cff\u3040-\ud7a3]", text))


def is_one_word(text: str) -> bool:
    word, _ = word_and_aside(text)
    return bool(re.fullmatch(r"['‘’]?[^\W\d_][^ \d]*", word)) and not is_foreign(word)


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
    """Whether more than half are true."""
    return sum(1 if sign else -1 for sign in signs) > 0
