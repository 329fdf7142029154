"""Classic's camp between floors: a merchant, and chests for those with keys."""

from game.forge.rules.battle.merchant import Offer, buy_from_stall, pay, price_for
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.model.events import Gained
from game.forge.rules.model.moves import Move, allow, picked
from game.forge.rules.model.state import Hero, Run, Visit
from game.forge.rules.model.tuning import BASE_DAMAGE

HERO_HEALTH = 60  # before any vigour is bought
VIGOUR_HEALTH = 8
VIGOUR_PRICE = 30
WHETTING_PRICE = 40
PRICE_RISE = 10
RELIC_PRICE = 55
RELICS_FOR_SALE = 3
RELICS_IN_A_CHEST = 3
CHESTS_A_CAMP = 2


def vigour(hero: Hero) -> Offer:
    bought = (hero.most_health - HERO_HEALTH) // VIGOUR_HEALTH
    price = VIGOUR_PRICE + bought * PRICE_RISE
    return Offer(VIGOUR_HEALTH, price_for(hero, price))


def whetting(hero: Hero) -> Offer:
    bought = hero.base_damage - BASE_DAMAGE
    return Offer(1, price_for(hero, WHETTING_PRICE + bought * PRICE_RISE))


def relic_price(hero: Hero) -> int:
    return price_for(hero, RELIC_PRICE)


def chests_left(run: Run) -> int:
    return CHESTS_A_CAMP - run.visit.chests_opened if _unseen(run) else 0


def pitch(state: NextState) -> None:
    state.phase = "camp"
    stock = _draw(state, "merchant")[:RELICS_FOR_SALE]
    state.visit = Visit(for_sale=stock)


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
    relic = picked(state.visit.for_sale, move.picks, "relic")
    buy_from_stall(state, relic, relic_price(state.hero))


def open_chest(state: NextState, _: Move) -> None:
    visit = state.visit
    allow(not visit.in_chest, "Take a relic from the open chest first.")
    allow(chests_left(state.before) > 0, "There is no chest left here.")
    state.spend_key()
    choice = _draw(state, f"chest {visit.chests_opened}")[:RELICS_IN_A_CHEST]
    state.visit = visit._replace(in_chest=choice, chests_opened=visit.chests_opened + 1)


def take_relic(state: NextState, move: Move) -> None:
    state.gain_relic(picked(state.visit.in_chest, move.picks, "relic"))
    state.visit = state.visit._replace(in_chest=())


def _unseen(run: Run) -> set[str]:
    return {*run.setup.pool} - {*run.hero.relics, *run.visit.for_sale, *run.visit.in_chest}


def _draw(state: NextState, purpose: str) -> tuple[str, ...]:
    """The whole pool is shuffled first, so that players of one seed see much the same relics."""
    unseen = _unseen(state.before)
    return tuple(filter(unseen.__contains__, state.rng(purpose).shuffled(sorted(state.setup.pool))))
