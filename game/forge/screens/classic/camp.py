"""The camp: chests, the merchant's wares, and a look at what waits below."""

from game.browser.dom import Element
from game.forge.rules.battle import merchant, wording
from game.forge.rules.classic import camp
from game.forge.rules.classic.floors import KEEPERS
from game.forge.rules.classic.rulebook import creature_for
from game.forge.rules.model import events
from game.forge.rules.model.creatures import CREATURES
from game.forge.rules.model.moves import Move, Verb
from game.forge.rules.model.state import Battle, Run
from game.forge.screens.parts import art
from game.forge.screens.parts.fortunes import purse, show_fortunes
from game.forge.screens.parts.running import RunScreen, plays_picked
from game.ui.parts.announcer import announce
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


class CampScreen(RunScreen):
    template = "forge-camp"
    phases = ("camp",)

    do_buy_healing = plays(Move(Verb.BUY_HEALING))
    do_buy_vigour = plays(Move(Verb.BUY_VIGOUR))
    do_buy_whetting = plays(Move(Verb.BUY_WHETTING))
    do_open_chest = plays(Move(Verb.OPEN_CHEST))
    do_buy_relic = plays_picked(Verb.BUY_RELIC)
    do_take_relic = plays_picked(Verb.TAKE_RELIC)

    def enter(self) -> None:
        super().enter()
        root, floor = self.root, self.run.battle.floor
        next_foe = creature_for(self.run.setup, Battle(floor + 1, step=1))
        below, keeper = CREATURES[next_foe], CREATURES[KEEPERS[floor]]
        art.light(root, "merchant")
        art.hang_backdrop(self, "merchant")
        art.hang_portrait(self, root.part("merchant"), "merchant")
        art.hang_portrait(self, root.part("next-foe"), next_foe)
        root.fill(next_name=f"Lesser {below.name}", trait=below.trait.text_on(1), below=floor + 1)
        root.fill(keeper=f"Keeper: {keeper.name}. {keeper.trait.text_on(1)}")
        root.fill(patter=f"“{PATTER[(floor - 1) % len(PATTER)]}”")
        self._draw()
        announce(f"Camp, after floor {floor}. {purse(self.run)}")

    def show_move(self, before: Run, caused: list[events.Event]) -> None:
        self._draw()
        self.sounds.play("sfx_buff_trigger" if caused else "sfx_guard_break")
        if self.run.visit.in_chest and not before.visit.in_chest:
            self.root.control("take-relic").focus(scroll=True)
        elif self.run.visit != before.visit:  # The button that was pressed is gone.
            self.root.focus()
        announce(f"{wording.told(caused) or 'Choose one relic.'} {purse(self.run)}")

    def _draw(self) -> None:
        root, run, hero = self.root, self.run, self.run.hero
        show_fortunes(root, run)
        healing, vigour, whetting = merchant.healing(hero), camp.vigour(hero), camp.whetting(hero)
        need = f"Heal {healing.amount}." if healing.amount else "You are in full health."
        health = f"+{vigour.amount} to your full health."
        damage = f"Base damage {hero.base_damage} becomes {hero.base_damage + whetting.amount}."
        self._price(root.control("buy-healing"), healing.price).fill(text=need)
        self._price(root.control("buy-vigour"), vigour.price).fill(text=health)
        self._price(root.control("buy-whetting"), whetting.price).fill(text=damage)
        wares = art.relic_cards(run.visit.for_sale, action="buy-relic", template="forge-ware")
        root.part("stall").set_children(*(self._price(w, camp.relic_price(hero)) for w in wares))
        self._draw_chest()

    def _draw_chest(self) -> None:
        root, run = self.root, self.run
        chests, chest = camp.chests_left(run), root.control("open-chest")
        finds = art.relic_cards(run.visit.in_chest, action="take-relic", template="forge-ware")
        root.part("treasure").set_children(*finds)
        root.part("choose").show(bool(run.visit.in_chest))
        root.part("wares").show(not run.visit.in_chest)
        root.control("next").enable(not run.visit.in_chest)
        chest.enable(bool(chests and run.hero.keys and not run.visit.in_chest))
        if run.visit.in_chest:
            chest.fill(name="An open chest", text="The other two will crumble to dust.")
        elif not chests:
            chest.fill(name="Nothing left", text="Every chest here stands open.")
        elif run.hero.keys:
            chest.fill(name="Open a chest", text="Spend a key, and take one relic of three.")
        else:
            chest.fill(name="A locked chest", text="A word of seven letters earns another key.")

    def _price(self, ware: Element, price: int) -> Element:
        ware.fill(price=price)
        ware.enable(0 < price <= self.run.hero.gold)
        return ware
