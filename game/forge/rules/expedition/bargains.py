"""What happens at an event: a trade, a toss of a coin or a riddle."""

from game.core.rng import Rng
from game.forge.rules.battle.next_state import NextState
from game.forge.rules.expedition import satchel, tuning
from game.forge.rules.expedition.encounters import ENCOUNTERS, Choice, Encounter, Riddle, Trade
from game.forge.rules.expedition.route import trail_of
from game.forge.rules.model.events import RiddleSolved
from game.forge.rules.model.moves import Move, allow, picked
from game.forge.rules.model.state import Hero, Run

_CHESTS = {"plain": tuning.PLAIN_ODDS, "fine": tuning.FINE_ODDS, "grand": tuning.GRAND_ODDS}


def encounter_of(run: Run) -> Encounter:
    return ENCOUNTERS[trail_of(run).room.holds]


def riddle_of(run: Run) -> Riddle | None:
    event, riddles = trail_of(run).room.holds, encounter_of(run).riddles
    return Rng.of(run.setup.seed, "riddle", event).choice(riddles) if riddles else None


def relic_taken(trade: Trade, hero: Hero) -> str | None:
    place = 0 if trade.takes == "oldest" else -1
    return hero.relics[place] if trade.takes and hero.relics else None


def obstacle(choice: Choice, hero: Hero) -> str:
    """Says why the hero cannot make this choice, if anything prevents it."""
    trade = choice.trade
    obstacles = {
        "You have too little gold.": hero.gold + trade.gold < 0,
        "You have no key.": hero.keys + trade.keys < 0,
        "You have too little health.": hero.health + trade.health < 1
        or hero.most_health + trade.most_health < tuning.LEAST_HEALTH,
        "You have no relic to give.": trade.takes and not hero.relics,
        "You have no relic to improve.": trade.improves and not satchel.improvable(hero),
        "Your satchel can grow no more.": hero.slots + trade.slots > tuning.MOST_SLOTS,
        "You can carry no more ink.": trade.inks and len(hero.inks) >= tuning.MOST_INKS,
    }
    return next((reason for reason, applies in obstacles.items() if applies), "")


def choose(state: NextState, move: Move) -> None:
    encounter = encounter_of(state.before)
    allow(not encounter.riddles, "This one wants an answer.")
    choice = picked(encounter.choices, move.picks, "choice")
    is_lucky = choice.otherwise is None or state.rng("coin").below(2) == 0
    _settle(state, choice, move.picks[0], is_lucky)


def answer(state: NextState, move: Move) -> None:
    riddle = riddle_of(state.before)
    allow(riddle is not None, "Nobody has asked you anything.")
    allow(move.letters != "", "Type your answer first.")
    is_right = riddle is not None and move.letters in riddle.answers.split()
    if is_right:
        state.events.append(RiddleSolved(move.letters))
    _settle(state, encounter_of(state.before).choices[0], 0, is_right)


def _settle(state: NextState, choice: Choice, number: int, is_lucky: bool) -> None:
    allow(state.visit.is_lucky is None, "You have made your choice.")
    reason = obstacle(choice, state.hero)
    allow(not reason, reason)
    state.visit = state.visit._replace(is_lucky=is_lucky, choice=number)
    _make(state, choice.trade if is_lucky else choice.otherwise or Trade())


def _make(state: NextState, trade: Trade) -> None:
    hero = state.hero
    state.hero = hero._replace(
        most_health=hero.most_health + trade.most_health,
        gold=max(0, hero.gold + trade.gold),
        keys=hero.keys + trade.keys,
        base_damage=hero.base_damage + trade.base_damage,
        slots=hero.slots + trade.slots,
    ).healed(max(0, trade.most_health))
    state.heal(max(0, trade.health))
    state.hurt(max(0, -trade.health))
    satchel.gain_inks(state, satchel.some_inks(trade.inks, state.rng("inks")))
    for relic in satchel.improvable(hero)[: trade.improves]:
        satchel.improve(state, relic)
    if trade.chest:
        satchel.fill_chest(state, _CHESTS[trade.chest])
    if taken := relic_taken(trade, hero):
        satchel.lose(state, taken)
