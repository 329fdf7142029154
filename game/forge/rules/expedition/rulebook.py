"""An Expedition from room to room: its doors, its foes and their spoils, rests and vaults."""

from dataclasses import replace
from math import prod
from typing import cast

from game.forge.rules.battle import fight, merchant
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.battle.rulebook import Place, Rulebook
from game.forge.rules.board.dealer import BLANK
from game.forge.rules.board.grid import HEXES
from game.forge.rules.expedition import bargains, daily, inking, satchel, shop, tuning, wording
from game.forge.rules.expedition.creatures import CREATURES
from game.forge.rules.expedition.depths import DAY_RULES, DEPTHS
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.progress import PROGRESS, Career
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.route import acts_of, map_of, region_of, trail_of
from game.forge.rules.model import creatures
from game.forge.rules.model import tuning as shared
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.events import Gained
from game.forge.rules.model.moves import Move, Verb, allow, picked
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.rulebooks import ALWAYS, EXPEDITION
from game.forge.rules.model.state import Battle, Choices, Foe, Hero, Room, Run, Setup, Trail, Visit


def newest_rulebook() -> int:
    """Returns the last rulebook in which a row is added or retired."""
    haunts = [each.haunt for each in (creatures.CREATURES | CREATURES).values() if each.haunt]
    spans = [row.rulebooks for table in (FINDS, HEROES, ENCOUNTERS) for row in table.values()]
    spans += [haunt.rulebooks for haunt in haunts]
    return max(span.start if span.stop == ALWAYS.stop else span.stop for span in spans)


def _free_setup(setup: Setup, choices: Choices, career: Career) -> Setup:
    hero, depth, level = choices.hero, choices.depth, career.level
    return replace(setup, rulebook=newest_rulebook(), hero=hero, depth=depth, level=level)


def _place(run: Run) -> Place:
    act, rows = run.battle.act, len(tuning.ROW_WIDTHS)
    hall = tuning.ACTS[region_of(run.setup, act) - 1].name
    return Place(
        stage_name="Act",
        step_name="Room",
        steps=rows,
        hall=hall,
        keeper=map_of(run.setup, act).keeper,
        kind=trail_of(run).room.kind,
        foe_name=ALL_CREATURES[run.foe.creature].name,
        where=f"in {hall.replace('The', 'the')}",
        square=(act - 1) * rows + run.battle.step,
        squares=acts_of(run.setup) * rows,
        line=rows,
    )


def _is_somewhere(run: Run) -> bool:
    phase, trail, widths = run.phase, run.trail, tuning.ROW_WIDTHS
    return (
        trail is not None
        and run.battle.act <= acts_of(run.setup)
        and run.battle.step <= len(widths)
        and len(trail.lanes) <= (len(widths) - 1 if phase == "map" else len(widths))
        and all(lane < width for lane, width in zip(trail.lanes, widths, strict=False))
        and (phase != "event" or trail.room.holds in ENCOUNTERS)
        and (phase not in ("battle", "spoils") or trail.room.kind in tuning.RANKS)
    )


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


def _rank(state: NextState) -> creatures.Rank:
    return cast(creatures.Rank, trail_of(state).room.kind)


def _set_out(state: NextState) -> None:
    state.trail = Trail(Room("lesser"), lanes=(), relics=state.hero.relics)
    _enter(state, Move(Verb.ENTER, (0,)))


def _enter(state: NextState, move: Move) -> None:
    trail, act = trail_of(state), state.battle.act
    chart = map_of(state.setup, act)
    room = picked(chart.rows[len(trail.lanes)], move.picks, "door")
    allow(move.picks[0] in chart.doors_after(trail.lanes), "No passage leads there.")
    state.trail = trail._replace(room=room, lanes=trail.lanes + move.picks)
    state.battle = Battle(act, step=len(trail.lanes) + 1)
    match room.kind:
        case "lesser" | "elite" | "keeper":
            gems = BLANK._replace(marks=state.board.without(*HEXES).marks)
            foe = _summon(state, room.holds)
            fight.begin(state, foe, trail.battles_won, shared.NO_CHAIN, carried=gems)
        case kind:
            state.phase = kind
            if kind == "shop":
                shop.open_up(state)


