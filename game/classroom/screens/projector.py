"""The teacher paces a dictation from a projector, and then reveals its answers one by one."""

from game.browser import dom, speech
from game.browser.dom import Element
from game.classroom.rules.conditions import Conditions
from game.classroom.rules.papers import TooLongError
from game.classroom.rules.readout import Step, on_the_wall
from game.classroom.rules.script import Script
from game.classroom.screens.parts import point
from game.classroom.screens.spelling_start import TooLong
from game.core.lists.languages import title_of
from game.core.lists.named import NamedList
from game.core.lists.wordlists import MOST_WORDS_IN_LINK
from game.core.saves.routes import Route
from game.study.rules.cards import Card
from game.study.screens.dictation import read_aloud
from game.ui.app import App
from game.ui.parts.announcer import announce
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted, fit_word

READY = "Number your page from 1 to {}."
NO_VOICE = "This browser has no voice for {}. Read each word out from your list."
VOICE_FAILED = "The voice did not work. Try again, or read the word out from your list."
NOT_LOADED = "The words’ sentences could not be loaded."
# A presenter's clicker sends Page Down and Page Up.
SHORTCUTS = {
    **dict.fromkeys(("Enter", " ", "ArrowRight", "PageDown"), "next"),
    **dict.fromkeys(("ArrowLeft", "PageUp"), "back"),
    "r": "hear",
}


class Projector(Screen):
    template = "class-dictation"
    title = "Dictation"
    is_in_play = True
    shortcuts = SHORTCUTS

    def __init__(self, app: App, named: NamedList, position: str) -> None:
        super().__init__(app)
        self._named, entries = named, named.word_list.words
        self._step = Step.at(position, len(entries))
        self._cards = [Card(*entry, language=named.language) for entry in entries]

    @classmethod
    def open(cls, app: App, route: Route) -> Screen:
        named = NamedList.at(route, app.store, app.words)
        if (size := len(named.word_list.words)) > MOST_WORDS_IN_LINK:
            return TooLong(app, named, str(TooLongError(size)))
        return cls(app, named, route.query.get("at", ""))

    def enter(self) -> None:
        named, size = self._named, len(self._cards)
        point(self.root, leave=named.route("/lists/view"))
        self.root.fill(
            name=named.word_list.name, size=counted(size, "word"), ready=READY.format(size)
        )
        self.root.part("answers").set_style("--answers", size)
        self._draw()
        self.spawn(self._gather())

    def leave(self) -> None:
        speech.stop()
        super().leave()

    def do_start(self, control: Element) -> None:
        self.do_next(control)

    def do_next(self, _: Element) -> None:
        self._move(1)

    def do_back(self, _: Element) -> None:
        self._move(-1)

    def do_hear(self, _: Element) -> None:
        if self._step.phase == "word" and speech.has_voice(self._named.language):
            self.root.fill(complaint="")
            read_aloud(self._card, lambda: self.root.fill(complaint=VOICE_FAILED))

    @property
    def _card(self) -> Card:
        return self._cards[self._step.position - 1]

    async def _gather(self) -> None:
        script = Script(self.app.profile, self.app.meanings, self._named, Conditions())
        self._cards = await script.cards_of(self._named.word_list.words)
        self._draw()
        if not script.is_fair:
            self.app.notices.tell(NOT_LOADED)

    def _move(self, by: int) -> None:
        self._step = step = self._step.moved(by)
        self.app.router.rename(self.app.router.route.with_query(at=str(step.position)))
        speech.stop()
        self._draw()
        self.root.focus()
        self.do_hear(self.root)
        if step.revealed:
            announce(self.root.part("latest").text)
        elif step.phase == "word":
            announce(f"Word {step.position}. {self.root.part('sentence').text}")

    def _draw(self) -> None:
        root, step, language = self.root, self._step, self._named.language
        for part in root.find_all("[data-phase]"):
            part.show(step.phase in part.attribute("data-phase").split())
        has_voice = speech.has_voice(language)
        needs_voice = step.phase != "answers" and not has_voice
        root.fill(complaint=NO_VOICE.format(title_of(language)) if needs_voice else "")
        root.control("hear").show(step.phase == "word" and has_voice)
        root.control("next").set_text(step.way_on)
        root.control("next").show(step.phase != "start" and bool(step.way_on))
        if step.phase == "word":
            Stat(root, "word").show(step.position)
            root.fill(of=f"of {step.words}", sentence=on_the_wall(self._card, self._cards))
        answers = [card.written for card in self._cards[: step.revealed]]
        root.fill(latest=f"{step.revealed}. {answers[-1]}" if answers else "Pens down")
        fit_word(root.part("latest"))
        blanks = [""] * (step.words - step.revealed)
        root.part("answers").set_children(*(dom.create("li", text=it) for it in answers + blanks))
