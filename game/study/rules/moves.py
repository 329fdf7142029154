"""`play` gives the sitting that a move leads to, and the events on the way."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.core.learning.repetition import Grade, grade
from game.core.lists.entries import plain_form
from game.core.lists.hand_ins import LONGEST_PUPIL_NAME
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Clear, TileMove, Tiles
from game.core.words import Words
from game.core.words.letters import is_word
from game.study.rules import marking
from game.study.rules.cards import Card, Cards
from game.study.rules.questions import Kind, Question, askable, pose
from game.study.rules.sitting import MOST_QUESTIONS, Sitting

BETWEEN = 3  # other questions, before a miss comes back


class Press(Enum):
    SHUFFLE = auto()
    HINT = auto()
    SKIP = auto()
    KNOW = auto()
    SEE = auto()  # the word of a question by ear is shown instead
    NEXT = auto()
    END = auto()


class Pick(NamedTuple):
    option: int


class Enter(NamedTuple):
    typed: str


class Drop(NamedTuple):
    """This move takes out the questions still to come about words that no longer need them."""

    words: frozenset[str]


class Sign(NamedTuple):
    pupil: str


Move = Press | Pick | Enter | Drop | Sign | TileMove


class Event(Enum):
    DEALT = auto()
    MET = auto()
    MOVED = auto()
    SHUFFLED = auto()
    HINTED = auto()
    WRONG = auto()  # a row of tiles, which may be tried again
    NOT_MEANT = auto()
    SOLVED = auto()
    MISSED = auto()
    NOTED = auto()  # an answer in a test, which is not marked yet
    DROPPED = auto()
    FINISHED = auto()


Step = tuple[Sitting, list[Event]]


class Material(NamedTuple):
    """A sitting is played with its words' cards and the dictionary."""

    cards: Cards
    words: Words

    def card(self, word: str) -> Card:
        return self.cards.get(word) or Card(word)

    def question(self, sitting: Sitting) -> Question:
        rng = Rng.of(sitting.seed, "options", sitting.index)
        return pose(sitting.kind, self.card(sitting.word), rng)

    def capitals_count(self, sitting: Sitting) -> bool:
        return self.card(sitting.word).capitals_count


def play(sitting: Sitting, move: Move, material: Material) -> Step:
    match move:
        case Sign(pupil):
            return replace(sitting, pupil=marking.tidy(pupil)[:LONGEST_PUPIL_NAME]), []
        case Press.END:
            return replace(sitting, is_ended=True), [Event.FINISHED]
        case Press.NEXT if sitting.is_graded:
            return _next(sitting, material)
        case Drop(words) if not sitting.is_finished:
            return _dropped(sitting, words, material)
        case _ if sitting.is_finished or sitting.is_graded:
            return sitting, []
        case _ if sitting.kind is Kind.MEET:
            return _meet(sitting, move, material)
    return _reply(sitting, move, material)


def _reply(sitting: Sitting, move: Move, material: Material) -> Step:
    match move:
        case Press.SKIP:
            tiles = sitting.tiles and sitting.tiles.solution()
            return _answered(replace(sitting, tiles=tiles), Grade.AGAIN, "", material)
        case Press.SEE if not sitting.saw_words:
            return replace(sitting, saw_words=True), []
        case Pick(option) if option in range(len((asked := material.question(sitting)).options)):
            given = _earned(sitting) if asked.options[option] == asked.answer else Grade.AGAIN
            return _answered(sitting, given, str(option), material)
        case Enter(typed) if sitting.kind.is_typed and marking.tidy(typed):
            return _typed(sitting, marking.tidy(typed), material)
        case _ if sitting.tiles and isinstance(move, Press | TileMove):
            return _on_the_dial(sitting, sitting.tiles, move, material)
    return sitting, []


def dealt(sitting: Sitting, material: Material) -> Sitting:
    """The current question is laid out, as a kind that the word's card allows."""
    word, at = sitting.word, sitting.index
    kind = _kind_to_ask(sitting, material)
    rng, has_tiles = Rng.of(sitting.seed, "deal", word, at), kind.row.reply == "dial"
    return replace(
        sitting,
        kinds=(*sitting.kinds[:at], kind, *sitting.kinds[at + 1 :]),
        tiles=jumble.deal(word, rng, material.words, ring=True) if has_tiles else None,
        wrong_rows=0,
        word_ms=0,
    )


def _kind_to_ask(sitting: Sitting, material: Material) -> Kind:
    if sitting.mode.keeps_to_the_dial and is_word(sitting.word):
        return Kind.DIAL
    card = material.card(sitting.word)
    kind = askable(sitting.kind, card)
    # Tiles would spell the word as the lexicon holds it, which is not as this card does.
    return Kind.TYPE if kind.row.reply == "dial" and card.word != sitting.word else kind


