"""A sitting's occasion is review, a course or a spelling list. It holds the sitting's library."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from game.core.learning import courses
from game.core.learning.progress import StudyProgress
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import MOST_WORDS_IN_LINK, WordList, find_list, link_code
from game.core.play.addresses import plain_route
from game.core.play.occasions import Occasion
from game.core.play.profile import Profile
from game.core.play.runner import Runner
from game.core.saves.keys import fingerprint, without
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.game import Review, Spelling, Study
from game.study.rules.hand_ins import paper_of
from game.study.rules.library import CardFiles, Library
from game.study.rules.moves import Event, Material, Move, dealt
from game.study.rules.questions import FOR_MEANING, FOR_SPELLING
from game.study.rules.sitting import Sitting

WORDS_TO_PLAY = 20  # of a deck, in a game
TOO_LONG = f"A spelling test holds at most {MOST_WORDS_IN_LINK} words. Split this list first."

SittingRunner = Runner[Sitting, Move, Event]


@dataclass(frozen=True, kw_only=True)
class SittingOccasion(Occasion[Sitting]):
    library: Library

    def begin(self, state: Sitting) -> SittingRunner | None:
        return super().begin(dealt(state, Material(self.library.cards, self.profile.words)))


class ReviewOccasion(SittingOccasion):
    @classmethod
    def at(cls, route: Route, profile: Profile, files: CardFiles) -> Self:
        library, door = Library(profile, files), plain_route(route)
        return cls(profile, Review(profile.words, library.cards), door, library=library)


class CourseStudy(SittingOccasion):
    """A course has one sitting at a time, which is saved under the course's name."""

    @classmethod
    def named(cls, course: str, profile: Profile, files: CardFiles) -> Self:
        library, route = Library(profile, files, course), Route.parse(f"/study?{course}")
        return cls(profile, Study(profile.words, library.cards), route, course, library=library)

    def plan(self, seed: int, *, is_early: bool = False) -> Sitting | None:
        """With nothing waiting it is early practice, unless no word has been taught either."""
        progress, course = progress_of(self.profile), self.name
        ladder = FOR_SPELLING if courses.deck_of(course) == "spelling" else FOR_MEANING
        work = progress.workload(course)
        if (work.due or work.new) and not is_early:
            sitting = planning.study(work, progress.records, ladder, seed)
        else:
            sitting = planning.early(progress.taught(course), ladder, seed)
        today = self.profile.now.day
        return replace(sitting, course=course, dealt_on=today) if sitting.words else None

    def query_for_games(self, progress: StudyProgress) -> str:
        """A deck goes to a game as a short list: its least settled words, or else its next."""
        if not courses.deck_of(course := self.name):
            return course if "id" in self.route.query else ""
        taught = progress.taught(course)
        shakiest = sorted(taught, key=lambda word: taught[word].stability)
        words = [*progress.workload(course).due, *shakiest, *progress.words_of(course)]
        entries = (entry for entry in map(ListWord, dict.fromkeys(words)) if entry.fits_tiles)
        chosen = WordList(progress.title(course), tuple(islice(entries, WORDS_TO_PLAY)))
        return f"list={link_code(chosen, self.profile.words)}" if chosen.words else ""


@dataclass(frozen=True, kw_only=True)
class SpellingPaper(SittingOccasion):
    """Each attempt is saved apart and named in the address, so the link alone begins afresh."""

    word_list: WordList

    @classmethod
    def at(cls, route: Route, profile: Profile, files: CardFiles) -> Self:
        listed = find_list(route.query, profile.store, profile.words)
        if len(listed.words) > MOST_WORDS_IN_LINK:
            raise LinkError(TOO_LONG)
        library = Library(profile, files, dictated=listed)
        door = plain_route(Route(route.path, without(route.query, "sealed")))
        rules = Spelling(profile.words, library.cards)
        return cls(profile, rules, door, paper_of(listed), library=library, word_list=listed)

    @property
    def purpose(self) -> str:
        return "spelling" if "practice" in self.route.query else "test"

    def open(self, asked: Route) -> SittingRunner | None:
        """An attempt at a list that has been changed since is no attempt at this one."""
        is_ours = asked.query.get("saved", "") in map(fingerprint, self._attempts())
        return super().open(asked) if is_ours else None

    def attempt(self, seed: int) -> Self:
        name = f"{self.name} {seed:x}"
        return replace(self, name=name, route=self.route_to(name))

    def route_to(self, attempt: str) -> Route:
        return self.route.with_query(saved=fingerprint(attempt))

    def loose_end(self) -> tuple[str, Route] | None:
        """The last attempt is offered if it is unfinished, or is a test yet to be handed in."""
        for name, last in reversed(self._attempts().items()):
            if last.purpose != self.purpose:
                continue
            if not last.is_finished:
                return f"Carry on from word {last.index + 1}", self.route_to(name)
            if last.mode.marks_at_the_end and not last.pupil:
                return "Hand in the last test", self.route_to(name).with_query(sealed="")
            break
        return None

    def _attempts(self) -> dict[str, Sitting]:
        saved = self.rules.saved.all(self.profile.store)
        return {name: each for name, each in saved.items() if name.startswith(f"{self.name} ")}


def progress_of(profile: Profile) -> StudyProgress:
    return StudyProgress(profile.store, profile.words, profile.now)


def requested_course(route: Route, progress: StudyProgress) -> str:
    """An address that names no course opens the one that is next up."""
    for key, kind in (("deck", "deck"), ("id", "word list")):
        if key in route.query:
            if not progress.title(course := f"{key}={route.query[key]}"):
                raise LinkError(f"That {kind} is not on this device.")
            return course
    return progress.next_up().course
