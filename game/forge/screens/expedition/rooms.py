"""Expedition's quiet rooms: a chest, the bookseller, a rest and a vault."""

from game.browser.dom import Element
from game.forge.rules.expedition import satchel, shop, tuning
from game.forge.rules.expedition.rulebook import rest_healing
from game.forge.rules.expedition.wording import improvement
from game.forge.rules.model.catalogue import ALL_RELICS
from game.forge.rules.model.moves import Move, Verb
from game.forge.screens.parts import art
from game.forge.screens.parts.room import RoomScreen, ware
from game.forge.screens.parts.running import plays_picked
from game.ui.parts import dialog
from game.ui.screen import plays

PATTER = (
    "Everything is for sale. Some of it is even mine.",
    "Slightly water-damaged. Aren’t we all.",
    "I would spend it all, were I you.",
)


class RelicRoom(RoomScreen):
    """In this room a relic can be had, for which another may have to be sold."""

    def acquire(self, verb: Verb, relics: tuple[str, ...], control: Element) -> None:
        """Takes or buys a relic. With a full satchel, it first asks which one is to be sold."""
        self._wanted = Move(verb, (int(control.value),))
        if not satchel.is_full(self.run.hero):
            self.runner.play(self._wanted)
            return
        wanted = ALL_RELICS[relics[int(control.value)]]
        self.ask_which_to_sell("swap", f"Sell one for {wanted.name}", wanted.text)

    def ask_which_to_sell(self, action: str, heading: str, text: str) -> None:
        question = dialog.show(self, "forge-choice", heading=heading, text=text)
        held = self.run.hero.relics
        cards = art.relic_cards(held, self.run.hero, action)
        for card, relic in zip(cards, held, strict=True):
            card.fill(price=f"+{satchel.sale_price(relic)}")
        question.part("choices").set_children(*cards)

    def do_swap(self, control: Element) -> None:
        self.runner.play(self._wanted._replace(picks=(*self._wanted.picks, int(control.value))))


class Chest(RelicRoom):
    phases = ("chest",)

    def draw(self) -> None:
        is_full = satchel.is_full(self.run.hero)
        story = "Take one, and sell one to make room." if is_full else "Take one relic."
        self.show_chest(story, leave="Take none")

    def do_take_relic(self, control: Element) -> None:
        self.acquire(Verb.TAKE_RELIC, self.run.visit.in_chest, control)


class Vault(RoomScreen):
    phases = ("vault",)

    def draw(self) -> None:
        has_key = self.run.hero.keys > 0
        story = "Iron, and older than the library around it. Something inside is humming."
        self.introduce("A Locked Vault", story, leave="Pass by", sign="lock")
        loot = f"Gain {tuning.VAULT_GOLD} gold, and take one fine relic of three."
        lack = "You have no key. Keepers drop them, and a word of seven letters earns one."
        self.offer([ware("open-chest", "key", "Spend a key", loot if has_key else lack, has_key)])
        self.root.control("next").set_class("primary", not has_key)


class Rest(RoomScreen):
    phases = ("rest",)
    host = "merchant"

    do_improve = plays_picked(Verb.IMPROVE)

    def draw(self) -> None:
        hero, healing = self.run.hero, rest_healing(self.run.hero)
        story = "There is time to sleep, or to improve one relic."
        self.introduce("A Quiet Alcove", story, leave="Press on", sign="rest")
        text = f"Heal {healing}." if healing else "You are in full health."
        better = satchel.improvable(hero)
        cards = art.relic_cards(better, hero, "improve")
        for card, relic in zip(cards, better, strict=True):
            card.value = str(hero.relics.index(relic))
            card.fill(kind="improve", text=improvement(relic, hero))
        self.offer([ware("buy-healing", "healing", "Sleep", text, healing > 0), *cards])
        self.root.control("next").set_class("primary", not (healing or better))


class Shop(RelicRoom):
    phases = ("shop",)
    host = "merchant"

    do_buy_slot = plays(Move(Verb.BUY_SLOT))
    do_reroll = plays(Move(Verb.REROLL))
    do_buy_ink = plays_picked(Verb.BUY_INK)
    do_sell = plays_picked(Verb.SELL_RELIC)

    def draw(self) -> None:
        run, hero = self.run, self.run.hero
        self.introduce(
            "The Bookseller", f"“{PATTER[(run.battle.act - 1) % len(PATTER)]}”", leave="Leave"
        )
        relics = art.relic_cards(run.visit.for_sale, action="buy-relic")
        # A full satchel will be selling a relic, which helps to pay.
        trade_in = max(map(satchel.sale_price, hero.relics)) if satchel.is_full(hero) else 0
        for card, relic in zip(relics, run.visit.for_sale, strict=True):
            self.priced(card, shop.relic_price(hero, relic), credit=trade_in)
        inks = art.ink_cards(run.visit.inks, "buy-ink")
        for card in inks:
            self.priced(card, shop.ink_price(hero))
        self.offer([*relics, *inks], self._services())

    def do_buy_relic(self, control: Element) -> None:
        self.acquire(Verb.BUY_RELIC, self.run.visit.for_sale, control)

    def do_offer_relics(self, _: Element) -> None:
        self.ask_which_to_sell("sell", "Sell a relic", "It loses any growth and improvement.")

    def _services(self) -> list[Element]:
        hero = self.run.hero
        return [
            self.tonic(),
            self.priced(ware("buy-slot", "satchel", "+1 slot"), shop.slot_price(hero) or 0),
            self.priced(ware("reroll", "scramble", "Reroll"), shop.reroll_price(self.run)),
            ware("offer-relics", "gold", "Sell", is_open=bool(hero.relics)),
        ]
