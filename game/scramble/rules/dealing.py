"""Which words a round gets."""

from collections.abc import Sequence

from game.core.lists.wordlists import WordList
from game.core.play.challenges import MOST_WORDS
from game.core.rng import Rng
from game.core.tiles import jumble
from game.core.tiles.row import Tiles
from game.core.words import Words
from game.scramble.rules.choices import Choices, Difficulty, is_in, word_terms
from game.scramble.rules.round import Deal, Dealt, Round

WORDS_A_ROUND = 10
WORDS_A_SPEED_ROUND = 120  # two a second, which nobody reaches
RECENT_WORDS_KEPT = 300


def free_deal(
    choices: Choices, seed: int, words: Words, recent: Sequence[str] = (), *, untimed: bool = False
) -> Deal:
    rng, terms = Rng.of(seed, "words"), word_terms(choices)
    fitting = list(filter(terms.admits, words.pack.entries))
    own = [entry.word for entry in fitting if is_in(choices.category, entry)]
    is_speed = choices.mode == "speed"
    picked = _pick(own, WORDS_A_SPEED_ROUND if is_speed else WORDS_A_ROUND, recent, rng)
    if is_speed:
        others = [each.word for each in fitting if is_in("random", each) and each.word not in own]
        picked += _pick(others, WORDS_A_SPEED_ROUND - len(picked), recent, rng)
    dealt = tuple(map(Dealt, picked))
    return Deal(choices, seed, dealt, untimed and not is_speed, edition=words.newest_edition)


def daily_deal(day: int, words: Words, *, untimed: bool = False) -> Deal:
    seed = Rng.of("scramble daily", day).seed()
    choices = Choices("daily", category="random")
    dealt = tuple(map(Dealt, words.schedule.deal_for("scramble", day)))
    return Deal(choices, seed, dealt, untimed, edition=words.edition_on(day))


def list_deal(
    word_list: WordList, difficulty: Difficulty | None, seed: int, recent: Sequence[str] = ()
) -> Deal:
    """With no difficulty there is no clock."""
    by_word = {each.word: Dealt(each.word, each.meaning) for each in word_list.playable}
    picked = _pick(list(by_word), MOST_WORDS, recent, Rng.of(seed, "words"))
    choices = Choices(difficulty=difficulty or "easy", category="random")
    dealt = tuple(by_word[word] for word in picked)
    return Deal(choices, seed, dealt, not difficulty, word_list.name)


def begin(deal: Deal, words: Words, *, day: int | None = None, to_beat: int | None = None) -> Round:
    return Round(deal, tiles_for(deal, 0, words), day=day, to_beat=to_beat)


def tiles_for(deal: Deal, index: int, words: Words) -> Tiles:
    edition = words.edition(min(deal.edition, words.newest_edition))
    return jumble.deal(deal.words[index].word, Rng.of(deal.seed, "tiles", index), edition)


def with_recent(recent: tuple[str, ...], word: str) -> tuple[str, ...]:
    """The oldest word comes first."""
    return (*(each for each in recent if each != word), word)[-RECENT_WORDS_KEPT:]


def _pick(pool: list[str], count: int, recent: Sequence[str], rng: Rng) -> list[str]:
    """Picks unseen words, and after them, if need be, those seen longest ago."""
    seen, in_pool = set(recent), set(pool)
    fresh = rng.shuffled(word for word in pool if word not in seen)[:count]
    stale = [word for word in dict.fromkeys(recent) if word in in_pool][: count - len(fresh)]
    return fresh + rng.shuffled(stale)
