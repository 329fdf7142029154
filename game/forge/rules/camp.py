"""Classic's camp between floors: a merchant, and chests for those with keys."""

from typing import NamedTuple

from game.forge.rules import tuning
from game.forge.rules.events import Gained
from game.forge.rules.moves import Move, allow, picked
from game.forge.rules.next_state import NextState
from game.forge.rules.relics import RELICS, Perk
from game.forge.rules.state import Camp, Hero, Run


class Offer(NamedTuple):
    amount: int
    price: int


def healing(hero: Hero) -> Offer:
    """A dose, or as much of one as the hero needs and can pay for."""
    needed = min(tuning.HEALING_DOSE, hero.most_health - hero.health)
    offers = [
        Offer(dose, price_for(hero, dose * tuning.HEALING_PRICE)) for dose in range(needed + 1)
    ]
    return max((offer for offer in offers[1:] if offer.price <= hero.gold), default=offers[-1])


def vigour(hero: Hero) -> Offer:
    bought = (hero.most_health - tuning.HERO_HEALTH) // tuning.VIGOUR_HEALTH
    price = tuning.VIGOUR_PRICE + bought * tuning.PRICE_RISE
    return Offer(tuning.VIGOUR_HEALTH, price_for(hero, price))


def whetting(hero: Hero) -> Offer:
    bought = hero.base_damage - tuning.BASE_DAMAGE
    return Offer(1, price_for(hero, tuning.WHETTING_PRICE + bought * tuning.PRICE_RISE))


def relic_price(hero: Hero) -> int:
    return price_for(hero, tuning.RELIC_PRICE)


def chests_left(run: Run) -> int:
    return tuning.CHESTS_A_CAMP - run.camp.chests_opened if _unseen(run) else 0


def pitch(state: NextState) -> None:
    state.phase = "camp"
    stock = _draw(state, "merchant")[: tuning.RELICS_FOR_SALE]
    state.camp = Camp(for_sale=stock)


def buy_healing(state: NextState, _: Move) -> None:
    offer = healing(state.hero)
    allow(offer.amount > 0, "You are in full health.")
    pay(state, offer.price)
    state.heal(offer.amount)


def buy_vigour(state: NextState, _: Move) -> None:
    offer = vigour(state.hero)
    pay(state, offer.price)
    hero = state.hero._replace(most_health=state.hero.most_health + offer.amount)
    state.hero = hero.healed(offer.amount)
    state.events.append(Gained(f"{offer.amount} more health"))


def buy_whetting(state: NextState, _: Move) -> None:
    offer = whetting(state.hero)
    pay(state, offer.price)
    state.hero = state.hero._replace(base_damage=state.hero.base_damage + offer.amount)
    state.events.append(Gained(f"{offer.amount} more base damage"))


def buy_relic(state: NextState, move: Move) -> None:
    relic = picked(state.camp.for_sale, move.picks, "relic")
    pay(state, relic_price(state.hero))
    unsold = tuple(other for other in state.camp.for_sale if other != relic)
    state.camp = state.camp._replace(for_sale=unsold)
    _gain(state, relic)


def open_chest(state: NextState, _: Move) -> None:
    camp = state.camp
    allow(not camp.in_chest, "Take a relic from the open chest first.")
    allow(chests_left(state.before) > 0, "There is no chest left here.")
    allow(state.hero.keys > 0, "You have no key.")
    state.hero = state.hero._replace(keys=state.hero.keys - 1)
    choice = _draw(state, f"chest {camp.chests_opened}")[: tuning.RELICS_IN_A_CHEST]
    state.camp = camp._replace(in_chest=choice, chests_opened=camp.chests_opened + 1)


def take_relic(state: NextState, move: Move) -> None:
    _gain(state, picked(state.camp.in_chest, move.picks, "relic"))
    state.camp = state.camp._replace(in_chest=())


def price_for(hero: Hero, full: int) -> int:
    return full - full * hero.perk(Perk.DISCOUNT_PERCENT) // 100


def pay(state: NextState, price: int) -> None:
    gold = state.hero.gold
    allow(price <= gold, f"That costs {price} gold, and you have {gold}.")
    state.hero = state.hero._replace(gold=gold - price)


def _unseen(run: Run) -> set[str]:
    return {*run.setup.pool} - {*run.hero.relics, *run.camp.for_sale, *run.camp.in_chest}


def _draw(state: NextState, purpose: str) -> tuple[str, ...]:
    """The whole pool is shuffled first, so that players of one seed see much the same relics."""
    unseen = _unseen(state.before)
    return tuple(filter(unseen.__contains__, state.rng(purpose).shuffled(sorted(state.setup.pool))))


def _gain(state: NextState, relic: str) -> None:
    state.hero = state.hero._replace(relics=(*state.hero.relics, relic))
    state.events.append(Gained(RELICS[relic].name))
