"""The camp: chests, the merchant's wares, and a look at what waits below."""

from functools import partial

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.classic import camp
from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.classic.rulebook import creature_for
from game.forge.rules.model.creatures import CREATURES
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Battle, Run
from game.forge.screens.parts import art
from game.forge.screens.parts.room import RoomScreen, Stall, ware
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

    @staticmethod
    def draw(stall: Stall) -> None:
        hero, visit, floor = stall.run.hero, stall.run.visit, stall.run.battle.floor
        leave = f"Descend to floor {floor + 1}"
        stall.root.control("next").enable(not visit.in_chest)
        if visit.in_chest:
            stall.show_chest("Take one relic. The other two will crumble to dust.", leave)
            return
        stall.introduce("The Bookseller’s Camp", f"“{PATTER[floor - 1]}”", leave)
        relics = art.relic_cards(visit.for_sale, hero, "buy-relic")
        for card in relics:
            stall.priced(card, camp.relic_price(hero))
        stall.offer([_chest(stall.run), *relics, _next_foe(stall, floor + 1)], _services(stall))


def _services(stall: Stall) -> list[Element]:
    more, edge = camp.vigour(stall.run.hero), camp.whetting(stall.run.hero)
    return [
        stall.tonic(),
        stall.priced(ware("buy-vigour", "vigour", f"+{more.amount} max health"), more.price),
        stall.priced(ware("buy-whetting", "whetting", f"+{edge.amount} damage"), edge.price),
    ]


def _chest(run: Run) -> Element:
    chest = partial(ware, "open-chest", "chest")
    if not camp.chests_left(run):
        return chest("Nothing left", "Every chest here stands open.", is_open=False)
    if run.hero.keys:
        return chest("Open a chest", "Spend a key, and take one relic of three.")
    return chest("A locked chest", "A word of seven letters earns another key.", is_open=False)


def _next_foe(stall: Stall, floor: int) -> Element:
    row, name = dom.clone("forge-next-foe"), creature_for(stall.run.setup, Battle(floor, step=1))
    foe, keeper = CREATURES[name], CREATURES[KEEPERS[floor - 1]]
    stall.hang(row.find("img"), name)
    row.fill(next_name=f"Lesser {foe.name}", trait=foe.trait.text_on(1))
    row.fill(keeper=f"Keeper: {keeper.name}. {keeper.trait.text_on(1)}")
    return row
