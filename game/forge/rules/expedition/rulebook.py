"""An Expedition from room to room: its doors, its foes and their spoils, rests and vaults."""

from math import prod
from typing import cast

from game.forge.rules import battle, camp
from game.forge.rules import tuning as shared
from game.forge.rules.catalogue import ALL_CREATURES
from game.forge.rules.creatures import Rank
from game.forge.rules.dealer import BLANK
from game.forge.rules.events import Gained
from game.forge.rules.expedition import bargains, inking, satchel, shop, tuning
from game.forge.rules.expedition.depths import DEPTHS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.route import map_of
from game.forge.rules.grid import HEXES
from game.forge.rules.moves import Move, Verb, allow, picked
from game.forge.rules.next_state import NextState, Rulebook
from game.forge.rules.relics import Perk
from game.forge.rules.state import Battle, Camp, Foe, Hero, Setup, Trail


def rest_healing(hero: Hero, percent: int = tuning.REST_PERCENT) -> int:
    amount = hero.most_health * percent * (100 - hero.perk(Perk.LESS_HEALING_PERCENT)) // 100**2
    return min(amount, hero.most_health - hero.health)


def _hero(setup: Setup) -> Hero:
    health, day_rules = HEROES[setup.hero].health, filter(None, [setup.day_rule])
    gifts = tuning.DIFFICULTIES[setup.difficulty].gifts
    return Hero(
        health,
        health,
        shared.BASE_DAMAGE,
        relics=tuple(dict.fromkeys(filter(None, [*gifts, setup.starting_relic]))),
        gold=tuning.STARTING_GOLD,
        keys=tuning.STARTING_KEYS,
        rules=(setup.hero, *day_rules, *list(DEPTHS)[: setup.depth]),
        slots=tuning.SLOTS,
    )


def _trail(state: NextState) -> Trail:
    assert state.trail, "Every Expedition has one."
    return state.trail


def _rank(state: NextState) -> Rank:
    return cast(Rank, _trail(state).room.kind)


def _set_out(state: NextState) -> None:
    state.trail = _trail(state)._replace(relics=state.hero.relics)
    _enter(state, Move(Verb.ENTER, (0,)))


def _enter(state: NextState, move: Move) -> None:
    trail, act = _trail(state), state.battle.floor
    chart = map_of(state.setup, act)
    room = picked(chart.rows[len(trail.lanes)], move.picks, "door")
    allow(move.picks[0] in chart.doors_after(trail.lanes), "No passage leads there.")
    state.trail = trail._replace(room=room, lanes=trail.lanes + move.picks)
    state.battle = Battle(act, wave=len(trail.lanes) + 1)
    match room.kind:
        case "lesser" | "elite" | "keeper":
            gems = BLANK._replace(marks=state.board.without(*HEXES).marks)
            foe = _summon(state, room.holds)
            battle.begin(state, foe, trail.battles_won, shared.NO_CHAIN, carried=gems)
        case kind:
            state.phase = kind
            if kind == "shop":
                shop.open_up(state)


def _summon(state: NextState, creature: str) -> Foe:
    trail, hero, rank = _trail(state), state.hero, _rank(state)
    state.trail = trail._replace(creatures=(*trail.creatures, creature))
    act, standing = tuning.ACTS[state.battle.floor - 1], tuning.RANKS[rank]
    by_rank = {"elite": hero.perk(Perk.ELITE_PERCENT), "keeper": hero.perk(Perk.KEEPER_PERCENT)}
    haunt = ALL_CREATURES[trail.room.holds].haunt
    difficulty = tuning.DIFFICULTIES[state.setup.difficulty]
    either = (100 + tuning.ROW_RISE * (state.battle.wave - 1), 100 + by_rank.get(rank, 0))
    health = _scaled(
        act.health,
        *(*either, standing.health, ALL_CREATURES[creature].health, haunt.health if haunt else 100),
        100 + hero.perk(Perk.FOE_HEALTH_PERCENT),
        difficulty.foe_health,
        tuning.DAILY_PERCENT if state.setup.day_rule else 100,
    )
    attack = _scaled(
        act.attack,
        *(*either, standing.attack),
        100 + hero.perk(Perk.FOE_ATTACK_PERCENT),
        difficulty.foe_attack,
    )
    rages_from = shared.ENRAGED_FROM_TURN - hero.perk(Perk.SOONER_RAGE)
    return Foe(creature, health, health, attack, rages_from=rages_from)


