"""The screen on which every sitting is played, be it Study's, review's or a spelling test."""

from typing import cast

from game.browser import clock, speech, window
from game.browser.dom import Element
from game.browser.events import Key, Pointer
from game.core.play.runner import Runner
from game.core.tiles.row import Clear
from game.study.rules import planning
from game.study.rules.game import SittingRules
from game.study.rules.moves import Drop, Enter, Event, Material, Move, Pick, Press, play
from game.study.rules.questions import Kind
from game.study.rules.sitting import Sitting
from game.study.screens.card import CardView
from game.study.screens.dictation import Dictation
from game.study.screens.gathering import Library
from game.study.screens.hand import Hand
from game.study.screens.sounds import CUES
from game.ui import effects, reviews, tile_row
from game.ui.addresses import plain_route
from game.ui.announcer import announce
from game.ui.app import App
from game.ui.dates import from_now
from game.ui.dial import Dial
from game.ui.screen import PlayScreen
from game.ui.widgets import Stat

KEYS = {" ": Press.SHUFFLE, "Enter": Press.NEXT, "?": Press.HINT, "ArrowRight": Press.SKIP}
PICKS = {str(option + 1): Pick(option) for option in range(4)}
# The `data-screen` and the title, by the sitting's purpose.
NAMES = {
    "review": ("review", "Review"),
    "study": ("study", "Study"),
    "early": ("study", "Practice"),
    "spelling": ("test", "Spelling practice"),
    "test": ("test", "Spelling test"),
}


