"""The camp between floors: a merchant, and chests for those with keys."""

from typing import NamedTuple

from game.forge.rules import tuning
from game.forge.rules.draft import Draft
from game.forge.rules.events import Gained
from game.forge.rules.moves import Move, allow
from game.forge.rules.relics import RELICS, Perk
from game.forge.rules.state import Camp, Hero, Run


class Offer(NamedTuple):
    amount: int
    price: int


def healing(hero: Hero) -> Offer:
    """A dose, or as much of one as the hero needs and can pay for."""
    needed = min(tuning.HEALING_DOSE, hero.most_health - hero.health)
    offers = [Offer(dose, _price(hero, dose * tuning.HEALING_PRICE)) for dose in range(needed + 1)]
    return max((offer for offer in offers[1:] if offer.price <= hero.gold), default=offers[-1])


def vigour(hero: Hero) -> Offer:
    bought = (hero.most_health - tuning.HERO_HEALTH) // tuning.VIGOUR_HEALTH
    price = tuning.VIGOUR_PRICE + bought * tuning.PRICE_RISE
    return Offer(tuning.VIGOUR_HEALTH, _price(hero, price))


def whetting(hero: Hero) -> Offer:
    bought = hero.base_damage - tuning.BASE_DAMAGE
    return Offer(1, _price(hero, tuning.WHETTING_PRICE + bought * tuning.PRICE_RISE))


def relic_price(hero: Hero) -> int:
    return _price(hero, tuning.RELIC_PRICE)


def chests_left(run: Run) -> int:
    return tuning.CHESTS_A_CAMP - run.camp.chests_opened if _unseen(run) else 0


def pitch(draft: Draft) -> None:
    draft.phase = "camp"
    stock = _draw(draft, "merchant")[: tuning.RELICS_FOR_SALE]
    draft.camp = Camp(for_sale=stock)


def buy_healing(draft: Draft, _: Move) -> None:
    offer = healing(draft.hero)
    allow(offer.amount > 0, "You are in full health.")
    _pay(draft, offer.price)
    draft.heal(offer.amount)


def buy_vigour(draft: Draft, _: Move) -> None:
    offer = vigour(draft.hero)
    _pay(draft, offer.price)
    hero = draft.hero._replace(most_health=draft.hero.most_health + offer.amount)
    draft.hero = hero.healed(offer.amount)
    draft.events.append(Gained(f"{offer.amount} more health"))


def buy_whetting(draft: Draft, _: Move) -> None:
    offer = whetting(draft.hero)
    _pay(draft, offer.price)
    draft.hero = draft.hero._replace(base_damage=draft.hero.base_damage + offer.amount)
    draft.events.append(Gained(f"{offer.amount} more base damage"))


def buy_relic(draft: Draft, move: Move) -> None:
    relic = _chosen(draft.camp.for_sale, move)
    _pay(draft, relic_price(draft.hero))
    unsold = tuple(other for other in draft.camp.for_sale if other != relic)
    draft.camp = draft.camp._replace(for_sale=unsold)
    _gain(draft, relic)


def open_chest(draft: Draft, _: Move) -> None:
    camp = draft.camp
    allow(not camp.in_chest, "Take a relic from the open chest first.")
    allow(chests_left(draft.before) > 0, "There is no chest left here.")
    allow(draft.hero.keys > 0, "You have no key.")
    draft.hero = draft.hero._replace(keys=draft.hero.keys - 1)
    choice = _draw(draft, f"chest {camp.chests_opened}")[: tuning.RELICS_IN_A_CHEST]
    draft.camp = camp._replace(in_chest=choice, chests_opened=camp.chests_opened + 1)


def take_relic(draft: Draft, move: Move) -> None:
    _gain(draft, _chosen(draft.camp.in_chest, move))
    draft.camp = draft.camp._replace(in_chest=())


def _price(hero: Hero, full: int) -> int:
    return full - full * hero.perk(Perk.DISCOUNT_PERCENT) // 100


def _pay(draft: Draft, price: int) -> None:
    gold = draft.hero.gold
    allow(price <= gold, f"That costs {price} gold, and you have {gold}.")
    draft.hero = draft.hero._replace(gold=gold - price)


def _unseen(run: Run) -> set[str]:
    return {*run.setup.pool} - {*run.hero.relics, *run.camp.for_sale, *run.camp.in_chest}


def _draw(draft: Draft, purpose: str) -> tuple[str, ...]:
    """The whole pool is shuffled first, so that players of one seed see much the same relics."""
    unseen = _unseen(draft.before)
    return tuple(filter(unseen.__contains__, draft.rng(purpose).shuffled(sorted(draft.setup.pool))))


def _chosen(relics: tuple[str, ...], move: Move) -> str:
    allow(len(move.picks) == 1 and 0 <= move.picks[0] < len(relics), "There is no such relic.")
    return relics[move.picks[0]]


def _gain(draft: Draft, relic: str) -> None:
    draft.hero = draft.hero._replace(relics=(*draft.hero.relics, relic))
    draft.events.append(Gained(RELICS[relic].name))
