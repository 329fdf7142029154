"""The bookseller. Healing is sold as at Classic's camp."""

from game.forge.rules.camp import pay, price_for
from game.forge.rules.events import Gained
from game.forge.rules.expedition import satchel, tuning
from game.forge.rules.moves import Move, allow, picked
from game.forge.rules.next_state import NextState
from game.forge.rules.state import Hero, Run


def relic_price(hero: Hero, relic: str) -> int:
    return price_for(hero, tuning.PRICES[satchel.rarity_of(relic)])


def ink_price(hero: Hero) -> int:
    return price_for(hero, tuning.INK_PRICE)


def slot_price(hero: Hero) -> int | None:
    """None once the satchel can grow no more."""
    prices = dict(enumerate(tuning.SLOT_PRICES, tuning.SLOTS))
    return price_for(hero, prices[hero.slots]) if hero.slots in prices else None


def reroll_price(run: Run) -> int:
    return price_for(run.hero, tuning.REROLL_PRICE * (run.camp.rerolls + 1))


def open_up(state: NextState) -> None:
    inks = satchel.some_inks(tuning.INKS_FOR_SALE, state.rng("inks"))
    state.camp = state.camp._replace(inks=inks)
    _stock(state)


def buy_relic(state: NextState, move: Move) -> None:
    relic = picked(state.camp.for_sale, move.picks[:1], "relic")
    price = relic_price(state.hero, relic)
    satchel.make_room(state, move.picks[1:])
    pay(state, price)
    unsold = tuple(other for other in state.camp.for_sale if other != relic)
    state.camp = state.camp._replace(for_sale=unsold)
    satchel.gain(state, relic)


def buy_ink(state: NextState, move: Move) -> None:
    ink = picked(state.camp.inks, move.picks, "ink")
    allow(len(state.hero.inks) < tuning.MOST_INKS, "You can carry only two inks.")
    pay(state, ink_price(state.hero))
    unsold = tuple(other for other in state.camp.inks if other != ink)
    state.camp = state.camp._replace(inks=unsold)
    satchel.gain_inks(state, (ink,))


def buy_slot(state: NextState, _: Move) -> None:
    price = slot_price(state.hero)
    allow(price is not None, "Your satchel can grow no more.")
    pay(state, price or 0)
    state.hero = state.hero._replace(slots=state.hero.slots + 1)
    state.events.append(Gained("a relic slot"))


def reroll(state: NextState, _: Move) -> None:
    pay(state, reroll_price(state.before))
    state.camp = state.camp._replace(rerolls=state.camp.rerolls + 1)
    _stock(state)


def _stock(state: NextState) -> None:
    rng = state.rng("shop", state.camp.rerolls)
    relics = satchel.offered(state, tuning.PLAIN_ODDS, tuning.RELICS_FOR_SALE, rng)
    state.camp = state.camp._replace(for_sale=relics)
