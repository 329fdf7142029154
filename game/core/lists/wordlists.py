"""A player's own word lists, kept on the device or carried by a link."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from game.core.saves.codec import whole
from game.core.saves.links import LinkError, LinkFormat
from game.core.saves.store import SaveKey, Store
from game.core.words import Words
from game.core.words.letters import is_letters

LENGTHS = range(3, 13)
MOST_WORDS = 2000
MOST_WORDS_IN_LINK = 100
LONGEST_NAME = 60
LONGEST_MEANING = 300
LONGEST_DRAFT = 100_000  # characters: a longer one came from a file, and would crowd the storage


def fits_tiles(word: str) -> bool:
    return len(word) in LENGTHS and is_letters(word)


class ListWord(NamedTuple):
    word: Annotated[str, fits_tiles]
    meaning: Annotated[str, range(LONGEST_MEANING + 1)] = ""


def _make_a_list(words: tuple[ListWord, ...]) -> bool:
    return 0 < len(dict(words)) == len(words) <= MOST_WORDS


class WordList(NamedTuple):
    name: Annotated[str, range(1, LONGEST_NAME + 1)]
    words: Annotated[tuple[ListWord, ...], _make_a_list]


class Draft(NamedTuple):
    """A new list as typed so far. A phone may close the page while its owner copies more words."""

    name: str = ""
    text: str = ""


def _fits_route(key: str) -> bool:
    return key.isascii() and key.replace("-", "").isalnum()


Lists = Mapping[Annotated[str, _fits_route], WordList]

LISTS: SaveKey[Lists] = SaveKey(
    "lists", "word lists", Lists, {}, lambda stored, imported: {**imported, **stored}
)
DRAFT = SaveKey("lists:draft", "unsaved list", Draft, Draft())
LIST_LINK = LinkFormat("list", WordList, rules=1)


def tidy_name(text: str) -> str:
    return " ".join(whole(text).split())[:LONGEST_NAME]


def keep_draft(store: Store, name: str = "", text: str = "") -> None:
    draft = Draft(tidy_name(name), whole(text) if len(text) <= LONGEST_DRAFT else "")
    store.update(DRAFT, lambda stored: stored if stored == draft else draft)


def keep_list(store: Store, key: str, word_list: WordList) -> None:
    store.update(LISTS, lambda lists: {**lists, key: word_list})


def drop_list(store: Store, key: str) -> None:
    store.update(LISTS, lambda lists: {other: lists[other] for other in lists if other != key})


def refuse_denied(dealt: Iterable[str], words: Words) -> None:
    """A link comes from someone else, and must not get round the deny list."""
    if any(word in words.denied for word in dealt):
        raise LinkError("This link holds a word that Inkhoard does not deal.")


def link_code(word_list: WordList, words: Words) -> str:
    """Raises `LinkError` for a list that no link can hold."""
    _refuse_long(word_list)
    return LIST_LINK.write(word_list, words.version)


def _refuse_long(word_list: WordList) -> None:
    if len(word_list.words) > MOST_WORDS_IN_LINK:
        raise LinkError(f"A link holds at most {MOST_WORDS_IN_LINK} words.")


def find_list(query: Mapping[str, str], store: Store, words: Words) -> WordList:
    """The list that a route names: `?id=` for one on this device, `?list=` for a link's code."""
    if "list" in query:
        shared = LIST_LINK.read(query["list"], words.version)
        _refuse_long(shared)
        refuse_denied((each.word for each in shared.words), words)
        return shared
    if stored := store.read(LISTS).get(query.get("id", "")):
        return stored
    raise LinkError("That word list is not on this device.")
