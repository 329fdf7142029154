"""The camp: chests, the merchant's wares, and a look at what waits below."""

from functools import partial

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.classic import camp
from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.classic.rulebook import creature_for
from game.forge.rules.model.creatures import CREATURES
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Battle
from game.forge.screens.parts import art
from game.forge.screens.parts.room import RoomScreen, ware
from game.forge.screens.parts.running import plays_picked
from game.ui.screen import plays

PATTER = (
    "Browsing is free. Nothing else is.",
    "Keep your voice down. It has ears.",
    "One careful owner, briefly.",
    "Not everything that shuts is a box.",
    "Mind the floor. It is still wet.",
    "My last customer is still about.",
    "Heavy reading ahead.",
    "Ask me no questions. She will.",
    "I would spend it all, were I you.",
)


class CampScreen(RoomScreen):
    phases = ("camp",)
    host = "merchant"

    do_buy_vigour = plays(Move(Verb.BUY_VIGOUR))
    do_buy_whetting = plays(Move(Verb.BUY_WHETTING))
    do_buy_relic = plays_picked(Verb.BUY_RELIC)
    do_take_relic = plays_picked(Verb.TAKE_RELIC)

    def draw(self) -> None:
        hero, visit, floor = self.run.hero, self.run.visit, self.run.battle.floor
        leave = f"Descend to floor {floor + 1}"
        self.root.control("next").enable(not visit.in_chest)
        if visit.in_chest:
            self.show_chest("Take one relic. The other two will crumble to dust.", leave)
            return
        self.introduce("The Bookseller’s Camp", f"“{PATTER[floor - 1]}”", leave)
        relics = art.relic_cards(visit.for_sale, action="buy-relic")
        for card in relics:
            self.priced(card, camp.relic_price(hero))
        self.offer([self._chest(), *relics, self._next_foe(floor + 1)], self._services())

    def _services(self) -> list[Element]:
        more, edge = camp.vigour(self.run.hero), camp.whetting(self.run.hero)
        return [
            self.tonic(),
            self.priced(ware("buy-vigour", "vigour", f"+{more.amount} max health"), more.price),
            self.priced(ware("buy-whetting", "whetting", f"+{edge.amount} damage"), edge.price),
        ]

    def _chest(self) -> Element:
        chest = partial(ware, "open-chest", "chest")
        if not camp.chests_left(self.run):
            return chest("Nothing left", "Every chest here stands open.", is_open=False)
        if self.run.hero.keys:
            return chest("Open a chest", "Spend a key, and take one relic of three.")
        return chest("A locked chest", "A word of seven letters earns another key.", is_open=False)

    def _next_foe(self, floor: int) -> Element:
        row, name = dom.clone("forge-next-foe"), creature_for(self.run.setup, Battle(floor, step=1))
        foe, keeper = CREATURES[name], CREATURES[KEEPERS[floor - 1]]
        art.hang_portrait(self, row.find("img"), name)
        row.fill(next_name=f"Lesser {foe.name}", trait=foe.trait.text_on(1))
        row.fill(keeper=f"Keeper: {keeper.name}. {keeper.trait.text_on(1)}")
        return row
