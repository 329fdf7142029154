"""Choices made with a build in mind: of words, inks, doors, relics and bargains.

Nothing here names a relic or a creature, so a new row needs no change.
"""

from game.core.rng import Rng
from game.forge.rules.battle import merchant
from game.forge.rules.battle.damage import CastPreview, energy_cost, preview
from game.forge.rules.battle.fight import can_use_key
from game.forge.rules.battle.foes import trait_of
from game.forge.rules.board.grid import Path, count_among
from game.forge.rules.expedition import bargains, satchel, shop
from game.forge.rules.expedition.encounters import Trade
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.route import acts_of, map_of, trail_of
from game.forge.rules.model import tuning
from game.forge.rules.model.moves import Move, Verb, cast
from game.forge.rules.model.state import Room, Run
from tools.balance import bots
from tools.balance.bots import END_TURN, KEEN, ONWARD, ORDINARY, Sight, View

RARITY_WORTH = {"common": 10, "uncommon": 13, "rare": 17}
CHEST_WORTH = {None: 0, "plain": 45, "fine": 60, "grand": 75}
WORTH_A_SWAP = 3
WORTH_A_WARD = 0.8  # of the foe's attack, blocked


def planner(view: View, sight: Sight = ORDINARY, wards: bool = True) -> Move:
    """Weighs all that each word would do. With ordinary sight, it finds what `regular` does."""
    return _ink(view) or _weighed(view, list(dict.fromkeys(view.found(sight))), wards, slips=True)


def _weighed(view: View, paths: list[Path], wards: bool, slips: bool) -> Move:
    run = view.run
    options = [preview(run, cast(path)) for path in paths]
    if not options:
        return END_TURN
    shown = max(options, key=lambda option: _merit(run, option))
    if slips and view.slips(20):
        return view.non_word(len(shown.path))
    strongest = max(options, key=lambda option: option.damage).path
    for finisher in (cast(shown.path), cast(strongest), cast(strongest, surge=True)):
        if view.kills(finisher):
            return view.brace(finisher, paths) if wards else finisher
    if wards and (path := _ward_for(view, shown, paths)):
        return cast(path, ward=True)
    return Move(Verb.USE_KEY) if _wants_key(run, shown) else cast(shown.path)


def _ward_for(view: View, strike: CastPreview, paths: list[Path]) -> Path | None:
    """Picks a word to ward with, if the coming blow is worth one."""
    hero, attack, blow = view.run.hero, view.run.foe.attack, view.unwarded - strike.ward
    if hero.laws.wards_take_every_factor:
        path, power = strike.path, strike.worth.power
        is_worth_it = blow * 3 >= hero.health or blow * 5 >= attack * 3
    else:
        power, path = max((view.power(path, ward=True), path) for path in paths)
        is_worth_it = blow * 5 >= hero.health or min(blow, power) >= attack * WORTH_A_WARD
    left = hero.energy - strike.cost + strike.refund
    can_cast_again = left >= energy_cost(hero, tuning.CHAINING_LENGTH)
    # Strike first while a second word is left for the ward: the strike may make it needless.
    return path if is_worth_it and (not can_cast_again or blow > power) else None


def _wants_key(run: Run, strike: CastPreview) -> bool:
    """Spends a spare key on a keeper's rule that silences a relic, or spoils the best word."""
    if not run.foe.phase or not can_use_key(run) or run.foe.is_unlocked:
        return False
    rule = trait_of(run.foe).name
    is_weakened = any(name == rule and by < 100 for name, by in strike.worth.percentages)
    is_spare = run.hero.keys > 1 or run.battle.act == acts_of(run.setup)
    return is_spare and bool(is_weakened or strike.hurt or run.hero.silenced)


def good(view: View, wards: bool = True) -> Move:
    return planner(view, KEEN, wards)


def expert(view: View) -> Move:
    """Sees every word. Under the revised laws, it weighs the strongest as `planner` would."""
    if view.run.hero.laws.wards_take_every_factor:
        return _ink(view) or bots.expert(view)
    strongest = sorted(view.words(3, 16), key=view.power)[-KEEN.words :]
    return _ink(view) or _weighed(view, strongest, wards=True, slips=False)


def _merit(run: Run, shown: CastPreview) -> float:
    doused = count_among(shown.path, run.board.marked("fire"))
    kept_health = shown.heal - shown.hurt + doused * run.foe.attack / 5 + shown.ward / 2
    extras = 0.05 * kept_health + 0.1 * len(shown.leaves) + 0.3 * len(shown.grows)
    return float(shown.worth.power * (1 + extras) / (shown.cost - shown.refund) ** 0.7)


def _ink(view: View) -> Move | None:
    run, hero = view.run, view.run.hero
    is_hard = trail_of(run).room.kind != "lesser" or hero.health * 3 <= hero.most_health
    wanted = {
        "indigo": view.unwarded * 2 >= hero.health,
        "iron_gall": is_hard and hero.chain >= tuning.LONGEST_CHAIN and run.battle.boost == 100,
        "saffron": is_hard and hero.energy <= tuning.OPENING_ENERGY,
        "lemon": is_hard and hero.chain == tuning.NO_CHAIN,
        "carmine": is_hard,
    }
    places = (place for place, ink in enumerate(hero.inks) if wanted.get(ink))
    return next((Move(Verb.USE_INK, (place,)) for place in places), None)


