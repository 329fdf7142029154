"""Draws a round in play."""

from game.browser import dom, painting
from game.browser.dom import Element
from game.core.dailies.dates import whole_seconds
from game.core.lists.wordlists import OTHER_WORD
from game.core.words.pack import Pack
from game.scramble.rules import wording
from game.scramble.rules.moves import LOW_MS, Event, can_hint
from game.scramble.rules.punchline.gathering import marked_letters, marked_tiles
from game.scramble.rules.round import HINTS_A_WORD, Round, flame
from game.ui.tiles.tile_row import TileRow
from game.ui.widgets import Stat

STATS = ("score", "streak", "word", "solved", "time")
CONTROLS = ("submit", "clear", "shuffle", "hint", "skip")
TILE_EVENTS = {Event.PLACED, Event.RETURNED, Event.SHUFFLED}


class Board:
    def __init__(self, root: Element, pack: Pack) -> None:
        self._root = root
        self._pack = pack
        self._stats = {name: Stat(root, name) for name in STATS}
        self._controls = {name: root.control(name) for name in CONTROLS}
        self._message = root.part("message")
        self._bar = root.part("bar")
        self._bar_turn = False
        self.tiles = TileRow(root)

    def draw_paused(self, state: Round) -> None:
        self._draw_word(state)
        self._draw_figures(state)
        self._restart_bar(state)

    def draw_resumed(self, state: Round) -> None:
        self._draw_word(state)
        if state.is_solving:
            self.draw(state, [Event.WRONG] if state.phase == "wrong" else [Event.DEALT])
        else:
            self.draw(state, [Event.SOLVED if state.phase == "right" else Event.MISSED])

    def draw(self, state: Round, events: list[Event]) -> None:
        self._root.set_attribute("data-phase", state.phase)
        if Event.DEALT in events:
            self._draw_word(state)
        if events:
            self.tiles.draw(state.tiles)  # first, as it measures the page
            self._draw_controls(state)
            self._draw_message(state, events)
        self._draw_figures(state)
        if not (events and TILE_EVENTS.issuperset(events)):
            self._restart_bar(state)
        if Event.DEALT in events:
            self.draw_gathering(state)
        elif Event.SOLVED in events or Event.MISSED in events:
            painting.after_paint(lambda: self.draw_gathering(state))

    def draw_gathering(self, state: Round) -> None:
        """Rings this word's marked tiles, and shows the letters gathered for the punchline."""
        deal, tray = state.deal, self._root.part("gathered")
        is_gathering = state.awaits_riddle or deal.riddle is not None
        tray.show(is_gathering)
        self._root.set_class("gathering", is_gathering)
        if deal.riddle is None:
            return
        shares = marked_letters(deal.riddle, deal.spellings, deal.seed)
        self.tiles.ring(marked_tiles(state.tiles, shares[state.index]))
        gathered = "".join(shares[: len(state.outcomes)]).upper()
        places = [*gathered, *[""] * (len("".join(shares)) - len(gathered))]
        fresh = len("".join(shares[: state.index]))
        tray.set_children(
            *(dom.create("i", "fresh" if at >= fresh else "", it) for at, it in enumerate(places))
        )
        told = f"{len(gathered)} of {len(places)} letters gathered for the punchline"
        tray.set_attribute("aria-label", told)

    def _draw_word(self, state: Round) -> None:
        deal, root = state.deal, self._root
        label, stars = wording.label(state, self._pack), wording.stars(state.tiles.word, self._pack)
        pace = "Speed" if deal.is_speed else state.difficulty.title()
        category = deal.list_name or label.title()
        root.fill(difficulty="Untimed" if deal.untimed else pace, category=category)
        root.fill_or_hide(stars="★" * stars)
        root.fill(of="" if deal.is_speed else f"/{len(deal.words)}")
        root.part("stars").set_attribute("aria-label", f"Rarity {stars} of 3")
        root.part("category").set_attribute("data-category", label)
        root.set_class("speed", deal.is_speed)
        root.part("solved").show(deal.is_speed)
        root.part("clock").show(not deal.untimed)
        self._controls["hint"].show(not deal.is_speed)
        self._controls["submit"].show(not deal.is_speed)
        self._controls["skip"].show(state.can_skip)

    def _draw_figures(self, state: Round) -> None:
        self._stats["score"].show(state.score)
        self._stats["word"].show(state.index + 1)
        self._stats["solved"].show(state.solved)
        self._stats["streak"].show(streak := state.streak)
        self._root.set_attribute("data-flame", flame(streak) or None)
        if state.ms_left is not None:
            self._stats["time"].show(whole_seconds(state.ms_left))
            self._root.set_class("low", state.ms_left <= LOW_MS)

    def _restart_bar(self, state: Round) -> None:
        """CSS shrinks the bar between draws, by an animation that has two names to restart it."""
        if state.ms_left is not None and state.limit_ms is not None:
            self._bar_turn = not self._bar_turn
            self._bar.set_class("again", self._bar_turn)
            self._bar.set_style("--left", round(state.ms_left / state.limit_ms, 4))
            self._bar.set_style("--ms", f"{state.ms_left}ms")

    def _draw_controls(self, state: Round) -> None:
        tiles, controls = state.tiles, self._controls
        controls["submit"].enable(state.phase == "solving" and tiles.is_full)
        controls["hint"].enable(can_hint(state))
        controls["hint"].fill(hints=f"Hints: {state.hints_left}/{HINTS_A_WORD}")
        for name in ("clear", "shuffle", "skip"):
            controls[name].enable(state.is_solving)

    def _draw_message(self, state: Round, events: list[Event]) -> None:
        if Event.SOLVED in events or Event.MISSED in events:
            tone = "right" if Event.SOLVED in events else "missed"
            # In a Speed Round the next word is on the tiles already.
            prompt = wording.prompt(state, self._pack) if state.is_solving else ""
            self._say(tone, *wording.verdict(state, self._pack), prompt)
        elif Event.WRONG in events:
            self._say("wrong", "Try again", OTHER_WORD if Event.OTHER_WORD in events else "")
        elif events != [Event.TICKED] and Event.RETURNED not in events:
            self._say("prompt", "", wording.prompt(state, self._pack))

    def _say(self, tone: str, headline: str, detail: str, prompt: str = "") -> None:
        self._message.set_attribute("data-tone", tone)
        self._message.fill(headline=headline, detail=detail, next_prompt=prompt)
