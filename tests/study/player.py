"""A sitting on the runner, played by someone who can see the answers."""

from dataclasses import replace

from game.core.learning.lexicon import Memory, Record, bucket_for
from game.core.play.runner import Runner
from game.core.tiles.row import Type
from game.study.rules import planning
from game.study.rules.cards import Card
from game.study.rules.game import Study
from game.study.rules.moves import Drop, Enter, Material, Pick, Press, dealt
from game.study.rules.occasions import progress_of
from game.study.rules.questions import FOR_MEANING, Kind
from game.study.rules.sitting import Sitting
from tests.clock import DAY

EXAM = "deck=exam"
ABATE = Card(
    "abate",
    "To become less strong.",
    "We waited until the storm abated.",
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


class Player:
    def __init__(self, profile, sitting, cards, rules=Study):
        self.profile, self.events = profile, []
        rules, self.material = rules(profile.words, cards), Material(cards, profile.words)
        sitting = replace(sitting, course=EXAM, dealt_on=profile.clock.today())
        self.runner = Runner.begin(profile, rules, EXAM, dealt(sitting, self.material))
        self.runner.on_step = self.events.extend
        self.runner.resume()

    @classmethod
    def of_the_day(cls, profile, deck):
        now = progress_of(profile)
        sitting = planning.study(now.workload(EXAM), now.records, FOR_MEANING, 1)
        return cls(profile, sitting, {word: deck.card(word) for word in sitting.words})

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
            self.play(Pick(at if right else (at + 1) % 4))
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
        profile = self.profile
        return self.play(Drop(planning.settled(self.state, profile.lexicon, profile.now)))
