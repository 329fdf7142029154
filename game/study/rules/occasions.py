"""A sitting's occasion is review or a course. It holds the sitting's library."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from game.core.learning import courses
from game.core.learning.progress import FIRST_COURSE, StudyProgress
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, link_code
from game.core.play.addresses import plain_route
from game.core.play.occasions import Occasion
from game.core.play.profile import Profile
from game.core.play.runner import Runner
from game.core.saves.links import LinkError
from game.core.saves.routes import Route
from game.core.words.deck_text import DeckText
from game.study.rules import planning
from game.study.rules.aims import aim_of
from game.study.rules.game import Review, Study
from game.study.rules.library import CardFiles, Library
from game.study.rules.material import dealt
from game.study.rules.moves import Event, Move
from game.study.rules.sitting import Sitting

WORDS_TO_PLAY = 20  # of a deck, in a game

SittingRunner = Runner[Sitting, Move, Event]


@dataclass(frozen=True, kw_only=True)
class SittingOccasion(Occasion[Sitting]):
    library: Library

    def begin(self, state: Sitting) -> SittingRunner | None:
        return super().begin(dealt(state, self.library.material))


class ReviewOccasion(SittingOccasion):
    @classmethod
    def at(cls, route: Route, profile: Profile, files: CardFiles) -> Self:
        library, door = Library(profile, files), plain_route(route)
        return cls(profile, Review(profile.words, library.cards, library), door, library=library)


class CourseStudy(SittingOccasion):
    """A course has one sitting at a time, which is saved under the course's name."""

    @classmethod
    def named(cls, course: str, profile: Profile, files: CardFiles) -> Self:
        library, route = Library(profile, files, course), Route.parse(f"/study?{course}")
        rules = Study(profile.words, library.cards, library)
        return cls(profile, rules, route, course, library=library)

    def plan(self, seed: int, *, is_early: bool = False) -> Sitting | None:
        """With nothing waiting it is early practice, unless no word has been taught either."""
        progress, course = progress_of(self.profile), self.name
        work, aim = progress.workload(course), aim_of(course, self.profile.store)
        if work.has_words and not is_early:
            sitting = planning.study(work, progress.records, aim, seed)
        else:
            sitting = planning.early(progress.taught(course), aim, seed)
        today = self.profile.now.day
        return replace(sitting, course=course, dealt_on=today) if sitting.words else None

    def query_for_games(self, progress: StudyProgress, deck: DeckText | None) -> str:
        """A deck goes to a game as a short list of its least settled words, or else its next.

        They take the meanings that it teaches, once its text has been loaded.
        """
        if not courses.deck_of(course := self.name):
            return course if "id" in self.route.query else ""
        taught = progress.taught(course)
        shakiest = sorted(taught, key=lambda word: taught[word].stability)
        words = [*progress.workload(course).due, *shakiest, *progress.to_come(course)]
        entries = (entry for entry in map(ListWord, dict.fromkeys(words)) if entry.fits_tiles)
        explained = (self._explained(entry, deck) for entry in islice(entries, WORDS_TO_PLAY))
        chosen = WordList(progress.title(course), tuple(explained))
        return f"list={link_code(chosen, self.profile.words)}" if chosen.words else ""

    def _explained(self, entry: ListWord, deck: DeckText | None) -> ListWord:
        taught = deck.taught.get(self.profile.words.deck_spelling(entry.word)) if deck else None
        return entry._replace(meaning=taught.definition) if taught else entry


def progress_of(profile: Profile) -> StudyProgress:
    return StudyProgress(profile.store, profile.words, profile.now)


def requested_course(route: Route, progress: StudyProgress, first: str = FIRST_COURSE) -> str:
    """An address that names no course opens the one that is next up."""
    for key, kind in (("deck", "deck"), ("id", "word list")):
        if key in route.query:
            if not progress.title(course := f"{key}={route.query[key]}"):
                raise LinkError(f"That {kind} is not on this device.")
            return course
    return progress.next_up(first).course
