"""A simulated learner, who forgets, measures how a day's study grows.

`python -m tools.study.learner` prints the table in docs/study.md. The learner's memory is not
FSRS's: each word fades by half in a time of its own, which every spaced recall lengthens.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from game.core.play.profile import Profile
from game.core.play.runner import Runner
from game.core.rng import Rng
from game.core.saves.store import Store
from game.core.tiles.row import Type
from game.study.rules import planning
from game.study.rules.game import Study
from game.study.rules.moves import Enter, Event, Material, Move, Pick, Press, dealt
from game.study.rules.occasions import progress_of
from game.study.rules.questions import FOR_MEANING, Kind
from game.study.rules.sitting import Sitting
from tools.study.data import load_cards
from tools.words.data import load_words

DAY = 24 * 60 * 60
SECONDS_A_QUESTION = 8
FIRST_HALF_LIFE = (3 * DAY, 12 * DAY)  # the least and the most, by word
GROWTH = 5  # of a half-life, after a recall a day or more later
AFTER_A_LAPSE = 0.7
SLIPS = 0.04  # answers that go wrong however well the word is known


class Answered(NamedTuple):
    sitting: Sitting  # as it stood after the answer
    now: int


class DayOfStudy(NamedTuple):
    answers: list[Answered]
    known: int

    @property
    def words(self) -> int:
        return len({each.sitting.word for each in self.answers})


class Storage(dict[str, str]):
    put = dict.__setitem__
    remove = dict.__delitem__

    def names(self) -> list[str]:
        return list(self)


class Clock:
    seconds = 1_800_000_000 // DAY * DAY + DAY // 2

    def now(self) -> int:
        return self.seconds

    def today(self) -> int:
        return self.seconds // DAY

    def utc_offset(self) -> int:
        return 0

    def ticks(self) -> int:
        return 1000 * self.seconds

    def after(self, ms: int, callback: Callable[[], None]) -> int:
        return 0

    def cancel(self, number: int) -> None:
        """No timer is ever set."""


class Learner:
    def __init__(self, deck: str, seed: int = 1) -> None:
        self.clock, self._rng = Clock(), Rng.of(seed, "learner")
        self.profile = Profile(Store(Storage(), print), load_words(), self.clock)
        self._course, self._deck = f"deck={deck}", load_cards(deck)
        self._memory: dict[str, tuple[int, float]] = {}  # when last seen, and the half-life

    def study(self, days: int) -> Iterator[DayOfStudy]:
        """Each noon the learner sits until the day's new words are learned or nothing waits."""
        for noon in range(self.clock.seconds, self.clock.seconds + days * DAY, DAY):
            self.clock.seconds, answers = noon, list[Answered]()
            while work := (progress := progress_of(self.profile)).workload(self._course):
                seed = self._rng.seed()
                answers += self._sit(planning.study(work, progress.records, FOR_MEANING, seed))
                if not progress_of(self.profile).workload(self._course).new:
                    break
            yield DayOfStudy(answers, progress_of(self.profile).mastery(self._course)["known"])

    def _sit(self, sitting: Sitting) -> Iterator[Answered]:
        cards = {word: self._deck.card(word) for word in sitting.words}
        rules, material = Study(self.profile.words, cards), Material(cards, self.profile.words)
        sitting = replace(sitting, course=self._course, dealt_on=self.profile.now.day)
        runner = Runner(self.profile, rules, self._course, dealt(sitting, material))
        rules.saved.save(self.profile.store, self._course, runner.state)
        runner.resume()
        while not runner.state.is_finished:
            self.clock.seconds += SECONDS_A_QUESTION
            yield self._answer(runner, material)
            runner.play(Press.NEXT)

    def _answer(self, runner: Runner[Sitting, Move, Event], material: Material) -> Answered:
        state, question = runner.state, material.question(runner.state)
        if not self._recalls(state.word) and state.kind is not Kind.MEET:
            runner.play(Pick(self._rng.below(4)) if question.options else Press.SKIP)
        elif question.options:
            runner.play(Pick(question.options.index(question.answer)))
        elif state.kind is Kind.DIAL:
            for letter in state.word:
                runner.play(Type(letter))
        elif state.kind.is_typed:
            runner.play(Enter(question.answer))
        return Answered(runner.state, self.clock.now())

    def _recalls(self, word: str) -> bool:
        now, (least, most) = self.clock.now(), FIRST_HALF_LIFE
        seen, half_life = self._memory.get(word) or (now, least + self._rng.below(most - least))
        recalls: bool = self._rng.fraction() < (1 - SLIPS) * 0.5 ** ((now - seen) / half_life)
        if now - seen > DAY // 2:
            half_life *= GROWTH if recalls else AFTER_A_LAPSE
        self._memory[word] = (now, max(least, half_life))
        return recalls


def main() -> None:
    days = list(Learner("exam").study(90))
    print("| days | words a day | questions a day | most | minutes | known |\n|" + "---|" * 6)
    for first, last in ((1, 1), (2, 7), (8, 30), (31, 60), (61, 90)):
        span = days[first - 1 : last]
        questions = [len(day.answers) for day in span]
        words, minutes = mean(day.words for day in span), mean(questions) * SECONDS_A_QUESTION / 60
        figures = (words, mean(questions), max(questions), minutes, span[-1].known)
        print(f"| {first}–{last} |", " | ".join(f"{figure:.0f}" for figure in figures), "|")


if __name__ == "__main__":
    main()