def travel(run: Run, rng: Rng) -> Move:
    hero = run.hero
    match run.phase:
        case "map":
            return Move(Verb.ENTER, (_best_way(run, trail_of(run).lanes)[1],))
        case "chest":
            picks = _best_gain(run, run.visit.in_chest, run.visit.in_chest)
            return Move(Verb.TAKE_RELIC, picks) if picks else ONWARD
        case "rest":
            if satchel.improvable(hero) and _fitness(run) > 0.7:
                return _improvement(run)
            return Move(Verb.BUY_HEALING) if hero.health < hero.most_health else ONWARD
        case "vault" if hero.keys:
            return Move(Verb.OPEN_CHEST)
        case "shop":
            return _shop(run)
        case "event" if run.visit.is_lucky is None:
            return _bargain(run, rng)
    return ONWARD


def _improvement(run: Run) -> Move:
    best = max(satchel.improvable(run.hero), key=lambda relic: _worth(run, relic))
    return Move(Verb.IMPROVE, (run.hero.relics.index(best),))


def _fitness(run: Run) -> float:
    return run.hero.health / run.hero.most_health


def _worth(run: Run, relic: str) -> float:
    """Values a relic by its rarity, its kin in the satchel, and how much it has grown or can."""
    hero, family = run.hero, run.hero.relic(relic).family
    kin = [other for other in hero.relics if other != relic and hero.relic(other).family == family]
    worth: float = RARITY_WORTH[satchel.rarity_of(relic)] + 2 * len(kin)
    if family in HEROES[run.setup.hero].families:
        worth += 2
    if hero.relic(relic).growth:
        worth += dict(hero.grown).get(relic, 0) / 3 + acts_of(run.setup) - run.battle.act
    return worth + 4 if relic in hero.improved else worth


def _best_gain(run: Run, shown: tuple[str, ...], within_reach: tuple[str, ...]) -> Path:
    """Picks the best relic, and the worst to sell if one must go. It may pick nothing."""
    held, best = run.hero.relics, max(within_reach, key=lambda r: _worth(run, r), default=None)
    if best is None or not satchel.is_full(run.hero):
        return (shown.index(best),) if best else ()
    worst = min(held, key=lambda relic: _worth(run, relic))
    is_worth_it = _worth(run, best) >= _worth(run, worst) + WORTH_A_SWAP
    return (shown.index(best), held.index(worst)) if is_worth_it else ()


def _shop(run: Run) -> Move:
    hero, wares = run.hero, run.visit.for_sale
    can_heal = hero.health < hero.most_health and merchant.healing(hero).price <= hero.gold
    within_reach = tuple(relic for relic in wares if shop.relic_price(hero, relic) <= hero.gold)
    slot_price = shop.slot_price(hero)
    if can_heal and _fitness(run) < 0.6:
        return Move(Verb.BUY_HEALING)
    if satchel.is_full(hero) and slot_price and slot_price <= hero.gold:
        return Move(Verb.BUY_SLOT)
    if picks := _best_gain(run, wares, within_reach):
        return Move(Verb.BUY_RELIC, picks)
    if (price := shop.improvement_price(hero)) and price <= hero.gold:
        return _improvement(run)
    return Move(Verb.BUY_HEALING) if can_heal and _fitness(run) < 0.9 else ONWARD


def _best_way(run: Run, lanes: tuple[int, ...]) -> tuple[float, int]:
    """Gives the worth of the best way on from here, and its first door."""
    chart = map_of(run.setup, run.battle.act)
    ways = (
        (_appeal(run, chart.rows[len(lanes)][door]) + _best_way(run, (*lanes, door))[0] / 2, door)
        for door in chart.doors_after(lanes)
    )
    return max(ways, default=(0, 0))


def _appeal(run: Run, room: Room) -> float:
    hero, fitness = run.hero, _fitness(run)
    return {
        "lesser": 4 * fitness - 2,
        "elite": 20 * fitness - 13,
        "keeper": 0,
        "event": 3,
        "vault": 8 if hero.keys else 0,
        "shop": hero.gold / 18,
        "rest": 9 - 6 * fitness,
    }[room.kind]


def _bargain(run: Run, rng: Rng) -> Move:
    options = [(0.0, ONWARD)]
    for number, choice in enumerate(bargains.encounter_of(run).choices):
        if not bargains.obstacle(choice, run.hero):
            worth = _gain(run, choice.trade) + _gain(run, choice.otherwise or choice.trade)
            options.append((worth, bots.choice_at_event(run, number, rng)))
    return max(options)[1]


def _gain(run: Run, trade: Trade) -> float:
    """Values a trade in gold."""
    hero = run.hero
    health = min(trade.health, hero.most_health - hero.health) * (3 - 2 * _fitness(run))
    gear = 25 * trade.base_damage + 80 * trade.slots + 12 * trade.inks + 45 * trade.improves
    relics = CHEST_WORTH[trade.chest] - (60 if trade.takes else 0)
    return health + 4 * trade.most_health + trade.gold + 45 * trade.keys + gear + relics
