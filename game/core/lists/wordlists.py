"""A player's own word lists, kept on the device or carried by a link."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from game.core.lists.choices import Choices
from game.core.lists.entries import MOST_WORDS, ListWord, is_barred
from game.core.lists.list_merging import Shelf, joined_text, without_doubles
from game.core.saves.codec import well_formed
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, fingerprint, keep_both, unchanged, without
from game.core.saves.links import LinkError, LinkFormat, versions_in
from game.core.saves.merging import Joined
from game.core.saves.store import Store
from game.core.words import Words

MOST_WORDS_IN_LINK = 100
LONGEST_NAME = 60
NAMED = 3  # of the words that the games leave out
UNNAMED = "My list"
OTHER_WORD = "That’s a word, but not this one."
LONGEST_DRAFT = 100_000  # characters: a longer one came from a file, and would crowd the storage


def _make_a_list(words: tuple[ListWord, ...]) -> bool:
    return 0 < len({each.spelling for each in words}) == len(words) <= MOST_WORDS


class WordList(NamedTuple):
    name: Annotated[str, range(1, LONGEST_NAME + 1)]
    words: Annotated[tuple[ListWord, ...], _make_a_list]

    @property
    def playable(self) -> tuple[ListWord, ...]:
        """The entries that tiles can spell."""
        return tuple(each for each in self.by_word.values() if each.fits_tiles)

    @property
    def by_word(self) -> dict[str, ListWord]:
        """The entry that is asked for each word: of AÑO and ANO, both ANO in play, the first."""
        firsts: dict[str, ListWord] = {}
        for each in self.words:
            firsts.setdefault(each.word, each)
        return firsts

    @property
    def dictated(self) -> list[str]:
        """The words that are asked, as they are written."""
        return [each.written for each in self.by_word.values()]


class Draft(NamedTuple):
    """A new list as typed so far. A phone may close the page while its owner copies more words."""

    name: str = ""
    text: str = ""
    choices: Choices = Choices()

    def joined_with(self, other: "Draft") -> "Draft":
        return self._replace(name=self.name or other.name, text=joined_text(self.text, other.text))


class Edit(NamedTuple):
    """A change to a saved list as typed so far."""

    draft: Draft
    based_on: str  # the fingerprint of the list as it was when the editing began

    def joined_with(self, other: "Edit") -> "Edit":
        return self._replace(draft=self.draft.joined_with(other.draft))


def _fits_route(list_id: str) -> bool:
    return list_id.isascii() and list_id.replace("-", "").isalnum()


Lists = Mapping[Annotated[str, _fits_route], WordList]
Edits = Mapping[str, Edit]

# Version 1 holds only plain words and their meanings, and takes any other entry for damage.
# Version 2 does so with two entries that differ only by accents.
LISTS: SaveKey[Lists] = SaveKey(
    "lists",
    "word lists",
    Lists,
    {},
    Shelf(),
    (unchanged, unchanged),
    owner="device",
    settle=without_doubles,
)
DRAFT = SaveKey("lists:draft", "unsaved list", Draft, Draft(), Draft.joined_with, owner="device")
EDITS: SaveKey[Edits] = SaveKey(
    "lists:edits", "unsaved edits", Edits, {}, Entries(Joined(Edit.joined_with)), owner="device"
)
LIST_LINK = LinkFormat("list", WordList, rules=2)
_FIRST_LINK = LinkFormat("list", WordList, rules=1)


def tidy_name(text: str) -> str:
    return " ".join(well_formed(text).split())[:LONGEST_NAME]


def left_out_note(word_list: WordList) -> str:
    """Names the entries that the games leave out, or is empty if they leave out none."""
    playable = set(word_list.playable)
    left = [each.written for each in word_list.words if each not in playable]
    verb = "word is" if len(left) == 1 else "words are"
    names = ", ".join(left[:NAMED]) + (" and more" if left[NAMED:] else "")
    why = "whose tiles spell 3 to 12 plain letters"
    return f"{len(left):,} {verb} left out of the games, {why}: {names}." if left else ""


def draft_of(name: str, text: str, choices: Choices) -> Draft:
    if len(text) > LONGEST_DRAFT:
        return Draft(tidy_name(name))
    return Draft(tidy_name(name), well_formed(text), choices)


def lists_of_groups(name: str, groups: Mapping[str, tuple[ListWord, ...]]) -> list[WordList]:
    """Each is named after its group, and after the whole list as far as there is room.

    >>> [each.name for each in lists_of_groups("Year 3", {"Week 1": (), "": ()})]
    ['Year 3: Week 1', 'Year 3']
    """

    def named(group: str) -> str:
        whole = name[: max(0, LONGEST_NAME - len(group) - 2)].strip()
        return ": ".join(filter(None, (whole, group))) or UNNAMED

    return [WordList(named(group), words) for group, words in groups.items()]


def keep_lists(store: Store, stem: str, word_lists: list[WordList]) -> None:
    """The shelf shows the newest first, so the first of these is stored last."""
    new = {f"{stem}-{at}": each for at, each in enumerate(reversed(word_lists))}
    store.update(LISTS, lambda lists: keep_both(lists, new))


def keep_list(store: Store, list_id: str, word_list: WordList, based_on: str = "") -> str:
    """Replaces only the version that the edit is `based_on`. Gives the id that the list ends under.

    So if another tab has changed the list meanwhile, both versions are kept.
    """

    def with_list(lists: Lists) -> Lists:
        if list_id in lists and fingerprint(lists[list_id]) == based_on:
            return {**lists, list_id: word_list}
        return keep_both(lists, {list_id: word_list})

    lists = store.update(LISTS, with_list)
    return next(each for each in (list_id, *lists) if lists.get(each) == word_list)


def drop_list(store: Store, list_id: str) -> None:
    drop_edit(store, list_id)
    store.update(LISTS, lambda lists: without(lists, list_id))


def drop_edit(store: Store, list_id: str) -> None:
    store.update(EDITS, lambda edits: without(edits, list_id) if list_id in edits else edits)


def refuse_denied(dealt: Iterable[str], words: Words, *, is_list: bool = False) -> None:
    """A link comes from someone else, and must not get round the deny list."""
    if any(is_barred(word, words) if is_list else word in words.denied for word in dealt):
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
        rules, _ = versions_in(query["list"])
        shared = (_FIRST_LINK if rules == 1 else LIST_LINK).read(query["list"])
        _refuse_long(shared)
        refuse_denied((each.word for each in shared.words), words, is_list=True)
        return shared
    if stored := store.read(LISTS).get(query.get("id", "")):
        return stored
    raise LinkError("That word list is not on this device.")