def _scaled(amount: int, *percentages: int) -> int:
    return int(amount * prod(percentages) // 100 ** len(percentages))


def _take_spoils(state: NextState) -> None:
    trail, act, rank = _trail(state), state.battle.floor, _rank(state)
    state.trail = trail._replace(battles_won=trail.battles_won + 1)
    purse = tuning.RANKS[rank].gold + tuning.GOLD_AN_ACT * (act - 1)
    overkill = min(tuning.MOST_OVERKILL_GOLD, 20 * state.overkill // state.foe.most_health)
    state.earn(
        gold=purse + overkill + state.hero.perk(Perk.SPOILS_GOLD),
        keys=int(rank == "keeper"),
        score=tuning.SCORE_A_WIN * act + battle.swiftness_score(state.foe),
    )
    if rank == "keeper" and act == state.setup.acts:
        battle.win_run(state)
    elif rank == "keeper":
        most_health = state.hero.most_health + tuning.KEEPER_VIGOUR
        state.hero = state.hero._replace(most_health=most_health)
        state.heal(rest_healing(state.hero, tuning.KEEPER_HEALING_PERCENT))
        satchel.fill_chest(state, tuning.GRAND_ODDS)
    elif rank == "elite":
        satchel.fill_chest(state, tuning.FINE_ODDS)
    elif trail.battles_won == 0:  # so that every run begins a build at once
        satchel.fill_chest(state, tuning.PLAIN_ODDS)
    elif state.rng("ink drop").below(100) < tuning.INK_CHANCE:
        found = satchel.some_inks(len(state.hero.inks) < tuning.MOST_INKS, state.rng("inks"))
        state.camp = state.camp._replace(inks=found)
        satchel.gain_inks(state, found)


def _go_on(state: NextState, _: Move) -> None:
    """To the chest, if the room has yielded one, and then to the map."""
    if state.camp.in_chest and state.phase != "chest":
        state.phase = "chest"
        return
    trail, act = _trail(state), state.battle.floor
    state.phase, state.camp = "map", Camp()
    if len(trail.lanes) == len(tuning.ROW_WIDTHS):
        state.trail, state.battle = trail._replace(lanes=()), Battle(act + 1, wave=1)


def _take_relic(state: NextState, move: Move) -> None:
    relic = picked(state.camp.in_chest, move.picks[:1], "relic")
    satchel.make_room(state, move.picks[1:])
    satchel.gain(state, relic)
    _go_on(state, move)


def _open_vault(state: NextState, move: Move) -> None:
    allow(state.hero.keys > 0, "You have no key.")
    state.hero = state.hero._replace(keys=state.hero.keys - 1)
    state.earn(gold=tuning.VAULT_GOLD)
    state.events.append(Gained(f"{tuning.VAULT_GOLD} gold"))
    satchel.fill_chest(state, tuning.FINE_ODDS)
    _go_on(state, move)


def _sleep(state: NextState, move: Move) -> None:
    allow(rest_healing(state.hero) > 0, "You are in full health.")
    state.heal(rest_healing(state.hero))
    _go_on(state, move)


def _improve(state: NextState, move: Move) -> None:
    satchel.improve(state, picked(state.hero.relics, move.picks, "relic"))
    _go_on(state, move)


RULEBOOK = Rulebook(
    hero=_hero,
    set_out=_set_out,
    summon=_summon,
    take_spoils=_take_spoils,
    moves={
        "battle": {**battle.MOVES, Verb.USE_INK: inking.use_ink},
        "spoils": {Verb.ONWARD: _go_on},
        "chest": {Verb.TAKE_RELIC: _take_relic, Verb.ONWARD: _go_on},
        "map": {Verb.ENTER: _enter},
        "rest": {Verb.BUY_HEALING: _sleep, Verb.IMPROVE: _improve, Verb.ONWARD: _go_on},
        "vault": {Verb.OPEN_CHEST: _open_vault, Verb.ONWARD: _go_on},
        "event": {Verb.CHOOSE: bargains.choose, Verb.ANSWER: bargains.answer, Verb.ONWARD: _go_on},
        "shop": {
            Verb.BUY_RELIC: shop.buy_relic,
            Verb.SELL_RELIC: satchel.sell_relic,
            Verb.BUY_INK: shop.buy_ink,
            Verb.BUY_SLOT: shop.buy_slot,
            Verb.BUY_HEALING: camp.buy_healing,
            Verb.REROLL: shop.reroll,
            Verb.ONWARD: _go_on,
        },
    },
)
