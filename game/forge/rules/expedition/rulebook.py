"""An Expedition from room to room: its doors, its foes and their spoils, rests and vaults."""

from dataclasses import replace

from game.forge.rules.battle import fight, merchant
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.battle.rulebook import Place, Rulebook
from game.forge.rules.expedition import (
    bargains,
    daily,
    former,
    inking,
    satchel,
    shop,
    strength,
    tuning,
    wording,
)
from game.forge.rules.expedition.creatures import CREATURES
from game.forge.rules.expedition.depths import DAY_RULES, DEPTHS
from game.forge.rules.expedition.encounters import ENCOUNTERS
from game.forge.rules.expedition.heroes import HEROES
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.keepers import PHASES
from game.forge.rules.expedition.progress import PROGRESS, Career
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.expedition.route import acts_of, map_of, rank_of, region_of, trail_of
from game.forge.rules.model import creatures
from game.forge.rules.model import tuning as shared
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.rules.model.events import Gained
from game.forge.rules.model.moves import Move, Verb, allow, picked
from game.forge.rules.model.relics import Perk
from game.forge.rules.model.rulebooks import ALWAYS, EXPEDITION, KEEPERS
from game.forge.rules.model.state import Battle, Choices, Hero, Room, Run, Setup, Trail, Visit


def newest_rulebook() -> int:
    """Returns the last rulebook that revised the laws, or that adds or retires a row."""
    haunts = [each.haunt for each in (creatures.CREATURES | CREATURES).values() if each.haunt]
    spans = [row.rulebooks for table in (FINDS, HEROES, ENCOUNTERS) for row in table.values()]
    spans += [haunt.rulebooks for haunt in haunts]
    return max(KEEPERS, *(span.start if span.stop == ALWAYS.stop else span.stop for span in spans))


def _free_setup(setup: Setup, choices: Choices, career: Career) -> Setup:
    hero, depth, level = choices.hero, choices.depth, career.level
    return replace(setup, rulebook=newest_rulebook(), hero=hero, depth=depth, level=level)


def _place(run: Run) -> Place:
    act, rows = run.battle.act, tuning.ROWS
    hall = tuning.HALLS[region_of(run.setup, act) - 1]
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
        squares=max(act, acts_of(run.setup)) * rows,
        line=rows,
    )


def _is_somewhere(run: Run) -> bool:
    phase, trail = run.phase, run.trail
    if trail is None or (run.battle.act > acts_of(run.setup) and not trail.banked):
        return False
    rows = map_of(run.setup, run.battle.act).rows
    return (
        run.battle.step <= len(rows)
        and len(trail.lanes) <= (len(rows) - 1 if phase == "map" else len(rows))
        and all(lane < len(row) for lane, row in zip(trail.lanes, rows, strict=False))
        and (phase != "event" or trail.room.holds in ENCOUNTERS)
        and (phase not in ("battle", "spoils") or trail.room.kind in tuning.SCALE.ranks)
    )


def rest_healing(hero: Hero, percent: int = tuning.REST_PERCENT) -> int:
    amount = hero.most_health * percent * (100 - hero.perk(Perk.LESS_HEALING_PERCENT)) // 100**2
    return min(amount, hero.most_health - hero.health)


def _hero(setup: Setup) -> Hero:
    health, day_rules = HEROES[setup.hero].health, filter(None, [setup.day_rule])
    gifts = strength.scale_of(setup).difficulties[setup.difficulty].gifts
    return Hero(
        health,
        health,
        shared.BASE_DAMAGE,
        relics=tuple(dict.fromkeys(filter(None, [*gifts, setup.starting_relic]))),
        gold=tuning.STARTING_GOLD,
        keys=tuning.STARTING_KEYS,
        rules=(setup.hero, *day_rules, *list(DEPTHS)[: setup.depth]),
        slots=tuning.SLOTS,
        revision=setup.revision,
    )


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
            foe, gems = strength.summon(state, room.holds), fight.gems_of(state.board)
            fight.begin(state, foe, trail.battles_won, shared.NO_CHAIN, carried=gems)
        case kind:
            state.phase = kind
            if kind == "shop":
                shop.open_up(state)


