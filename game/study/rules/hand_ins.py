"""A pupil hands in a test by a link, and the teacher keeps it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

from game.core.lists.entries import Written
from game.core.lists.wordlists import LISTS, LONGEST_NAME, MOST_WORDS_IN_LINK, WordList
from game.core.rng import Seed, stable_hash
from game.core.saves import codec
from game.core.saves.entries import Entries
from game.core.saves.keys import SaveKey
from game.core.saves.links import LONGEST_CODE, LinkError, LinkFormat
from game.core.saves.routes import Route, unescaped
from game.core.saves.store import Store
from game.study.rules.sitting import LONGEST_PUPIL_NAME, Sitting, Typed

ROUTE = "#/lists/results?in="
LONGEST_PASTE = 1_000_000  # characters


class HandIn(NamedTuple):
    """A hand-in carries the words too, so that it can be read on a device that lacks the list."""

    list_name: Annotated[str, range(1, LONGEST_NAME + 1)]
    tries: Annotated[tuple[tuple[Written, Typed], ...], range(1, MOST_WORDS_IN_LINK + 1)]
    pupil: Annotated[str, range(1, LONGEST_PUPIL_NAME + 1)]
    attempt: Seed  # tells apart two pupils with the same name and the same answers
    saw_words: bool = False

    @property
    def paper(self) -> str:
        return _paper(written for written, _ in self.tries)

    @property
    def id(self) -> str:
        return f"{stable_hash(codec.dumps(self)):x}"


class Pasted(NamedTuple):
    hand_ins: list[HandIn]
    faults: list[str]


HandIns = Mapping[str, HandIn]

HAND_INS: SaveKey[HandIns] = SaveKey(
    "spelling:hand-ins",
    "pupils’ results",
    HandIns,
    {},
    Entries(title=lambda _, hand_in: f"{hand_in.pupil} ({hand_in.list_name})"),
    owner="device",
)
_LINK = LinkFormat("hand-in", HandIn, rules=1)
_NO_DICTIONARY = 0
_BREAK = re.compile(r"\s[\s>]*")  # Mail wraps a long link, and a reply puts ">" before each line.
_CODE = re.compile(r"/lists/results\? (?:[\w.=-]*&)*? in=([\w-]*)", re.ASCII | re.VERBOSE)


def _paper(written: Iterable[str]) -> str:
    """A test is named by its spellings, so its results outlast a new name, order or meaning."""
    return f"{stable_hash('|'.join(sorted(written))):x}"


def paper_of(word_list: WordList) -> str:
    return _paper(entry.written for entry in word_list.without_twins)


def results_route(store: Store, paper: str) -> Route:
    """A test's results are under its list, if that is on this device."""
    own = [list_id for list_id, each in store.read(LISTS).items() if paper_of(each) == paper]
    return Route("/lists/results", {"id": own[0]} if own else {"paper": paper})


def hand_in_of(test: Sitting, word_list: WordList) -> HandIn:
    answers = {word: first.answer for word, first in test.first_tries.items()}
    tries = tuple((entry.written, answers.get(entry.word, "")) for entry in word_list.without_twins)
    return HandIn(word_list.name, tries, test.pupil, test.seed, test.saw_words)


def write(hand_in: HandIn) -> str:
    return _LINK.write(hand_in, _NO_DICTIONARY)


def read(code: str) -> HandIn:
    """A bad code raises `LinkError`, whose message is for the teacher."""
    return _LINK.read(code)


def read_pasted(text: str) -> Pasted:
    """Every hand-in link in the text is read, whatever mail or a chat has done to it.

    Once the breaks are out, a code runs on into the words after it. That does no harm, as deflated
    data marks its own end, but Base64 refuses a last group of one character.
    """
    if len(text) > LONGEST_PASTE:
        return Pasted([], ["That is too much text at once. Paste a part of it at a time."])
    codes = _CODE.findall(_BREAK.sub("", unescaped(_BREAK.sub("", text))))
    pasted = Pasted([], [] if codes else ["There is no hand-in link in that text."])
    for number, code in enumerate(codes, start=1):
        end = len(code) - 1 if len(code) % 4 == 1 else len(code)
        try:
            pasted.hand_ins.append(read(code[: min(end, LONGEST_CODE)]))
        except LinkError as error:
            pasted.faults.append(f"Link {number} was left out. {error}")
    return pasted


def keep(store: Store, hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """It returns the hand-ins that were new."""
    known = store.read(HAND_INS)
    new = {each.id: each for each in hand_ins if each.id not in known}
    if new:
        store.update(HAND_INS, lambda held: {**held, **new})
    return list(new.values())
