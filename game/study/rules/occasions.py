"""A sitting's occasion is review or a course. It holds the sitting's library."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from game.core.learning import courses
from game.core.learning.progress import StudyProgress
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, link_code
from game.core.play.addresses import plain_route
from game.core.play.occasions import Occasion
from game.core.play.profile import Profile
from game.core.play.runner import Runner
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.study.rules import planning
from game.study.rules.game import Review, Study
from game.study.rules.library import CardFiles, Library
from game.study.rules.moves import Event, Material, Move, dealt
from game.study.rules.questions import FOR_MEANING, FOR_SPELLING
from game.study.rules.sitting import Sitting

WORDS_TO_PLAY = 20  # of a deck, in a game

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
