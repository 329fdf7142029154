"""A course is a deck, an own list or the lexicon, being studied at so many new words a day.

It is named as an address names it: "deck=exam", "id=1f2e" or "deck=lexicon".
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Annotated, NamedTuple

from game.core.dailies.days import Day
from game.core.learning.lexicon import Record, Spellings, Term
from game.core.learning.repetition import Mastery, is_scheduled, mastery
from game.core.lists.wordlists import LISTS, WordList
from game.core.saves.keys import SaveKey, union, without
from game.core.saves.settings import SETTINGS
from game.core.saves.store import Store
from game.core.words import Words
from game.core.words.decks import DECKS

LEXICON = "deck=lexicon"
FIRST_COURSE = "deck=exam"  # offered to someone who has chosen none


class Course(NamedTuple):
    per_day: Annotated[int, range(1000)] = 10
    day: Day = 0
    met: tuple[Term, ...] = ()  # on that day
    is_under_way: bool = False  # it has an unfinished sitting

    def met_on(self, day: int) -> tuple[Term, ...]:
        return self.met if day == self.day else ()


Courses = Mapping[str, Course]  # the one studied last comes last

COURSES: SaveKey[Courses] = SaveKey(
    "study:courses", "Study courses", Courses, {}, lambda here, other: {**other, **here}
)


class Workload(NamedTuple):
    """A workload is what a course has for today."""

    course: str
    due: list[str]  # the longest overdue first
    new: list[str]
    per_day: int
    is_under_way: bool

    def __bool__(self) -> bool:
        return bool(self.due or self.new or self.is_under_way)

    def __str__(self) -> str:
        return due_and_new(len(self.due), len(self.new))


class Outlook(NamedTuple):
    title: str
    new: int  # words left for today
    is_under_way: bool


def deck_of(course: str) -> str | None:
    deck = course.removeprefix("deck=")
    return deck if deck != course and deck in DECKS else None


def list_of(course: str, store: Store) -> WordList | None:
    return store.read(LISTS).get(course[3:]) if course.startswith("id=") else None


def title_of(course: str, store: Store) -> str:
    """The title is empty for a course that is not there, such as a list that has been deleted."""
    if deck := deck_of(course):
        return DECKS[deck].title
    if word_list := list_of(course, store):
        return word_list.name
    return "Your lexicon" if course == LEXICON else ""


def due_and_new(due: int, new: int) -> str:
    """This puts what is waiting into words.

    >>> due_and_new(12, 10), due_and_new(0, 5)
    ('12 due · 10 new', '5 new')
    """
    return " · ".join(f"{count:,} {what}" for count, what in ((due, "due"), (new, "new")) if count)


def outlook(store: Store, words: Words, today: int) -> Outlook | None:
    """Home shows the latest course with new words or a sitting under way, or else the latest.

    Home asks this, so it decodes none of the lexicon.
    """
    held, outlooks = Spellings(store), []
    for name, course in _begun(store).items():
        unmet = (word for word in _listed(name, store, words) if word not in held)
        if deck_of(name):
            unmet = (word for word in unmet if words.american.get(word, word) not in held)
        left = course.per_day - len(course.met_on(today))
        new = len(list(islice(unmet, max(0, left))))
        outlooks.append(Outlook(title_of(name, store), new, course.is_under_way))
    return max(outlooks, key=lambda each: each.is_under_way or each.new > 0, default=None)


def set_pace(store: Store, name: str, per_day: int) -> None:
    _put(store, name, store.read(COURSES).get(name, Course())._replace(per_day=per_day))


def note_sitting(
    store: Store, name: str, day: int, met: Sequence[str], *, is_under_way: bool
) -> None:
    course = store.read(COURSES).get(name, Course())
    _put(store, name, Course(course.per_day, day, union(course.met_on(day), (*met,)), is_under_way))


def begun_decks(store: Store) -> list[str]:
    """The deck that was studied last comes first."""
    return list(filter(None, map(deck_of, reversed(list(store.read(COURSES))))))


def begun_deck_with(word: str, store: Store, words: Words) -> str:
    """Gives the deck in whose sense the player learns a word, or an empty text."""
    spelling = words.deck_spelling(word)
    return next((deck for deck in begun_decks(store) if spelling in words.decks[deck]), "")


def is_studied(word: str, store: Store, words: Words) -> bool:
    """A word is studied if it is in one of the player's lists, or in a deck they have begun."""
    return bool(begun_deck_with(word, store, words)) or any(
        entry.word == word for each in store.read(LISTS).values() for entry in each.words
    )


