"""The screen of any stop between battles: a scene, some offers, and the way on."""

from collections.abc import Iterable

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.battle import merchant, wording
from game.forge.rules.battle.rulebook import place_of
from game.forge.rules.model import events
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Run
from game.forge.screens.parts import art
from game.forge.screens.parts.fortunes import purse, show_fortunes, show_place_and_relics
from game.forge.screens.parts.running import RunScreen
from game.ui.parts.announcer import announce
from game.ui.screen import plays


class RoomScreen(RunScreen):
    template = "forge-room"
    host = ""  # who lights the room, if not the stage's keeper

    do_buy_healing = plays(Move(Verb.BUY_HEALING))
    do_open_chest = plays(Move(Verb.OPEN_CHEST))

    def draw(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        super().enter()
        art.hang_hall(self, self.host or place_of(self.run).keeper)
        self._redraw("")

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        # The button that was pressed is about to go. A service is drawn again, and keeps the focus.
        pressed = (dom.focused() or self.root).attribute("data-action")
        self._redraw(wording.told(caused))
        (self.root.query(f'.wf-services [data-action="{pressed}"]') or self.root).focus()
        self.sounds.play("sfx_buff_trigger" if caused else "sfx_scramble_grid")

    def introduce(self, title: str, story: str, leave: str, sign: str | None = None) -> None:
        """The scene shows the sign, or else the room's host."""
        self._heading = f"{title}. {story}"
        self.root.fill(title=title, story=story, leave=leave)
        self.root.part("emblem").set_attribute("data-sign", sign)
        self.root.part("portrait").show(bool(self.host and not sign))
        if self.host and not sign:
            art.hang_portrait(self, self.root.part("portrait"), self.host)

    def offer(self, cards: Iterable[Element], services: Iterable[Element] = ()) -> None:
        self.root.part("offers").set_children(*cards)
        self.root.part("services").set_children(*services)

    def show_chest(self, story: str, leave: str) -> None:
        self.root.set_attribute("data-phase", "chest")
        self.introduce("Treasure", story, leave, sign="chest")
        self.offer(art.relic_cards(self.run.visit.in_chest, action="take-relic"))
        self.root.control("next").set_class("primary", False)
        self.sounds.play("sfx_guard_break")
        self.sounds.play("sfx_buff_trigger", 350)

    def priced(self, card: Element, price: int, credit: int = 0) -> Element:
        card.fill(price=price or "")
        card.enable(0 < price <= self.run.hero.gold + credit)
        return card

    def tonic(self) -> Element:
        amount, price = merchant.healing(self.run.hero)
        name = f"Heal {amount}" if amount else "Healthy"
        return self.priced(ware("buy-healing", "healing", name), price)

    def _redraw(self, news: str) -> None:
        self.root.set_attribute("data-phase", self.run.phase)
        self.root.control("next").set_class("primary")
        show_place_and_relics(self.root, self.run)
        show_fortunes(self.root, self.run)
        self.draw()
        announce(f"{news or self._heading} {purse(self.run)}")


def ware(action: str, sign: str, name: str, text: str = "", is_open: bool = True) -> Element:
    card = art.card(name, text, action)
    card.find(".wf-sign").set_attribute("data-sign", sign)
    card.enable(is_open)
    return card