def _meet(sitting: Sitting, move: Move, material: Material) -> Step:
    if move is not Press.NEXT and not (move is Press.KNOW and material.card(sitting.word).clue):
        return sitting, []
    met = replace(sitting, grades=(*sitting.grades, None), answers=(*sitting.answers, ""))
    if move is Press.KNOW:
        met = met.with_queue([(sitting.word, Kind.CLAIM), *met.queue])
    met, events = _next(met, material)
    return met, [Event.MET, *events]


def _typed(sitting: Sitting, typed: str, material: Material) -> Step:
    answer, card = material.question(sitting).answer, material.card(sitting.word)
    if _is_right(sitting, typed, answer, material):
        return _answered(sitting, _earned(sitting), typed, material)
    may_retry = sitting.wrong_rows < sitting.kind.row.free_tries
    if may_retry and marking.could_be_meant(typed, answer, card, material.words):
        return replace(sitting, wrong_rows=sitting.wrong_rows + 1), [Event.NOT_MEANT]
    return _answered(sitting, Grade.AGAIN, typed, material)


def _is_right(sitting: Sitting, typed: str, answer: str, material: Material) -> bool:
    if not sitting.mode.is_dictation:
        return plain_form(typed) == plain_form(answer)
    capitals = material.capitals_count(sitting)
    given, wanted = (marking.spelling(each, with_capitals=capitals) for each in (typed, answer))
    return given == wanted


def _earned(sitting: Sitting, revealed: int = 0, slips: int = 0) -> Grade:
    """This is the grade of a right answer. Speed shows nothing about a word that was just met."""
    ms = None if sitting.word in sitting.met else sitting.word_ms
    return sitting.kind.row.earns or grade(
        sitting.word, solved=True, revealed=revealed, slips=slips, ms=ms
    )


def _on_the_dial(
    sitting: Sitting, before: Tiles, move: Press | TileMove, material: Material
) -> Step:
    tiles = before.after(Clear()) if sitting.is_wrong else before
    match move:
        case Press.SHUFFLE:
            rng = Rng.of(sitting.seed, "shuffle", *tiles.rack)
            tiles, event = jumble.shuffle(tiles, rng, material.words, ring=True), Event.SHUFFLED
        case Press.HINT if sitting.can_hint and (slots := tiles.slots_to_hint()):
            tiles, event = tiles.reveal(slots[0]), Event.HINTED
        case Press():
            return sitting, []
        case _:
            tiles, event = tiles.after(move), Event.MOVED
    if tiles is before:
        return sitting, []
    sitting = replace(sitting, tiles=tiles)
    if not tiles.is_full:
        return sitting, [event]
    # The meaning names one word, so another of the same letters is wrong here.
    if tiles.built != tiles.word:
        return replace(sitting, wrong_rows=sitting.wrong_rows + 1), [Event.WRONG]
    given = _earned(sitting, revealed=len(tiles.hinted), slips=sitting.wrong_rows)
    return _answered(sitting, given, tiles.word if given is Grade.AGAIN else "", material)


def _answered(sitting: Sitting, given: Grade, answer: str, material: Material) -> Step:
    word, kind = sitting.word, sitting.kind
    sitting = replace(sitting, grades=(*sitting.grades, given), answers=(*sitting.answers, answer))
    if sitting.mode.marks_at_the_end:
        sitting, events = _next(sitting, material)
        return sitting, [Event.NOTED, *events]
    queue = sitting.queue
    if given is not Grade.AGAIN:
        if kind is Kind.CLAIM:
            sitting = sitting.with_queue([each for each in queue if each[0] != word])
        return sitting, [Event.SOLVED]
    has_room = len(sitting.words) < MOST_QUESTIONS
    if sitting.mode.repeats_misses and word not in dict(queue) and has_room:
        again = (word, Kind.TYPE if kind is Kind.CLAIM else kind)
        sitting = sitting.with_queue([*queue[:BETWEEN], again, *queue[BETWEEN:]])
    return sitting, [Event.MISSED]


def _dropped(sitting: Sitting, words: frozenset[str], material: Material) -> Step:
    queue = sitting.queue
    kept = [each for each in queue if each[0] not in words]
    # A list may have been edited since, and have taken this question's material with it.
    can_stand = sitting.word not in words and _kind_to_ask(sitting, material) is sitting.kind
    if sitting.is_graded or can_stand:
        return (sitting, []) if kept == queue else (sitting.with_queue(kept), [Event.DROPPED])
    sitting = replace(sitting, tiles=None).with_queue(kept)
    return (dealt(sitting, material), [Event.DEALT]) if kept else (sitting, [Event.FINISHED])


def _next(sitting: Sitting, material: Material) -> Step:
    if sitting.is_finished:
        return sitting, [Event.FINISHED]
    return dealt(replace(sitting, index=sitting.index + 1, tiles=None), material), [Event.DEALT]