def _take_spoils(state: NextState) -> None:
    trail, act, rank = trail_of(state), state.battle.act, rank_of(state)
    strikes = strength.latest_strikes(state) if state.setup.revision else ()
    state.trail = trail._replace(battles_won=trail.battles_won + 1, strikes=strikes)
    overkill = min(tuning.MOST_OVERKILL_GOLD, 20 * state.overkill // state.foe.most_health)
    state.earn_for_spare_damage(overkill)
    gold = strength.purse(state, rank)
    fight.reward(state, gold, tuning.SCORE_A_WIN * act, is_keeper=rank == "keeper")
    if rank == "keeper" and act == acts_of(state.setup):
        fight.win_run(state)
    elif rank == "keeper":
        _take_keepers_gifts(state)
    elif rank == "elite":
        satchel.fill_chest(state, tuning.FINE_ODDS)
    elif trail.battles_won == 0:  # so that every run begins a build at once
        satchel.fill_chest(state, tuning.PLAIN_ODDS)
    elif state.rng("ink drop").below(100) < tuning.INK_CHANCE:
        has_room = len(state.hero.inks) < tuning.MOST_INKS
        found = satchel.some_inks(1, state.rng("inks")) if has_room else ()
        state.visit = state.visit._replace(inks=found)
        satchel.gain_inks(state, found)


def _take_keepers_gifts(state: NextState) -> None:
    state.hero = state.hero._replace(most_health=state.hero.most_health + tuning.KEEPER_VIGOUR)
    state.heal(rest_healing(state.hero, tuning.KEEPER_HEALING_PERCENT))
    satchel.fill_chest(state, tuning.GRAND_ODDS)


def can_descend(run: Run) -> bool:
    return run.phase == "victory" and run.setup.revision > 0 and not run.setup.day_rule


def _descend(state: NextState, move: Move) -> None:
    """The win stands, and the hero goes on into acts that have no end."""
    allow(can_descend(state.before), "That cannot be done now.")
    trail = trail_of(state)
    state.trail = trail._replace(banked=trail.battles_won)
    _take_keepers_gifts(state)
    _go_on(state, move)


def _go_on(state: NextState, _: Move) -> None:
    """The hero goes on to the chest, if the room has yielded one, and then to the map."""
    if state.visit.in_chest and state.phase != "chest":
        state.phase = "chest"
        return
    trail, act = trail_of(state), state.battle.act
    state.phase, state.visit = "map", Visit()
    if len(trail.lanes) == tuning.ROWS:
        roused = strength.roused_by(trail.strikes, act + 1)
        state.trail = trail._replace(lanes=(), offered=(), roused=roused)
        state.battle = Battle(act + 1, step=1)


def _take_relic(state: NextState, move: Move) -> None:
    relic = picked(state.visit.in_chest, move.picks[:1], "relic")
    if state.battle.casts:
        state.battle = state.battle._replace(fought_by=state.hero)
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
    numbers=range(EXPEDITION, newest_rulebook() + 1),
    records=PROGRESS,
    free_setup=_free_setup,
    daily_setup=daily.daily_expedition,
    first_daily=daily.ERAS[0].first_day,
    strong_score=lambda day: daily.era_of(day).strong_score,
    title=wording.title,
    place=_place,
    is_somewhere=_is_somewhere,
    hero=_hero,
    set_out=_set_out,
    summon=strength.summon,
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
            Verb.IMPROVE: shop.buy_improvement,
            Verb.REROLL: shop.reroll,
            Verb.ONWARD: _go_on,
        },
        "victory": {Verb.DESCEND: _descend},
    },
    creatures=CREATURES,
    relics={name: find.relic for name, find in FINDS.items()},
    hero_names={name: hero.name for name, hero in HEROES.items()},
    hero_rules={name: hero.rule for name, hero in HEROES.items()},
    depths=DEPTHS,
    day_rules=DAY_RULES,
    inks=INKS,
    phases=PHASES,
    former_relics=former.RELICS,
    former_inks=former.INK_ROWS,
    keeper_vigour=tuning.KEEPER_VIGOUR,
    leaves_gems=True,
    earns_renown=True,
    coaches_first_run=True,
)
