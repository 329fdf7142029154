"""A party and a move give the next party. Scramble's own moves play each word."""

from dataclasses import replace
from enum import Enum, auto

from game.core.rng import Rng
from game.core.tiles.row import TileMove
from game.core.words import Words
from game.scramble.rules import dealing, moves
from game.scramble.rules.choices import SECONDS, Choices
from game.scramble.rules.party.party import Fate, Party
from game.scramble.rules.party.table import LEVELS
from game.scramble.rules.punchline import moves as punchlines
from game.scramble.rules.round import Deal, Dealt, Round

# A steal is worth more to someone who reaches above their level, and less to someone below it.
STEAL_DOWN, STEAL_LEVEL, STEAL_UP = 3, 6, 12


class Table(Enum):
    GO = auto()  # begins a turn, a steal or the punchline
    PASS = auto()  # declines a steal


Move = Table | moves.Press | punchlines.Press | TileMove
Event = moves.Event | punchlines.Event
Step = tuple[Party, list[Event]]


def play(party: Party, ms: int, move: Move | None, words: Words) -> Step:
    """A move that cannot be made changes nothing."""
    if party.turn:
        return _play_word(party, party.turn, ms, move, words)
    if party.punchline:
        return _play_punchline(party, party.punchline, move, words)
    match party.phase, move:
        case "ready", Table.GO if party.has_words_left:
            return replace(party, phase="turn", turn=_round_for(party, words)), []
        case "ready", Table.GO if party.riddle:
            punchline = punchlines.begin(party.riddle, party.seed, words)
            return replace(party, phase="punchline", punchline=punchline), []
        case "ready", Table.GO:
            return replace(party, phase="over"), []
        case "offer", Table.GO:
            return replace(party, phase="steal", turn=_round_for(party, words)), []
        case "offer", Table.PASS:
            return _settled(party, Fate()), []
    return party, []


def steal_worth(party: Party) -> int:
    reach = list(LEVELS).index(party.owner.level) - list(LEVELS).index(party.player.level)
    return STEAL_UP if reach > 0 else STEAL_DOWN if reach < 0 else STEAL_LEVEL


def _round_for(party: Party, words: Words) -> Round:
    """A thief gets the word on their own clock, and in a new scramble."""
    (word, category), level = party.words[len(party.fates)], LEVELS[party.player.level]
    deal = Deal(
        Choices(difficulty=level.difficulty, category=category),
        Rng.of(party.seed, "turn", len(party.fates), party.place).seed(),
        (Dealt(word),),
        untimed=party.untimed or not level.has_clock,
        edition=words.newest_edition,
    )
    return dealing.begin(deal, words)


def _play_word(party: Party, before: Round, ms: int, move: Move | None, words: Words) -> Step:
    is_steal = party.phase == "steal"
    turn, events = moves.play(before, moves.Wait(ms), words)
    if isinstance(move, moves.Press | TileMove) and not (is_steal and move is moves.Press.HINT):
        turn, more = moves.play(turn, move, words)
        events += more
    if moves.Event.SOLVED in events:
        points = steal_worth(party) if is_steal else _points(turn)
        turn = replace(turn, outcomes=(turn.outcomes[0]._replace(points=points),))
    if moves.Event.MISSED in events and not is_steal:  # The answer stays hidden from the thief.
        return replace(party, phase="offer", turn=None), [*events]
    if turn.is_over:
        return _settled(party, Fate(stolen_for=turn.score) if is_steal else Fate(turn.score)), []
    return party if turn is before else replace(party, turn=turn), [*events]


def _points(turn: Round) -> int:
    """A player with no clock can earn the speed bonus too, so that every level has the same top."""
    is_quick = turn.word_ms * 2 < 1000 * SECONDS[turn.difficulty]
    return turn.score + (moves.QUICK_BONUS if turn.deal.untimed and is_quick else 0)


def _settled(party: Party, fate: Fate) -> Party:
    return replace(party, fates=(*party.fates, fate), phase="ready", turn=None)


def _play_punchline(
    party: Party, before: punchlines.Punchline, move: Move | None, words: Words
) -> Step:
    if not isinstance(move, punchlines.Press | TileMove):
        return party, []
    punchline, events = punchlines.play(before, move, words)
    if punchline is before:
        return party, []
    after = replace(party, punchline=punchline)
    return replace(after, phase="over") if punchline.is_finished else after, [*events]