def _begun(store: Store) -> dict[str, Course]:
    """The course that was studied last comes first."""
    courses = reversed(list(store.read(COURSES).items()))
    return {name: course for name, course in courses if title_of(name, store)}


def _listed(course: str, store: Store, words: Words) -> Iterable[str]:
    if deck := deck_of(course):
        return words.decks[deck]
    word_list = list_of(course, store)
    return [entry.word for entry in word_list.without_twins] if word_list else []


def _put(store: Store, name: str, course: Course) -> None:
    if list(store.read(COURSES).items())[-1:] != [(name, course)]:
        store.update(COURSES, lambda courses: {**without(courses, name), name: course})


class StudyProgress:
    """This says where a player stands in every course, at one moment."""

    def __init__(
        self, store: Store, words: Words, records: Mapping[str, Record], due: list[str], today: int
    ) -> None:
        self.records = records
        self._store, self._words, self._due, self._today = store, words, due, today

    def title(self, course: str) -> str:
        return title_of(course, self._store)

    def words_of(self, course: str) -> Iterable[str]:
        """The words come in the order in which they are taught."""
        if deck := deck_of(course):
            return (self._spellings.get(word, word) for word in self._words.decks[deck])
        if course != LEXICON:
            return _listed(course, self._store, self._words)
        return (
            word for word, each in self.records.items() if is_scheduled(word, each, self._words)
        )

    def workload(self, name: str) -> Workload:
        course = self._store.read(COURSES).get(name, Course())
        members = self.records if name == LEXICON else set(self.words_of(name))
        due = [word for word in self._due if word in members]
        # A word counts toward the day's quota once it is taught, or is due and yet to be.
        taught = len(set(filter(self._is_taught, course.met_on(self._today))))
        untaught = {word for word in due if not self._is_taught(word)}
        fresh = (w for w in self.words_of(name) if not self._is_taught(w) and w not in untaught)
        new = list(islice(fresh, max(0, course.per_day - taught - len(untaught))))
        return Workload(name, due, new, course.per_day, course.is_under_way)

    def next_up(self) -> Workload:
        """Next up is the latest course that has work, or else whatever is due."""
        begun = list(_begun(self._store))
        if waiting := next(filter(None, map(self.workload, begun)), None):
            return waiting
        return self.workload(LEXICON if self._due else (*begun, FIRST_COURSE)[0])

    def taught(self, course: str) -> dict[str, Record]:
        return {word: self.records[word] for word in self.words_of(course) if self._is_taught(word)}

    def next_after(self, course: str) -> Workload:
        """After a sitting comes more of its course, or else whatever else is due."""
        here, lexicon = self.workload(course), self.workload(LEXICON)
        return lexicon if lexicon.due and not here else here

    def mastery(self, course: str) -> Counter[Mastery]:
        return Counter(mastery(self.records.get(word)) for word in self.words_of(course))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """A deck word with two spellings is one word, and keeps the record that it has.

        So a change of setting neither loses its schedule nor teaches it again.
        """
        is_american = self._store.read(SETTINGS).spelling == "american"
        chosen = {}
        for british, american in self._words.american.items():
            held = [word for word in (british, american) if word in self.records]
            settled = max(held, key=lambda word: self.records[word].stability, default=None)
            chosen[british] = settled or (american if is_american else british)
        return chosen

    def _is_taught(self, word: str) -> bool:
        return word in self.records and self.records[word].is_reviewed
