"""The hero's side of a battle, from its first board to its spoils."""

from game.forge.rules import events, foes, tuning
from game.forge.rules.creatures import CREATURES
from game.forge.rules.damage import Preview, moment_of, preview
from game.forge.rules.draft import Draft
from game.forge.rules.grid import Path
from game.forge.rules.moves import Move, allow
from game.forge.rules.relics import Perk
from game.forge.rules.state import Battle, Cast


def begin(draft: Draft, floor: int, wave: int) -> None:
    setup, hero = draft.setup, draft.hero
    number = (floor - 1) * tuning.WAVES + wave - 1
    bounty = "".join(filter(draft.dealer.can_plant, setup.bounties[number : number + 1]))
    draft.phase = "battle"
    draft.battle = Battle(floor, wave, bounty=bounty)
    draft.foe = foes.summon(foes.creature_for(setup, draft.battle), setup, draft.battle)
    draft.board = draft.dealer.deal(draft.rng("opening"), planted=bounty)
    draft.hero = hero._replace(
        energy=tuning.OPENING_ENERGY + hero.perk(Perk.OPENING_ENERGY),
        ward=0,
        chain=hero.chain if wave > 1 else tuning.NO_CHAIN,
    )
    draft.events.append(events.BattleBegan(draft.foe.creature))


def cast(draft: Draft, move: Move) -> None:
    allow(draft.board.can_trace(move.picks), "Those tiles do not make a path.")
    allow(len(draft.board.word(move.picks)) >= tuning.SHORTEST_WORD, "Trace three letters or more.")
    shown = preview(draft.before, move)
    _spend(draft, shown.cost)
    is_word = draft.dealer.knows(shown.word)
    if is_word:
        _work_spell(draft, move, shown)
    else:
        _fizzle(draft, shown.word, move.picks)
    power = shown.worth.power if is_word else 0
    record = Cast(moment_of(draft.before), move.picks, move.is_ward, move.is_surged, power)
    draft.battle = draft.battle._replace(casts=(*draft.battle.casts, record))
    if draft.foe.health == 0:
        _fell_foe(draft, overkill=shown.damage - shown.absorbed - draft.before.foe.health)
    else:
        _end_turn_if_spent(draft)


def scramble(draft: Draft, _: Move) -> None:
    _spend(draft, tuning.SCRAMBLE_COST)
    draft.hero = draft.hero._replace(chain=tuning.NO_CHAIN)
    draft.board = draft.dealer.deal(draft.fresh_rng("scramble"))
    draft.events.append(events.Dealt(is_free=False))
    _end_turn_if_spent(draft)


def use_key(draft: Draft, _: Move) -> None:
    allow(draft.hero.keys > 0, "You have no key.")
    allow(draft.board.locked != (), "No tile is locked.")
    draft.hero = draft.hero._replace(keys=draft.hero.keys - 1)
    _break_locks(draft)


def end_turn(draft: Draft, _: Move) -> None:
    foes.take_turn(draft)


def _spend(draft: Draft, cost: int) -> None:
    energy = draft.hero.energy
    allow(cost <= energy, f"That takes {cost} energy, and you have {energy}.")
    draft.hero = draft.hero._replace(energy=energy - cost)


def _end_turn_if_spent(draft: Draft) -> None:
    if draft.hero.energy < tuning.CHEAPEST_ACTION:
        foes.take_turn(draft)


def _fizzle(draft: Draft, letters: str, path: Path) -> None:
    draft.board = draft.board.with_charges(path)
    if not draft.hero.perk(Perk.FAILURES_KEEP_CHAIN):
        draft.hero = draft.hero._replace(chain=tuning.NO_CHAIN)
    draft.events.append(events.Fizzled(letters, path))


def _work_spell(draft: Draft, move: Move, shown: Preview) -> None:
    draft.events.append(events.WordCast(shown.word, move.picks, move.is_surged))
    if draft.board.locked and len(shown.word) >= tuning.LOCK_BREAKING_LENGTH:
        _break_locks(draft)
    if shown.damage:
        _strike(draft, shown)
    if shown.ward:
        draft.events.append(events.Warded(shown.ward))
    draft.hero = draft.hero._replace(ward=draft.hero.ward + shown.ward, chain=shown.chain)
    draft.heal(shown.heal)
    draft.earn(gold=shown.gold, score=shown.damage - shown.absorbed)
    _note_word(draft, shown.word, shown.worth.power)
    _burn(draft, move.picks)


def _strike(draft: Draft, shown: Preview) -> None:
    foe = draft.foe
    guard = 0 if shown.shatters_guard else foe.guard - shown.absorbed
    if foe.guard and not guard:
        draft.events.append(events.GuardBroken(foe.guard))
    draft.foe = foe._replace(health=max(0, foe.health - shown.damage + shown.absorbed), guard=guard)
    draft.events.append(events.Struck(shown.damage, shown.absorbed))


def _note_word(draft: Draft, word: str, power: int) -> None:
    tally, battle = draft.tally, draft.battle
    draft.tally = tally._replace(words=f"{tally.words}{word} ")
    if power > tally.best_power:
        draft.tally = draft.tally._replace(best_word=word, best_power=power)
    if len(word) >= tuning.KEY_LENGTH and tally.long_word_floor < battle.floor:
        draft.tally = draft.tally._replace(long_word_floor=battle.floor)
        draft.earn(keys=1)
        draft.events.append(events.KeyFound(word))
    if word == battle.bounty and not battle.is_bounty_claimed:
        draft.earn(gold=tuning.BOUNTY_GOLD)
        draft.events.append(events.BountyClaimed(word, tuning.BOUNTY_GOLD))


def _burn(draft: Draft, path: Path) -> None:
    rng = draft.fresh_rng("refill")
    gapped = draft.board.after_burning(path)
    board = draft.dealer.refill(gapped, rng)
    if board is None:
        board = draft.dealer.deal(rng, marks=gapped)
        draft.events.append(events.Dealt(is_free=True))
    draft.board = board


def _break_locks(draft: Draft) -> None:
    draft.events.append(events.LocksBroken(draft.board.locked))
    draft.board = draft.board.unlocked()


def _fell_foe(draft: Draft, overkill: int) -> None:
    draft.events.append(events.FoeFell(draft.foe.creature))
    if next_form := CREATURES[draft.foe.creature].rises_as:
        # The hero gets a whole turn, so that the new form never acts on an unseen intent.
        draft.foe = foes.summon(next_form, draft.setup, draft.battle)
        draft.events.append(events.FoeRose(next_form))
        foes.begin_turn(draft)
    else:
        _take_spoils(draft, overkill)


def _take_spoils(draft: Draft, overkill: int) -> None:
    floor, is_keeper = draft.battle.floor, draft.battle.wave == tuning.WAVES
    purse = (tuning.GOLD_A_WIN + floor - 1) * (2 if is_keeper else 1)
    spare_turns = max(0, tuning.ENRAGED_FROM_TURN - draft.foe.turn)
    draft.earn(
        gold=purse + min(overkill // 2, tuning.MOST_OVERKILL_GOLD),
        keys=int(is_keeper),
        score=tuning.SCORE_A_FLOOR * floor + tuning.SCORE_A_SPARE_TURN * spare_turns,
    )
    draft.heal(draft.hero.perk(Perk.HEALS_AFTER_BATTLE))
    draft.phase = "spoils"
    if is_keeper and floor == tuning.FLOORS:
        draft.phase = "victory"
        draft.earn(score=tuning.SCORE_FOR_VICTORY + tuning.SCORE_A_HEALTH_LEFT * draft.hero.health)
