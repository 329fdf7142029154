"""Which words a round gets."""

from collections.abc import Container, Sequence
from itertools import chain, islice, tee

from game.core.lists.wordlists import WordList
from game.core.play.challenges import MOST_WORDS
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Tiles
from game.core.words import Words
from game.core.words.pack import Entry
from game.vocabula.rules import topics
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.matching import match
from game.vocabula.rules.round import Deal, Dealt, Round


def free_deal(
    choices: Choices,
    seed: int,
    words: Words,
    known: Container[str] = (),
    fetched: Sequence[Dealt] = (),
) -> Deal:
    """Deals exact matches, then fetched words, then what a loosened filter lets in."""
    rng, matches = Rng.of(seed, "words"), match(choices, words.pack)
    distance = topics.distance_from(choices.typed, words.pack)

    def best_first(entries: list[Entry]) -> list[Dealt]:
        """It stops early, as a first tile would wait for a whole pack to be shuffled."""
        drawn = rng.drawn(entries)
        ranked, again = tee(sorted(drawn, key=distance) if choices.typed else drawn)
        new = (entry.word for entry in ranked if entry.word not in known)
        old = (entry.word for entry in again if entry.word in known)
        return list(map(Dealt, islice(chain(new, old), choices.count)))

    by_word: dict[str, Dealt] = {}
    for each in (*best_first(matches.exact), *fetched, *best_first(matches.spare)):
        by_word.setdefault(each.word, each)
    dealt = _new_first(list(by_word.values())[: choices.count], known)
    return Deal(seed, dealt, choices.typed or choices.listed.title(), edition=words.newest_edition)


def daily_deal(day: int, words: Words) -> Deal:
    seed = Rng.of("vocabula daily", day).seed()
    dealt = tuple(map(Dealt, words.schedule.deal_for("vocabula", day)))
    return Deal(seed, dealt, edition=words.edition_on(day))


def list_deal(word_list: WordList, seed: int, known: Container[str] = ()) -> Deal:
    listed = [
        Dealt(each.word, each.meaning, example=each.example, is_own=bool(each.meaning))
        for each in Rng.of(seed, "words").shuffled(word_list.playable)
    ]
    return Deal(seed, _new_first(listed, known)[:MOST_WORDS], word_list.name, is_list=True)


def begin(deal: Deal, words: Words, warm_ups: Sequence[Dealt] = ()) -> Round:
    first = (*warm_ups, *deal.words)[0]
    return Round(deal, tiles_for(deal, first.word, words), tuple(warm_ups))


def tiles_for(deal: Deal, word: str, words: Words) -> Tiles:
    """A scramble depends on the word and not its turn, so a warm-up cannot change a challenge."""
    edition = words.edition(min(deal.edition, words.newest_edition))
    return jumble.deal(word, Rng.of(deal.seed, "tiles", word), edition, ring=True)


def _new_first(dealt: list[Dealt], known: Container[str]) -> tuple[Dealt, ...]:
    return tuple(sorted(dealt, key=lambda each: each.word in known))
