"""A list names the language and the accent in which it is spoken."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.lists.wordlists import LISTS, WordList
from game.core.saves.keys import SaveKey, without
from game.core.saves.store import Store
from game.core.words import Words


class Language(NamedTuple):
    title: str
    plain_sentence: str  # for a word that has no better one
    accented: str  # the letters that its keyboard adds


_LANGUAGES = {
    "en": Language("English", "The word to spell is {}.", "àçèéêïñ"),
    "cy": Language("Welsh", "Y gair yw {}.", "âêîôûŵŷï"),
    "de": Language("German", "Das Wort ist {}.", "äöüß"),
    "es": Language("Spanish", "La palabra es {}.", "áéíóúüñ"),
    "fr": Language("French", "Le mot est {}.", "àâçèéêëîïôœùû"),
    "it": Language("Italian", "La parola è {}.", "àèéìòù"),
    "nl": Language("Dutch", "Het woord is {}.", "éèëïöü"),
    "pt": Language("Portuguese", "A palavra é {}.", "áàâãçéêíóôõú"),
}
_ACCENTS = {
    "en-GB": "British",
    "en-US": "American",
    "en-AU": "Australian",
    "en-IE": "Irish",
    "en-IN": "Indian",
    "es-ES": "Spain",
    "es-MX": "Mexico",
    "fr-FR": "France",
    "fr-CA": "Canada",
    "pt-BR": "Brazil",
    "pt-PT": "Portugal",
}
# The empty tag is English in any accent, which a list has until another is chosen.
TAGS = ("", *sorted({*_LANGUAGES, *_ACCENTS} - {"en"}, key=lambda tag: (tag[:2] != "en", tag)))

# It is kept apart from the lists, whose fingerprints name their saved games.
LIST_LANGUAGES: SaveKey[Mapping[str, str]] = SaveKey(
    "lists:languages", "lists’ languages", Mapping[str, str], {}, owner="device"
)


def language_tagged(tag: str) -> Language:
    return _LANGUAGES[tag[:2] or "en"]


def is_english(tag: str) -> bool:
    return tag[:2] in ("", "en")


def title_of(tag: str) -> str:
    """Names a language, with its accent if the tag has one.

    >>> title_of(""), title_of("fr-CA")
    ('English', 'French (Canada)')
    """
    title = language_tagged(tag).title
    return f"{title} ({_ACCENTS[tag]})" if tag in _ACCENTS else title


def language_of(query: Mapping[str, str], store: Store) -> str:
    """Gives the tag of the list that a route names. A link carries it as `lang`."""
    stored = store.read(LIST_LANGUAGES).get(query.get("id", ""))
    tag = query.get("lang") if "list" in query else stored
    return tag if tag in TAGS else ""


def spoken_in(word: str, store: Store, words: Words) -> str:
    """Gives the tag for a word met outside its list, where the French PAIN is the English one."""
    for list_id, tag in store.read(LIST_LANGUAGES).items():
        word_list = store.read(LISTS).get(list_id)
        may_apply = tag in TAGS and (is_english(tag) or word not in words.dictionary)
        if may_apply and word_list and word in _words_of(word_list):
            return tag
    return ""


@lru_cache(maxsize=64)  # A screen asks about many words.
def _words_of(word_list: WordList) -> frozenset[str]:
    return frozenset(word_list.by_word)


def set_language(store: Store, list_id: str, tag: str) -> None:
    others = without(store.read(LIST_LANGUAGES), list_id)
    store.write(LIST_LANGUAGES, {**others, list_id: tag} if tag else others)