class SittingScreen(PlayScreen[Sitting, Move, Event]):
    template = "study-sitting"

    def __init__(self, app: App, runner: Runner[Sitting, Move, Event], library: Library) -> None:
        super().__init__(app, runner)
        self._rules, self._library = cast(SittingRules, runner.rules), library
        self._dial: Dial | None = None
        self._dictation: Dictation | None = None
        self._is_open = False

    @property
    def _material(self) -> Material:
        return self._rules.material

    def enter(self) -> None:
        screen, title = NAMES[self.state.purpose]
        self.root.set_attribute("data-screen", screen)
        self.root.set_attribute("data-purpose", self.state.purpose)
        self.root.fill(title=title)
        window.set_title(f"{title} · Inkhoard")
        self._hand = Hand(self.root)
        if self.state.sets_the_schedule:
            self.spawn(reviews.prepare())
        # Review's tiles need no card, so they can be played while its meanings are on their way.
        has_cards = bool(self._material.cards)
        if not has_cards:
            self.spawn(self._gather())
        if has_cards or (self.state.purpose == "review" and self.state.tiles):
            self._open()

    def leave(self) -> None:
        speech.stop()
        super().leave()

    def on_hidden(self) -> None:
        self.runner.pause()

    def on_shown(self) -> None:
        if self._is_open:
            self.runner.resume()
            self._drop_settled()

    def on_storage(self) -> None:
        if self.runner.is_stale:
            self.app.router.refresh()
        else:
            self._drop_settled()

    def on_tile(self, tile: Element) -> None:
        if self._dial:
            self._dial.on_tile(tile)

    def on_pointer(self, pointer: Pointer) -> None:
        if self._dial:
            self._dial.on_pointer(pointer)

    def on_input(self, field: Element) -> None:
        if self._dictation:
            self._dictation.cover()

    def on_key(self, key: Key) -> bool:
        if not self._is_open:
            return False
        move = KEYS.get(key.name) or PICKS.get(key.name) or self._move_for_letter(key)
        if move is not None and not (key.repeat and isinstance(move, Press | Pick)):
            self.runner.play(move)
        elif move is None and len(key.name) == 1 and (field := self._hand.field):
            field.focus()
        return move is not None

    def do_choose(self, option: Element) -> None:
        self.runner.play(Pick(int(option.value)))

    def do_submit(self, _: Element) -> None:
        if field := self._hand.field:
            field.focus()
            self.runner.play(Enter(field.value))

    def do_know(self, _: Element) -> None:
        self.runner.play(Press.KNOW)

    def do_speak(self, _: Element) -> None:
        speech.say(self._material.card(self.state.word).written)

    def do_hear(self, _: Element) -> None:
        if self._dictation and (field := self._hand.field):
            self._dictation.say()
            field.focus()

    def do_see(self, _: Element) -> None:
        if self._dictation and (field := self._hand.field):
            self._dictation.show()
            field.focus()

    def do_clear(self, _: Element) -> None:
        self.runner.play(Clear())

    def do_shuffle(self, _: Element) -> None:
        self.runner.play(Press.SHUFFLE)

    def do_hint(self, _: Element) -> None:
        self.runner.play(Press.HINT)

    def do_skip(self, _: Element) -> None:
        self.runner.play(Press.SKIP)

    def do_next(self, _: Element) -> None:
        self.runner.play(Press.NEXT)

    def do_quit(self, _: Element) -> None:
        """Every answer has counted already. A test waits, as ending it would show the words."""
        if self.state.purpose == "test":
            self.app.router.go(plain_route(self.app.router.route).fragment)
        else:
            self.runner.resume()
            self.runner.play(Press.END)

    def present(self, events: list[Event]) -> None:
        if Event.FINISHED in events:
            self.app.router.refresh()
            return
        self._draw_progress()
        for event in events:
            self._respond(event)

    async def _gather(self) -> None:
        """An open screen is given its own card first, so that it does not wait for the rest."""
        for words in [[self.state.word]] * self._is_open + [list(self.state.words)]:
            cards, had = await self._library.cards(words), self._material.cards
            self._rules.material = Material(cards, self.app.words)
            if not self._is_open:
                self._open()
            elif self.state.word in cards.keys() - had.keys():
                self._show_card()

    def _open(self) -> None:
        self._is_open = True
        self.runner.resume()
        self._drop_settled()
        if not self.state.is_finished:
            self._draw_progress()
            self._ask()

    def _drop_settled(self) -> None:
        """Any move saves, so one that would change nothing is not made: two tabs would loop."""
        drop = Drop(planning.settled(self.state, self.app.lexicon, clock.now()))
        if self._is_open and play(self.state, drop, self._material)[1]:
            self.runner.play(drop)

    def _move_for_letter(self, key: Key) -> Move | None:
        if self.state.kind is Kind.MEET and key.name.lower() == "k":
            return Press.KNOW
        return tile_row.move_for(key) if self.state.tiles else None

    def _respond(self, event: Event) -> None:
        if event in CUES:
            self.app.sound.play(CUES[event])
        tiles = self.state.tiles
        if self._dial and tiles and event not in (Event.MET, Event.DEALT):
            self._dial.draw(tiles)
        match event:
            case Event.DEALT:
                self._ask()
            case Event.SOLVED | Event.MISSED:
                if self._dial and event is Event.SOLVED:
                    effects.burst(self, self._dial.slots)
                self._tell()
            case Event.NOT_MEANT:
                self._complain("A real word, but not the one meant. Try again.")
                if field := self._hand.field:
                    field.select_text()
            case Event.WRONG if tiles:
                is_word = tiles.built in self.app.words.dictionary
                self._complain("A word, but not this one." if is_word else "Not quite.")
            case Event.SHUFFLED if tiles:
                announce(tile_row.describe_rack(tiles))
            case Event.MOVED | Event.HINTED if tiles:
                if tiles.placed:
                    self._view.root.fill(message="")
                announce(tile_row.describe_row(tiles))

    def _complain(self, text: str) -> None:
        self._view.root.fill(message=text)
        announce(text)

    def _draw_progress(self) -> None:
        state, root = self.state, self.root
        given = state.grades[-1] if state.is_graded else None
        root.set_attribute("data-grade", given.name.lower() if given else None)
        root.set_class("wrong", state.is_wrong)
        root.set_style("--done", round(len(state.grades) / len(state.words), 3))
        Stat(root, "word").show(state.index + 1, f"{state.index + 1} of {len(state.words)}")
        if state.purpose != "test":
            Stat(root, "right").show(state.score)
        root.part("right").show(state.purpose != "test")
        if hint := root.query('[data-action="hint"]'):
            hint.enable(state.can_hint)

    def _ask(self) -> None:
        state, kind = self.state, self.state.kind
        card, question = self._material.card(state.word), self._material.question(state)
        self._end_dictation()
        self.root.part("question").set_attribute("data-question", kind.shown_as)
        self._view = CardView(self)
        self._hand.offer(kind, question, can_be_known=bool(card.clue))
        self._dial = Dial(self.root, self.runner.play) if state.tiles else None
        if self._dial and state.tiles:
            self._dial.draw(state.tiles)
        (self._hand.field or self.root).focus()
        if state.word in self._material.cards:
            self._show_card()

    def _show_card(self) -> None:
        state, kind = self.state, self.state.kind
        card, question = self._material.card(state.word), self._material.question(state)
        self._view.show_face(kind, question, card)
        if state.is_graded:
            self._tell()
            return
        rack = tile_row.describe_rack(state.tiles) if state.tiles else ""
        announce(f"{self._view.describe()} {rack}")
        if kind is Kind.HEAR:
            self._dictate()
        elif kind is Kind.MEET and self.app.settings.sound:
            speech.say(card.written)

    def _dictate(self) -> None:
        """Whoever begins a spelling test means to hear it, though the site starts out muted."""
        wants_sound = self.app.settings.sound or self.state.purpose in ("test", "spelling")
        card = self._material.card(self.state.word)
        self._dictation = Dictation(self, self._view, card, self._note_seen)
        self._dictation.begin(is_aloud=wants_sound and speech.has_voice())

    def _note_seen(self) -> None:
        if not self.state.saw_words:
            self.runner.play(Press.SEE)

    def _end_dictation(self) -> None:
        if self._dictation:
            self._dictation.end()
            self._dictation = None

    def _tell(self) -> None:
        state, material = self.state, self._material
        card, question = material.card(state.word), material.question(state)
        self._end_dictation()
        self._dial = None
        self.root.focus()
        self._view.show_back(state, question, card, material.capitals_count(state))
        verdict = f"{question.answer.rstrip('.')}. {self._hand.show_verdict(state, question)}"
        self.root.control("next").reveal()
        if state.sets_the_schedule and state.word not in state.words[state.index + 1 :]:
            self.spawn(self._tell_when_back(state, verdict))
        else:
            announce(verdict)

    async def _tell_when_back(self, state: Sitting, verdict: str) -> None:
        """When the word comes back is known only once FSRS has loaded and had its say."""
        await self.app.load_scheduler()
        record, back = self.app.lexicon.get(state.word), ""
        if record and (wait := record.due - clock.now()) > 0:
            back = f"Back {from_now(wait)}."
        if state.index == self.state.index and self.state.is_graded:
            self.root.fill(back=back)
            announce(f"{verdict} {back}")
