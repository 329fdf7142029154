from dataclasses import replace

import pytest

from game.core.lists.wordlists import ListWord, WordList
from game.core.saves.links import LinkError
from game.scramble.rules import wording
from game.scramble.rules.choices import CATEGORY_NOUNS, Choices
from game.scramble.rules.dealing import begin, daily_deal, free_deal, list_deal, with_recent
from game.scramble.rules.moves import Press, Wait, play
from game.scramble.rules.new_rounds import LINKS
from game.scramble.rules.round import Dealt

TERMS = [
    ("easy", "any", {"common"}, {4, 5}),
    ("medium", "any", {"common", "uncommon"}, {5, 6}),
    ("hard", "any", {"common", "uncommon", "rare"}, {6, 7, 8}),
    ("hard", "common", {"common"}, {4, 5}),
    ("easy", "uncommon", {"uncommon"}, {6, 7}),
    ("easy", "challenge", {"rare"}, {7, 8}),
]


def entries(deal, words):
    return [words.pack.get(each.word) for each in deal.words]


@pytest.mark.parametrize("category", CATEGORY_NOUNS)
@pytest.mark.parametrize(("difficulty", "level", "rarities", "lengths"), TERMS)
def test_ten_different_words_fit_the_choices(words, category, difficulty, level, rarities, lengths):
    for seed in range(5):
        dealt = entries(
            free_deal(Choices("normal", difficulty, category, level), seed, words), words
        )
        assert len({each.word for each in dealt}) == 10
        for each in dealt:
            assert category in each.topics
            assert each.rarity in rarities
            assert len(each.word) in lengths


def test_random_mixes_the_four_categories(words):
    deals = [free_deal(Choices(category="random"), seed, words) for seed in range(9)]
    found = [set(each.topics) & set(CATEGORY_NOUNS) for d in deals for each in entries(d, words)]
    assert all(found)
    assert set().union(*found) == set(CATEGORY_NOUNS)


def test_recent_words_come_last_and_every_round_has_a_fresh_order(words):
    recent, rounds = (), []
    for seed in range(9):
        dealt = [
            each.word
            for each in free_deal(Choices(category="countries"), seed, words, recent).words
        ]
        were_seen = [word in recent for word in dealt]
        assert were_seen == sorted(were_seen)
        assert not rounds or not set(dealt) & set(rounds[-1])
        assert dealt not in rounds
        rounds.append(dealt)
        for word in dealt:
            recent = with_recent(recent, word)


def test_a_speed_round_takes_from_other_categories_only_when_its_own_runs_out(words):
    dealt = entries(free_deal(Choices("speed", "hard", "countries", "challenge"), 1, words), words)
    is_foreign = ["countries" not in each.topics for each in dealt]
    assert is_foreign == sorted(is_foreign)
    assert is_foreign.index(True) >= 20
    assert len({each.word for each in dealt}) == len(dealt) == 120
    assert all(each.rarity == "common" and len(each.word) in (4, 5) for each in dealt)


def test_a_daily_has_four_easy_four_medium_and_two_hard_words(words):
    state, seen = begin(daily_deal(25, words), words, day=25), []
    while state.phase != "over":
        seen.append((state.ms_left, words.pack.get(state.tiles.word)))
        state = play(play(state, Wait(30_000), words)[0], Wait(2000), words)[0]
    assert [ms for ms, _ in seen] == [30_000] * 4 + [20_000] * 4 + [15_000] * 2
    for (_, entry), row in zip(seen, [0] * 4 + [1] * 4 + [2] * 2, strict=True):
        assert entry.rarity in TERMS[row][2]
        assert len(entry.word) in TERMS[row][3]


def test_a_dailys_hints_do_not_depend_on_shuffling(words):
    plain = shuffled = begin(daily_deal(25, words), words)
    shuffled = play(shuffled, Press.SHUFFLE, words)[0]
    hinted = [play(each, Press.HINT, words)[0].tiles for each in (plain, shuffled)]
    assert hinted[0].slots_to_hint() == hinted[1].slots_to_hint()


def test_a_list_is_untimed_unless_a_difficulty_is_picked():
    spellings = WordList("Week 1", (ListWord("zyx", "made up"), ListWord("necessary")))
    assert list_deal(spellings, None, 1).untimed
    timed = list_deal(spellings, "hard", 1)
    assert (timed.untimed, timed.choices.difficulty) == (False, "hard")
    assert set(timed.words) == {("zyx", "made up"), ("necessary", "")}


def test_a_round_offers_every_entry_of_a_list_that_tiles_can_spell(words):
    plain = [entry.word for entry in words.pack.entries[:30]]
    entries = map(ListWord, [*plain, "Zoë", "of", "it's", "carry out", "pronunciation"])
    deal = list_deal(WordList("Week 1", tuple(entries)), None, 1)
    assert {each.word for each in deal.words} == {*plain, "zoe"}


@pytest.mark.parametrize(
    ("choices", "text"),
    [
        (Choices(), "Ten common words of 4–5 letters, 30 s each."),
        (Choices(difficulty="hard"), "Ten words of 6–8 letters, 15 s each."),
        (Choices(level="challenge"), "Ten rare words of 7–8 letters, 30 s each."),
        (Choices("speed"), "60 seconds of common words of 4–5 letters, no hints."),
    ],
)
def test_the_start_screen_says_what_will_be_dealt(choices, text):
    assert wording.what_is_dealt(choices, untimed=False) == text


def test_a_challenge_carries_the_deal_but_no_denied_word(words):
    state = begin(free_deal(Choices("speed"), 1, words), words)
    assert LINKS.read(LINKS.write(state.deal, 0, words), words) == (state.deal, 0)
    rude = replace(state.deal, words=(Dealt("shit"),))
    with pytest.raises(LinkError, match="does not deal"):
        LINKS.read(LINKS.write(rude, 0, words), words)