def _summon(state: NextState, creature: str) -> Foe:
    trail, hero, rank = trail_of(state), state.hero, _rank(state)
    state.trail = trail._replace(creatures=(*trail.creatures, creature))
    act, scale = tuning.ACTS[state.battle.act - 1], tuning.RANKS[rank]
    by_rank = {"elite": hero.perk(Perk.ELITE_PERCENT), "keeper": hero.perk(Perk.KEEPER_PERCENT)}
    haunt = ALL_CREATURES[trail.room.holds].haunt
    difficulty = tuning.DIFFICULTIES[state.setup.difficulty]
    either = (100 + tuning.ROW_RISE * (state.battle.step - 1), 100 + by_rank.get(rank, 0))
    health = _scaled(
        act.health,
        *(*either, scale.health, ALL_CREATURES[creature].health, haunt.health if haunt else 100),
        100 + hero.perk(Perk.FOE_HEALTH_PERCENT),
        difficulty.foe_health,
        tuning.DAILY_PERCENT if state.setup.day_rule else 100,
    )
    attack = _scaled(
        act.attack,
        *(*either, scale.attack),
        100 + hero.perk(Perk.FOE_ATTACK_PERCENT),
        difficulty.foe_attack,
    )
    rages_from = shared.ENRAGED_FROM_TURN - hero.perk(Perk.SOONER_RAGE)
    return Foe(creature, health, health, attack, rages_from=rages_from)


def _scaled(amount: int, *percentages: int) -> int:
    return int(amount * prod(percentages) // 100 ** len(percentages))


def _take_spoils(state: NextState) -> None:
    trail, act, rank = trail_of(state), state.battle.act, _rank(state)
    state.trail = trail._replace(battles_won=trail.battles_won + 1)
    purse = tuning.RANKS[rank].gold + tuning.GOLD_AN_ACT * (act - 1)
    overkill = min(tuning.MOST_OVERKILL_GOLD, 20 * state.overkill // state.foe.most_health)
    gold = purse + overkill + state.hero.perk(Perk.SPOILS_GOLD)
    fight.reward(state, gold, tuning.SCORE_A_WIN * act, is_keeper=rank == "keeper")
    if rank == "keeper" and act == acts_of(state.setup):
        fight.win_run(state)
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
        has_room = len(state.hero.inks) < tuning.MOST_INKS
        found = satchel.some_inks(1, state.rng("inks")) if has_room else ()
        state.visit = state.visit._replace(inks=found)
        satchel.gain_inks(state, found)


def _go_on(state: NextState, _: Move) -> None:
    """The hero goes on to the chest, if the room has yielded one, and then to the map."""
    if state.visit.in_chest and state.phase != "chest":
        state.phase = "chest"
        return
    trail, act = trail_of(state), state.battle.act
    state.phase, state.visit = "map", Visit()
    if len(trail.lanes) == len(tuning.ROW_WIDTHS):
        state.trail, state.battle = trail._replace(lanes=()), Battle(act + 1, step=1)


def _take_relic(state: NextState, move: Move) -> None:
    relic = picked(state.visit.in_chest, move.picks[:1], "relic")
    satchel.make_room(state, move.picks[1:])
    state.gain_relic(relic)
    _go_on(state, move)


def _open_vault(state: NextState, move: Move) -> None:
    state.spend_key()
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


EXPEDITION_RULEBOOK = Rulebook(
    name="Expedition",
    numbers=range(EXPEDITION, newest_rulebook() + 1),
    records=PROGRESS,
    free_setup=_free_setup,
    daily_setup=daily.daily_expedition,
    first_daily=daily.FIRST_DAY,
    strong_score=3_000,
    title=wording.title,
    place=_place,
    is_somewhere=_is_somewhere,
    hero=_hero,
    set_out=_set_out,
    summon=_summon,
    take_spoils=_take_spoils,
    moves={
        "battle": {**fight.MOVES, Verb.USE_INK: inking.use_ink},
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
            Verb.BUY_HEALING: merchant.buy_healing,
            Verb.REROLL: shop.reroll,
            Verb.ONWARD: _go_on,
        },
    },
    creatures=CREATURES,
    relics={name: find.relic for name, find in FINDS.items()},
    hero_names={name: hero.name for name, hero in HEROES.items()},
    hero_rules={name: hero.rule for name, hero in HEROES.items()},
    depths=DEPTHS,
    day_rules=DAY_RULES,
    inks=INKS,
    keeper_vigour=tuning.KEEPER_VIGOUR,
    leaves_gems=True,
    earns_renown=True,
    coaches_first_run=True,
)
