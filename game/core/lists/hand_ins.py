"""A hand-in is one pupil's finished test of a list, as it is stored and as a link carries it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

from game.core.lists.entries import Written
from game.core.lists.wordlists import LONGEST_NAME, MOST_WORDS_IN_LINK, WordList
from game.core.rng import Seed, stable_hash
from game.core.saves.codec import Count
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey, fingerprint, unchanged
from game.core.saves.links import LinkFormat, kind_of
from game.core.saves.store import Store

ROUTE = "#/lists/results?in="
LONGEST_PUPIL_NAME = 40
LONGEST_ANSWER = 60

PupilName = Annotated[str, range(LONGEST_PUPIL_NAME + 1)]
Typed = Annotated[str, range(LONGEST_ANSWER + 1)]
Reference = Annotated[str, range(41)]  # to a class, or to one of its pupils


class HandIn(NamedTuple):
    """A hand-in carries the words too, so that it can be read on a device that lacks the list."""

    list_name: Annotated[str, range(1, LONGEST_NAME + 1)]
    tries: Annotated[tuple[tuple[Written, Typed], ...], range(1, MOST_WORDS_IN_LINK + 1)]
    pupil: PupilName  # as it was typed, which may be not at all
    attempt: Seed
    saw_words: bool = False
    taken: Annotated[int, range(250 * 10**9)] = 0  # in seconds since 1970, or 0 if it is not known
    capitals: bool | None = None  # whether they count, unless that was left to the list
    class_id: Reference = ""
    renames: Count = 0  # so that a corrected name stands, in whatever order the two arrive
    placed: Reference = ""  # whose the teacher says it is

    @property
    def written(self) -> tuple[str, ...]:
        return next(zip(*self.tries, strict=True))

    @property
    def paper(self) -> str:
        return _paper(self.written)

    @property
    def identity(self) -> object:
        """A test is the same test under any name."""
        return self.attempt, self.tries

    @property
    def id(self) -> str:
        return f"{self.attempt:x}-{fingerprint(self.tries)}"

    def corrects(self, other: "HandIn") -> bool:
        """A link without a date has no count of renames either, so the last to arrive stands."""
        is_later = self.renames > other.renames or not (self.taken or other.renames)
        return is_later and self.pupil != other.pupil


class Kept(NamedTuple):
    new: list[HandIn]
    renamed: list[HandIn]
    known: list[HandIn]


HandIns = Mapping[str, HandIn]

# Version 1 has no field after `saw_words`, and names an entry after all of it, the pupil included.
HAND_INS: SaveKey[HandIns] = SaveKey(
    "spelling:hand-ins",
    "pupils’ results",
    HandIns,
    {},
    Entries(title=lambda _, test: f"{test.pupil} ({test.list_name})"),
    (unchanged,),
    owner="device",
)
_ONE = LinkFormat("hand-in", HandIn, rules=1)
_SEVERAL = LinkFormat("hand-ins", tuple[HandIn, ...], rules=1)
_NO_DICTIONARY = 0


def _paper(written: Iterable[str]) -> str:
    """A test is named by its spellings, so its results outlast a new name, order or meaning."""
    return f"{stable_hash('|'.join(sorted(written))):x}"


def paper_of(word_list: WordList) -> str:
    return _paper(word_list.dictated)


def write(*hand_ins: HandIn) -> str:
    """Raises `LinkError` for more than a link can hold."""
    if len(hand_ins) == 1:
        return _ONE.write(hand_ins[0], _NO_DICTIONARY)
    return _SEVERAL.write(hand_ins, _NO_DICTIONARY)


def read(code: str) -> HandIn:
    """A bad code raises `LinkError`, whose message is for the teacher."""
    return _ONE.read(code)


def read_all(code: str) -> tuple[HandIn, ...]:
    """Reads the code of one test or of several."""
    several = _SEVERAL.read(code) if kind_of(code) == "hand-ins" else ()
    return several or (read(code),)


def held(store: Store, key: SaveKey[HandIns] = HAND_INS) -> list[HandIn]:
    """Gives each test once. Version 1 stored it again under a corrected name."""
    return list({each.identity: each for each in store.read(key).values()}.values())


def keep(store: Store, hand_ins: Iterable[HandIn], key: SaveKey[HandIns] = HAND_INS) -> Kept:
    known = {each.identity: each for each in store.read(key).values()}
    kept = Kept([], [], [])
    for each in hand_ins:
        earlier = known.get(each.identity)
        if earlier and not each.corrects(earlier):
            kept.known.append(each)
            if each.renames <= earlier.renames:
                continue
            each = earlier._replace(renames=each.renames)  # It was changed, and changed back.
        else:
            (kept.renamed if earlier else kept.new).append(each)
        known[each.identity] = each
    put(store, [known[each.identity] for group in kept for each in group], key)
    return kept


def put(store: Store, hand_ins: Sequence[HandIn], key: SaveKey[HandIns] = HAND_INS) -> None:
    """Each takes the place of the same test, if that is stored."""
    stored, new = store.read(key), {each.identity: each for each in hand_ins}
    changed = {name: new.get(each.identity, each) for name, each in stored.items()}
    known = {each.identity for each in stored.values()}
    store.write(key, changed | {it.id: it for it in new.values() if it.identity not in known})


def drop(store: Store, hand_ins: Iterable[HandIn], key: SaveKey[HandIns] = HAND_INS) -> None:
    gone = {each.identity for each in hand_ins}
    store.write(key, {name: it for name, it in store.read(key).items() if it.identity not in gone})
