"""How a sitting went, and the next thing to do."""

from game.browser import clock
from game.browser.dom import Element
from game.browser.events import Key
from game.core.dailies.dates import from_now
from game.core.learning import courses
from game.core.learning.courses import Progress, Waiting
from game.core.learning.lexicon import STUDY
from game.core.learning.repetition import Grade
from game.study.rules.sitting import Sitting
from game.study.screens.mastery import draw_mastery
from game.ui.app import App
from game.ui.parts import effects
from game.ui.parts.announcer import announce
from game.ui.rounds.start import RoundStart
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted
from game.ui.words import reviews
from game.ui.words.word_list import WordLine, WordLines


def draw_score(root: Element, right: int, asked: int) -> None:
    """For a screen that includes the part `study/score`."""
    Stat(root, "right").show(right)
    root.fill(asked=asked)
    root.part("score").set_style("--share", round(right / asked, 3))


class Results(Screen):
    template = "study-results"
    title = "Study"

    def __init__(self, app: App, ended: Sitting, progress: Progress) -> None:
        super().__init__(app)
        self._ended, self._progress = ended, progress

    def enter(self) -> None:
        ended, asked = self._ended, len(self._ended.first_tries)
        draw_score(self.root, ended.score, asked)
        met = f", and met {counted(len(ended.met), 'new word')}" * bool(ended.met)
        summary = f"You had {ended.score} of {asked} right first time{met}."
        self.root.fill(name=self._progress.title(ended.course), summary=summary)
        self.root.part("back").set_attribute("href", f"#/study?{ended.course}")
        self._draw()
        announce(summary)
        if not ended.is_ended:
            effects.confetti(self)

    def on_storage(self) -> None:
        self._progress = reviews.progress(self.app)
        self._draw()

    def on_key(self, key: Key) -> bool:
        if key.name == "Enter" and not key.repeat:
            self.app.router.go(f"#/study?{self._ended.course}")
        return key.name == "Enter"

    def do_again(self, control: Element) -> None:
        router = self.app.router
        router.go(f"#/study?{self._next().course}")
        if isinstance(router.screen, RoundStart):
            router.screen.do_start(control)

    def _next(self) -> Waiting:
        """More of this course, or else whatever else is due, as home would say."""
        here, lexicon = map(self._progress.waiting, (self._ended.course, courses.LEXICON))
        return lexicon if lexicon.due and not here else here

    def _draw(self) -> None:
        ended, root = self._ended, self.root
        waiting = self._next()
        done = "Done for now" if ended.mode.sets_the_schedule else "Practice done"
        root.fill(heading="Good going" if waiting else done)
        root.control("again").set_text(f"Keep going: {waiting}" if waiting else "Practise more")
        root.control("again").set_class("primary", bool(waiting))
        root.control("home").set_class("primary", not waiting)
        draw_mastery(root, self._progress.mastery(ended.course))
        word_list = courses.list_of(ended.course, self.app.store)
        own = {entry.word: entry.meaning for entry in word_list.words} if word_list else {}
        lines = [
            WordLine(word, first.grade is not Grade.AGAIN, f"Back {wait}", own.get(word, ""))
            for word, first in ended.first_tries.items()
            if (record := self._progress.records.get(word))
            for wait in [from_now(record.due - clock.now())]
        ]
        WordLines(self, STUDY, lines)
