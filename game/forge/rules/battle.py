"""The hero's side of a battle, from its first board to its spoils."""

from game.forge.rules import events, foes, tuning
from game.forge.rules.creatures import CREATURES
from game.forge.rules.damage import Preview, moment_of, preview
from game.forge.rules.floors import FLOORS
from game.forge.rules.grid import Path
from game.forge.rules.moves import Move, allow
from game.forge.rules.next_state import NextState
from game.forge.rules.relics import Perk
from game.forge.rules.state import Battle, Cast


def begin(state: NextState, floor: int, wave: int) -> None:
    setup, hero = state.setup, state.hero
    number = (floor - 1) * tuning.WAVES + wave - 1
    bounty = "".join(filter(state.dealer.can_plant, setup.bounties[number : number + 1]))
    state.phase = "battle"
    state.battle = Battle(floor, wave, bounty=bounty)
    state.foe = foes.summon(foes.creature_for(setup, state.battle), setup, state.battle)
    state.board = state.dealer.deal(state.rng("opening"), planted=bounty)
    state.hero = hero._replace(
        energy=tuning.OPENING_ENERGY + hero.perk(Perk.OPENING_ENERGY),
        ward=0,
        chain=hero.chain if wave > 1 else tuning.NO_CHAIN,
    )
    state.events.append(events.BattleBegan(state.foe.creature))


def cast(state: NextState, move: Move) -> None:
    allow(state.board.can_trace(move.picks), "Those tiles do not make a path.")
    allow(len(state.board.word(move.picks)) >= tuning.SHORTEST_WORD, "Trace three letters or more.")
    shown = preview(state.before, move)
    _spend(state, shown.cost)
    is_word = state.dealer.knows(shown.word)
    if is_word:
        _work_spell(state, move, shown)
    else:
        _fizzle(state, shown.word, move.picks)
    power = shown.worth.power if is_word else 0
    record = Cast(moment_of(state.before), move.picks, move.is_ward, move.is_surged, power)
    state.battle = state.battle._replace(casts=(*state.battle.casts, record))
    if state.foe.health == 0:
        _fell_foe(state, overkill=shown.damage - shown.absorbed - state.before.foe.health)
    else:
        _end_turn_if_spent(state)


def scramble(state: NextState, _: Move) -> None:
    _spend(state, tuning.SCRAMBLE_COST)
    state.hero = state.hero._replace(chain=tuning.NO_CHAIN)
    state.board = state.dealer.deal(state.fresh_rng("scramble"))
    state.events.append(events.Dealt(is_free=False))
    _end_turn_if_spent(state)


def use_key(state: NextState, _: Move) -> None:
    allow(state.hero.keys > 0, "You have no key.")
    allow(state.board.locked != (), "No tile is locked.")
    state.hero = state.hero._replace(keys=state.hero.keys - 1)
    _break_locks(state)


def end_turn(state: NextState, _: Move) -> None:
    foes.take_turn(state)


def _spend(state: NextState, cost: int) -> None:
    energy = state.hero.energy
    allow(cost <= energy, f"That takes {cost} energy, and you have {energy}.")
    state.hero = state.hero._replace(energy=energy - cost)


def _end_turn_if_spent(state: NextState) -> None:
    if state.hero.energy < tuning.CHEAPEST_ACTION:
        foes.take_turn(state)


def _fizzle(state: NextState, letters: str, path: Path) -> None:
    state.board = state.board.with_charges(path)
    if not state.hero.perk(Perk.FAILURES_KEEP_CHAIN):
        state.hero = state.hero._replace(chain=tuning.NO_CHAIN)
    state.events.append(events.Fizzled(letters, path))


def _work_spell(state: NextState, move: Move, shown: Preview) -> None:
    state.events.append(events.WordCast(shown.word, move.picks, move.is_surged))
    if state.board.locked and len(shown.word) >= tuning.LOCK_BREAKING_LENGTH:
        _break_locks(state)
    if shown.damage:
        _strike(state, shown)
    if shown.ward:
        state.events.append(events.Warded(shown.ward))
    state.hero = state.hero._replace(ward=state.hero.ward + shown.ward, chain=shown.chain)
    state.heal(shown.heal)
    state.earn(gold=shown.gold, score=shown.damage - shown.absorbed)
    _note_word(state, shown.word, shown.worth.power)
    _burn(state, move.picks)


def _strike(state: NextState, shown: Preview) -> None:
    foe = state.foe
    guard = 0 if shown.shatters_guard else foe.guard - shown.absorbed
    if foe.guard and not guard:
        state.events.append(events.GuardBroken(foe.guard))
    state.foe = foe._replace(health=max(0, foe.health - shown.damage + shown.absorbed), guard=guard)
    state.events.append(events.Struck(shown.damage, shown.absorbed))


def _note_word(state: NextState, word: str, power: int) -> None:
    tally, battle = state.tally, state.battle
    state.tally = tally._replace(words=f"{tally.words}{word} ")
    if power > tally.best_power:
        state.tally = state.tally._replace(best_word=word, best_power=power)
    if len(word) >= tuning.KEY_LENGTH and tally.long_word_floor < battle.floor:
        state.tally = state.tally._replace(long_word_floor=battle.floor)
        state.earn(keys=1)
        state.events.append(events.KeyFound(word))
    if word == battle.bounty and not battle.is_bounty_claimed:
        state.earn(gold=tuning.BOUNTY_GOLD)
        state.events.append(events.BountyClaimed(word, tuning.BOUNTY_GOLD))


def _burn(state: NextState, path: Path) -> None:
    rng = state.fresh_rng("refill")
    gapped = state.board.after_burning(path)
    board = state.dealer.refill(gapped, rng)
    if board is None:
        board = state.dealer.deal(rng, marks=gapped)
        state.events.append(events.Dealt(is_free=True))
    state.board = board


def _break_locks(state: NextState) -> None:
    state.events.append(events.LocksBroken(state.board.locked))
    state.board = state.board.unlocked()


def _fell_foe(state: NextState, overkill: int) -> None:
    state.events.append(events.FoeFell(state.foe.creature))
    if next_form := CREATURES[state.foe.creature].rises_as:
        # The hero gets a whole turn, so that the new form never acts on an unseen intent.
        state.foe = foes.summon(next_form, state.setup, state.battle)
        state.events.append(events.FoeRose(next_form))
        foes.begin_turn(state)
    else:
        _take_spoils(state, overkill)


def _take_spoils(state: NextState, overkill: int) -> None:
    floor, is_keeper = state.battle.floor, state.battle.wave == tuning.WAVES
    purse = (tuning.GOLD_A_WIN + floor - 1) * (2 if is_keeper else 1)
    spare_turns = max(0, tuning.ENRAGED_FROM_TURN - state.foe.turn)
    state.earn(
        gold=purse + min(overkill // 2, tuning.MOST_OVERKILL_GOLD),
        keys=int(is_keeper),
        score=tuning.SCORE_A_FLOOR * floor + tuning.SCORE_A_SPARE_TURN * spare_turns,
    )
    state.heal(state.hero.perk(Perk.HEALS_AFTER_BATTLE))
    state.phase = "spoils"
    if is_keeper and floor == len(FLOORS):
        state.phase = "victory"
        state.earn(score=tuning.SCORE_FOR_VICTORY + tuning.SCORE_A_HEALTH_LEFT * state.hero.health)
