"""The bookseller's shop."""

from game.forge.rules.battle.merchant import buy_from_stall, pay, price_for
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.expedition import satchel, tuning
from game.forge.rules.model.events import Gained
from game.forge.rules.model.moves import Move, allow, picked
from game.forge.rules.model.state import Hero, Run


def relic_price(hero: Hero, relic: str) -> int:
    return price_for(hero, tuning.PRICES[satchel.rarity_of(relic)])


def ink_price(hero: Hero) -> int:
    return price_for(hero, tuning.INK_PRICE)


def slot_price(hero: Hero) -> int | None:
    """There is no price once the satchel can grow no more."""
    prices = dict(enumerate(tuning.SLOT_PRICES, tuning.SLOTS))
    return price_for(hero, prices[hero.slots]) if hero.slots in prices else None


def reroll_price(run: Run) -> int:
    return price_for(run.hero, tuning.REROLL_PRICE * (run.visit.rerolls + 1))


def improvement_price(hero: Hero) -> int | None:
    """There is no price before rulebook 3, or if no relic would be the better for it."""
    full = tuning.IMPROVEMENT_PRICE + tuning.IMPROVEMENT_RISE * len(hero.improved)
    return price_for(hero, full) if hero.revision and satchel.improvable(hero) else None


def sales_that_pay(hero: Hero, relic: str) -> list[str]:
    """Lists the relics held whose sale would leave enough gold for this one."""
    short = relic_price(hero, relic) - hero.gold
    return [held for held in hero.relics if satchel.sale_price(held) >= short]


def can_buy(hero: Hero, relic: str) -> bool:
    if satchel.is_full(hero):
        return bool(sales_that_pay(hero, relic))
    return relic_price(hero, relic) <= hero.gold


def can_buy_ink(hero: Hero) -> bool:
    return len(hero.inks) < tuning.MOST_INKS and ink_price(hero) <= hero.gold


def open_up(state: NextState) -> None:
    inks = satchel.some_inks(tuning.INKS_FOR_SALE, state.rng("inks"))
    state.visit = state.visit._replace(inks=inks)
    _stock(state)


def buy_relic(state: NextState, move: Move) -> None:
    relic = picked(state.visit.for_sale, move.picks[:1], "relic")
    price = relic_price(state.hero, relic)  # The relic that makes room may have given a discount.
    satchel.make_room(state, move.picks[1:])
    buy_from_stall(state, relic, price)


def buy_ink(state: NextState, move: Move) -> None:
    ink = picked(state.visit.inks, move.picks, "ink")
    allow(len(state.hero.inks) < tuning.MOST_INKS, "You can carry only two inks.")
    pay(state, ink_price(state.hero))
    unsold = tuple(other for other in state.visit.inks if other != ink)
    state.visit = state.visit._replace(inks=unsold)
    satchel.gain_inks(state, (ink,))


def buy_slot(state: NextState, _: Move) -> None:
    price = slot_price(state.hero)
    allow(price is not None, "Your satchel can grow no more.")
    pay(state, price or 0)
    state.hero = state.hero._replace(slots=state.hero.slots + 1)
    state.events.append(Gained("a relic slot"))


def buy_improvement(state: NextState, move: Move) -> None:
    price = improvement_price(state.hero)
    allow(price is not None, "He has no improvement to sell you.")
    pay(state, price or 0)
    satchel.improve(state, picked(state.hero.relics, move.picks, "relic"))


def reroll(state: NextState, _: Move) -> None:
    pay(state, reroll_price(state.before))
    state.visit = state.visit._replace(rerolls=state.visit.rerolls + 1)
    _stock(state)


def _stock(state: NextState) -> None:
    rng = state.rng("shop", state.visit.rerolls)
    relics = satchel.offered(state, tuning.PLAIN_ODDS, tuning.RELICS_FOR_SALE, rng)
    state.visit = state.visit._replace(for_sale=relics)
