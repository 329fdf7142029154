"""The merchant's ways, which are the same at Classic's camp and in an Expedition's shop."""

from typing import NamedTuple

from game.forge.rules.battle.next_state import NextState
from game.forge.rules.model import tuning
from game.forge.rules.model.moves import Move, allow
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.state import Hero


class Offer(NamedTuple):
    amount: int
    price: int


def healing(hero: Hero) -> Offer:
    """Offers a dose, or as much of one as the hero needs and can pay for."""
    needed = min(tuning.HEALING_DOSE, hero.most_health - hero.health)
    offers = [
        Offer(dose, price_for(hero, dose * tuning.HEALING_PRICE)) for dose in range(needed + 1)
    ]
    return max((offer for offer in offers[1:] if offer.price <= hero.gold), default=offers[-1])


def buy_healing(state: NextState, _: Move) -> None:
    offer = healing(state.hero)
    allow(offer.amount > 0, "You are in full health.")
    pay(state, offer.price)
    state.heal(offer.amount)


def price_for(hero: Hero, full: int) -> int:
    return full - full * hero.perk(Perk.DISCOUNT_PERCENT) // 100


def pay(state: NextState, price: int) -> None:
    gold = state.hero.gold
    allow(price <= gold, f"That costs {price} gold, and you have {gold}.")
    state.hero = state.hero._replace(gold=gold - price)


def buy_from_stall(state: NextState, relic: str, price: int) -> None:
    pay(state, price)
    unsold = tuple(other for other in state.visit.for_sale if other != relic)
    state.visit = state.visit._replace(for_sale=unsold)
    state.gain_relic(relic)
