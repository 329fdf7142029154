"""What is due, how the last sitting went, and the plots."""

from game.browser import clock
from game.browser.dom import Element
from game.core.learning import repetition
from game.core.learning.repetition import SITTING, Grade
from game.shell.review import plots, sitting
from game.shell.review.play import SittingScreen
from game.shell.review.sitting import Review, Sitting
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.dates import from_now
from game.ui.rounds.start import RoundStart
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted
from game.ui.word_list import WordLine, WordLines

LONGEST_WAIT = 60 * 60  # seconds between looks at the schedule


class Overview(RoundStart[Sitting]):
    template = "review"
    title = "Review"
    rules_class, play_class = Review, SittingScreen
    _ended: Sitting | None = None
    _alarm = 0

    def results_class(self, _: App, ended: Sitting) -> Screen:
        """How the last sitting went is shown above what is due now."""
        self._ended = ended
        return self

    def enter(self) -> None:
        self._draw()
        if self._ended and self._ended.grades:
            self._draw_results(self._ended)

    def on_storage(self) -> None:
        self._draw()

    def on_shown(self) -> None:
        self._draw()

    def on_new_day(self) -> None:
        self._draw()

    def do_start(self, _: Element) -> None:
        app = self.app
        if due := repetition.due_words(app.lexicon, app.words, clock.now()):
            self.begin(sitting.begin(due, clock.fresh_seed(), app.words))

    def _draw(self) -> None:
        app, now = self.app, clock.now()
        moments = list(repetition.due_dates(app.lexicon, app.words, now))
        wait = min((moment - now for moment in moments if moment > now), default=None)
        self._draw_due(sum(moment <= now for moment in moments), wait)
        learned = [min(record.learned, now) for _, record in app.lexicon.items()]
        self.root.part("plots").show(bool(learned))
        if learned:
            plots.draw_growth(self.root.part("growth"), learned)
            plots.draw_ahead(self.root.part("ahead"), moments)
        self.cancel(self._alarm)
        if wait is not None:
            self._alarm = self.after(1000 * min(wait, LONGEST_WAIT), self._draw)

    def _draw_due(self, due: int, wait: int | None) -> None:
        if due:
            heading = f"{counted(due, 'word')} due"
            about = "See the meaning, and spell the word on the dial."
        elif wait is not None:
            heading, about = "All caught up", f"Your next word is due {from_now(wait)}."
        else:
            heading = "Nothing to review yet"
            about = "Rarer words, and any you miss or star, return here before you forget them."
        Stat(self.root, "due").show(due, heading)
        self.root.fill(about=about)
        self.root.part("games").show(not due)
        self.root.control("start").show(due > 0)
        self.root.control("start").set_text(f"Review {SITTING}" if due > SITTING else "Start")

    def _draw_results(self, ended: Sitting) -> None:
        lexicon = self.app.lexicon
        lines = [
            WordLine(word, grade is not Grade.AGAIN, grade.name.title(), lexicon.own_meaning(word))
            for word, grade in zip(ended.words, ended.grades, strict=False)
            if word in lexicon
        ]
        summary = f"You recalled {sum(line.solved for line in lines)} of {len(lines)}"
        self.root.part("results").show()
        self.root.fill(summary=summary)
        WordLines(self, "vocabula", lines)  # all are in the lexicon, so none is offered to it
        announce(f"{summary}.")
