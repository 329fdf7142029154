"""A sitting on the runner, played by someone who can see the answers."""

from dataclasses import replace

from game.core.learning.lexicon import Memory, Record, bucket_for
from game.core.play.runner import Runner
from game.core.tiles.row import Type
from game.study.rules import planning
from game.study.rules.aims import aim_of
from game.study.rules.cards import Card
from game.study.rules.game import Study
from game.study.rules.library import Library
from game.study.rules.material import Material, dealt
from game.study.rules.moves import Drop, Enter, Pick, Press
from game.study.rules.occasions import CourseStudy
from game.study.rules.questions import Kind
from game.study.rules.sitting import Sitting
from tests.clock import DAY
from tests.study.files import BuiltFiles, NoFiles, result_of

EXAM = "deck=exam"
ABATE = Card(
    "abate",
    "To become less strong.",
    "We waited in the barn until the storm abated.",
    "verb",
    wrong_meanings=("To praise highly.", "To steal a little.", "To walk slowly."),
    wrong_forms=("lauded", "pilfered", "ambled"),
    synonyms=("slake", "subside"),
)


def remember(profile, word, stability, due_in=-1):
    """Puts a reviewed word in the lexicon."""
    seen = profile.clock.now() - DAY
    memory = Memory(seen, DAY + due_in, 2, stability, 5)
    record = Record(seen, ("study",), 0, shaky=True, memory=memory)
    profile.store.update(bucket_for(word), lambda bucket: {**bucket, word: record})


def asking(*questions, purpose="study"):
    words, kinds = zip(*questions, strict=True)
    return Sitting(1, words, kinds=kinds, purpose=purpose)


def taught_on_earlier_days(profile, words, stability=3):
    """These words are not due, but may be offered as wrong options."""
    for word in words:
        remember(profile, word, stability, due_in=30 * DAY)


class Player:
    def __init__(self, profile, sitting, cards, rules=Study, library=None):
        self.profile, self.events = profile, []
        learner = library or Library(profile, NoFiles())
        self.material = Material(cards, profile.words, learner)
        sitting = replace(sitting, course=sitting.course or EXAM, dealt_on=profile.now.day)
        rules, state = rules(profile.words, cards, learner), dealt(sitting, self.material)
        self.runner = Runner.begin(profile, rules, sitting.course, state)
        self.runner.on_step = self.events.extend
        self.runner.resume()

    @classmethod
    def of_course(cls, profile, course=EXAM, *questions, seed=1):
        """Plays the day's sitting, or else these questions, with the cards that the page has."""
        occasion = CourseStudy.named(course, profile, BuiltFiles())
        sitting, library = occasion.plan(seed), occasion.library
        if questions:
            sitting = replace(asking(*questions), course=course, aim=aim_of(course, profile.store))
        result_of(library.gather(sitting.words))
        return cls(profile, sitting, library.cards, library=library)

    @property
    def question(self):
        return self.material.question(self.state)

    @property
    def state(self):
        return self.runner.state

    def play(self, *moves):
        for move in moves:
            self.runner.play(Enter(move) if isinstance(move, str) else move)
        return self.state

    def answer(self, *, right=True):
        question, kind = self.material.question(self.state), self.state.kind
        if kind is Kind.MEET:
            return
        if question.options:
            at = question.options.index(question.answer)
            self.play(Pick(at if right else (at + 1) % len(question.options)))
        elif not right:
            self.play(Press.SKIP)
        else:
            self.play(*(map(Type, self.state.word) if kind is Kind.DIAL else [question.answer]))

    def finish(self):
        while not self.state.is_finished:
            self.answer()
            self.play(Press.NEXT)
        return self.state

    def look_again(self):
        """What the screen does when it comes back into sight."""
        return self.play(Drop(planning.settled(self.state, self.profile)))
