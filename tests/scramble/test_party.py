"""Round the table: fair deals, steals, and a game that leaves no other trace."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.play.runner import Runner
from game.core.saves import codec
from game.core.saves.players import add_player, rename
from game.core.tiles.row import Type
from game.scramble.rules.moves import MISSED_MS, MOST_POINTS, Press
from game.scramble.rules.party import wording
from game.scramble.rules.party.dealing import LAPS, deal
from game.scramble.rules.party.game import Parties
from game.scramble.rules.party.moves import Table, play
from game.scramble.rules.party.party import Party
from game.scramble.rules.party.table import LEVELS, Seat, last_table, seated
from game.scramble.rules.punchline import moves as punchlines
from game.scramble.rules.punchline.riddles import Riddle
from tests.clock import open_tab

FAMILY = (Seat("Mia", "child"), Seat("Ana", "hard"), Seat("Ben", "hard"))
RIDDLE = Riddle("What did the tornado take?", "A WHIRL-WIND")
TABLES = st.lists(st.sampled_from([Seat("Sam", each) for each in LEVELS]), min_size=2, max_size=6)


def after(party, words, *moves):
    """A number is a wait, and "solve" is the word on the tiles."""
    for move in moves:
        if move == "solve":
            party = after(party, words, *map(Type, party.turn.tiles.word), Press.SUBMIT, MISSED_MS)
        else:
            party, _ = play(party, *((move, None) if isinstance(move, int) else (0, move)), words)
    return party


def assert_is_fair(party, words):
    seats = party.seats
    assert len({each.word for each in party.words}) == len(seats) * LAPS[len(seats)]
    for first in range(0, len(party.words), len(seats)):
        lap, grades = party.words[first : first + len(seats)], {}
        assert len({each.category for each in lap}) == 1
        for seat, (word, category) in zip(seats, lap, strict=True):
            entry, grade = words.pack.get(word), (len(word), words.pack.get(word).rarity)
            assert LEVELS[seat.level].terms.admits(entry)
            assert category in entry.topics
            assert grades.setdefault(seat.level, grade) == grade


@settings(max_examples=40)
@given(TABLES, st.integers(0, 2**32))
def test_a_lap_has_one_topic_and_words_of_like_difficulty_at_each_level(words, seats, seed):
    assert_is_fair(deal(seats, seed, words), words)


@pytest.mark.parametrize("level", LEVELS)
def test_there_are_words_enough_for_a_full_table_of_one_level(words, level):
    for seed in range(6):
        assert_is_fair(deal([Seat("Sam", level)] * 6, seed, words), words)


def test_a_child_has_no_clock_and_the_same_top_score_as_a_parent(words):
    party = after(deal(FAMILY, 1, words), words, Table.GO, "solve", Table.GO, "solve")
    assert party.scores == [MOST_POINTS, MOST_POINTS, 0]
    assert after(deal(FAMILY, 1, words), words, Table.GO, 600_000, "solve").scores[0] == 15


@pytest.mark.parametrize(
    ("solved_first", "scores", "news"),
    [(0, [0, 3, 0], "Ana stole"), (1, [18, 0, 6], "Ben stole"), (2, [30, 18, 0], "Mia stole")],
)
def test_the_next_player_steals_a_miss_for_more_the_harder_it_is_for_them(
    words, solved_first, scores, news
):
    party = after(deal(FAMILY, 1, words), words, *[Table.GO, "solve"] * solved_first)
    offer = after(party, words, Table.GO, Press.SKIP, 15_000)
    assert offer.phase == "offer"
    assert offer.words[solved_first].word not in " ".join(wording.call(offer)).lower()
    steal = after(offer, words, Table.GO, Press.HINT)
    assert steal.turn.tiles.hinted == ()
    stolen = after(steal, words, "solve")
    assert (stolen.scores, stolen.player) == (scores, offer.player)
    assert wording.call(stolen).news.startswith(news)


@pytest.mark.parametrize("moves", [[Table.PASS], [Table.GO, 15_000, MISSED_MS]])
def test_a_steal_that_is_passed_or_missed_goes_no_further_and_the_word_is_told(words, moves):
    party = after(deal(FAMILY, 1, words), words, Table.GO, Press.SKIP, *moves)
    assert (party.phase, party.scores) == ("ready", [0, 0, 0])
    assert wording.call(party).news == f"Nobody got {party.words[0].word.upper()}."


@pytest.mark.parametrize("riddle", [RIDDLE, None])
def test_a_whole_party_stores_nothing_but_itself(words, riddle):
    profile, party = open_tab(words), replace(deal(FAMILY, 1, words), riddle=riddle)
    runner = Runner.begin(profile, Parties(words), "free", party)
    runner.resume()
    for word, _ in party.words:
        for move in (Table.GO, *map(Type, word), Press.SUBMIT):
            runner.play(move)
        profile.clock.run_for(MISSED_MS)
    runner.play(Table.GO)
    assert runner.state.is_over == (riddle is None)
    for letter in "awhirlwind":
        runner.play(Type(letter))
    assert runner.state.is_over
    assert wording.verdict(runner.state) == "Mia, Ana and Ben tie!"
    assert all(name.startswith("scramble:party:") for name in profile.store.names())


MOVES = [*Table, Table.GO, *Press, *punchlines.Press, Type("e"), 700, 31_000]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(MOVES), min_size=60, max_size=120))
def test_any_moves_leave_a_party_that_can_be_saved(words, moves):
    party = deal(FAMILY[:2], 1, words)
    party = after(replace(party, words=party.words[:2], riddle=RIDDLE), words, *moves)
    assert codec.loads(Party, codec.dumps(party)) == party


def test_the_first_table_seats_the_devices_players_with_their_emblems(words):
    store = open_tab(words).store
    assert [seat.name for seat in seated(last_table(store), store)] == ["Player 1", "Player 2"]
    rename(store, "Ana", "cat")
    ben = add_player(store, "Ben")
    seats = seated((Seat("Gran"), *last_table(store), Seat("ana")), store)
    assert [(seat.name, seat.emblem) for seat in seats[1:3]] == [
        ("Ana", "cat"),
        ("Ben", ben.emblem),
    ]
    assert len({seat.emblem for seat in seats}) == 4
