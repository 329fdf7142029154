"""How words pass between the games and Study."""

from dataclasses import replace

import pytest

from game.core.learning import courses
from game.core.learning.lessons import Learned, Met, Missed
from game.core.learning.local_time import LocalTime
from game.core.learning.repetition import due_words, tier
from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, keep_list
from game.core.play.runner import Runner
from game.core.words.pack import RARITIES
from game.forge.rules.board.dealer import Dealer
from game.scramble.rules import dealing as scramble
from game.scramble.rules.moves import Press as ScramblePress
from game.study.rules.occasions import progress_of
from game.vocabula.rules import dealing as vocabula
from game.vocabula.rules.moves import Press as VocabulaPress
from tests.clock import DAY
from tests.games import GAMES
from tests.study.player import EXAM, Player, remember

BEGIN = {"scramble": scramble.begin, "vocabula": vocabula.begin}
SKIP = {"scramble": ScramblePress.SKIP, "vocabula": VocabulaPress.SKIP}


def due_later(profile, seconds=600):
    return due_words(profile.lexicon, profile.words, LocalTime(profile.clock.now() + seconds))


@pytest.mark.parametrize("name", SKIP)
def test_a_skipped_or_missed_new_word_reaches_review_unless_it_is_common(profile, words, name):
    game = GAMES[name]
    for level in RARITIES:
        word = next(entry.word for entry in words.pack.entries if entry.rarity == level)
        deal = game.new(words, 1).deal
        state = BEGIN[name](replace(deal, words=(type(deal.words[0])(word),)), words)
        runner = Runner.begin(profile, game.rules(words), word, state)
        runner.resume()
        runner.play(SKIP[name])
        profile.clock.run_for(60_000)  # A timed word of Scramble cannot be skipped, and runs out.
        assert (word in due_later(profile)) == (level != "common")


def test_a_common_word_joins_when_it_is_missed_from_a_list_or_a_deck(profile, words):
    in_deck = next(word for word in words.decks["everyday"] if tier(word, words) == "common")
    for word in ("walked", "jumped", in_deck):
        profile.apply(Missed(word), "scramble")
    assert due_later(profile) == []
    keep_list(profile.store, "a", WordList("Mine", (ListWord("Walked"),)))
    courses.set_pace(profile.store, "deck=everyday", 5)
    for lesson in (Missed("walked"), Missed("jumped", listed=True), Missed(in_deck)):
        profile.apply(lesson, "scramble")
    assert set(due_later(profile)) == {"walked", "jumped", in_deck}


def test_review_never_deals_a_coarse_word_that_was_cast_but_study_may_teach_one(profile, words):
    assert ("bollocks" in words.dictionary, "bollocks" in words.denied) == (True, True)
    profile.apply(Learned("bollocks", shaky=True), "forge")
    profile.apply(Met("cock"), "study")
    assert due_later(profile, DAY) == ["cock"]


def test_a_decks_due_words_can_be_planted_as_bounties(profile, words):
    Player.of_course(profile).finish()
    assert "abate" in filter(Dealer(words).can_plant, due_later(profile, 3 * DAY))


def test_the_next_thing_is_the_latest_course_with_work_or_else_whatever_is_due(profile):
    assert str(progress_of(profile).next_up()) == "10 new"
    player = Player.of_course(profile)
    assert progress_of(profile).next_up().is_under_way
    player.finish()
    assert (progress_of(profile).next_up().course, bool(progress_of(profile).next_up())) == (
        EXAM,
        False,
    )
    remember(profile, "otter", 3)
    assert progress_of(profile).next_up()[:2] == (courses.LEXICON, ["otter"])
    profile.clock.run_for(1000 * 3 * DAY)
    assert str(progress_of(profile).next_up()) == "10 due · 10 new"
