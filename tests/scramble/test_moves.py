from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.saves import codec
from game.core.tiles.row import Backspace, Clear, Tap, Type
from game.scramble.rules import wording
from game.scramble.rules.choices import Choices
from game.scramble.rules.dealing import begin, free_deal
from game.scramble.rules.moves import Event, Press, Wait, ms_to_next_change, play
from game.scramble.rules.round import Deal, Dealt, Round, flame


class Player:
    def __init__(self, words, *dealt, seed=1, untimed=False, **choices):
        self.words = words
        deal = free_deal(Choices(**choices), seed, words, untimed=untimed)
        if dealt:
            deal = replace(deal, words=tuple(map(Dealt, dealt)))
        self.state = begin(deal, words)

    def do(self, *moves):
        heard = []
        for move in moves:
            self.state, events = play(self.state, move, self.words)
            heard += events
        return heard

    def enter(self, letters):
        return self.do(*map(Type, letters), Press.SUBMIT)

    def solve(self):
        tiles = self.state.tiles
        missing = [tiles.word[slot] for slot, tile in enumerate(tiles.row) if tile is None]
        if self.state.deal.is_speed:
            return self.do(*map(Type, missing))
        return self.enter(missing)

    def fail(self):
        return self.enter(self.state.tiles.letters)

    def win(self, count):
        for _ in range(count):
            self.solve()
            self.do(Wait(1500))


@pytest.fixture
def player(words):
    return lambda *dealt, **choices: Player(words, *dealt, **choices)


@pytest.mark.parametrize(
    ("ms", "wrong_tries", "hints", "points", "streak"),
    [(14_900, 0, 0, 18, 2), (15_000, 2, 0, 15, 2), (5000, 0, 1, 13, 0), (15_000, 0, 2, 10, 0)],
)
def test_points_and_streak_on_easy(player, ms, wrong_tries, hints, points, streak):
    p = player()
    p.win(1)
    for _ in range(wrong_tries):
        assert Event.WRONG in p.fail()
        p.do(Wait(600))
    p.do(Wait(ms - 600 * wrong_tries), *[Press.HINT] * hints)
    p.solve()
    assert (p.state.score - 18, p.state.streak) == (points, streak)


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 30), ("medium", 20), ("hard", 15)])
def test_time_up_shows_the_answer_scores_nothing_and_holds_for_two_seconds(
    player, difficulty, seconds
):
    p = player(difficulty=difficulty)
    p.win(1)
    assert Event.MISSED not in p.do(Wait(seconds * 1000 - 1))
    assert p.do(Wait(1)) == [Event.MISSED]
    assert p.state.tiles.built == p.state.tiles.word
    assert (p.state.score, p.state.streak, p.state.accuracy) == (18, 0, 50)
    assert p.do(Wait(1999)) == []
    assert p.do(Wait(1)) == [Event.DEALT]


def test_a_right_answer_holds_for_a_second_and_a_half_and_takes_no_input(player):
    p = player()
    p.solve()
    assert p.do(Backspace(), Press.HINT, Press.SUBMIT, Wait(1499)) == []
    assert p.do(Wait(1)) == [Event.DEALT]
    assert p.state.ms_left == 30_000


def test_submit_needs_a_full_row(player):
    p = player("otter")
    assert p.enter("otte") == [Event.PLACED] * 4


def test_a_wrong_row_returns_while_the_clock_runs_on(player):
    p = player()
    p.fail()
    assert p.do(Wait(600)) == [Event.RETURNED]
    assert (p.state.tiles.built, p.state.ms_left, p.state.hints_left) == ("", 29_400, 2)


def test_typing_need_not_wait_for_the_shake(player):
    p = player("otter")
    p.fail()
    assert Event.SOLVED in p.enter("otter")


def test_another_word_counts_and_the_dealt_one_is_named(player, words):
    p = player("iran", category="countries")
    assert Event.SOLVED in p.enter("rain")
    assert wording.verdict(p.state, words.pack)[1] == "RAIN counts too! The country was IRAN"


def test_two_hints_a_word_each_at_a_new_random_position(player):
    firsts = set()
    for seed in range(30):
        p = player("otter", "heron", seed=seed)
        assert p.do(*[Press.HINT] * 3) == [Event.HINTED] * 2
        tiles = p.state.tiles
        assert len(tiles.slots_to_hint()) == 3
        firsts.add(tiles.row.index(tiles.hinted[0]))
    assert firsts == {0, 1, 2, 3, 4}
    p.win(1)
    assert p.state.hints_left == 2


def test_a_hint_reveals_something_new_or_is_not_spent(player):
    p = player("otter")
    p.do(*map(Type, "otte"), Press.HINT)
    assert p.state.tiles.built == "otter"
    assert p.do(Press.HINT) == []
    assert p.state.hints_left == 1


def test_a_hint_ends_the_streak_at_once(player):
    p = player()
    p.win(3)
    p.do(Press.HINT)
    assert (p.state.streak, p.state.best_streak) == (0, 3)


def test_the_flame_grows_at_three_five_and_ten():
    sizes = [""] * 3 + ["small"] * 2 + ["medium"] * 5 + ["large"]
    assert [flame(streak) for streak in range(11)] == sizes


def test_each_right_answer_from_a_streak_of_five_is_celebrated(player):
    p, celebrated = player(), []
    for _ in range(7):
        celebrated.append(Event.CELEBRATED in p.solve())
        p.do(Wait(1500))
    assert celebrated == [False] * 4 + [True] * 3


def test_the_clock_ticks_in_each_of_the_last_five_seconds(player):
    p, ticks = player(), []
    while p.state.is_solving:
        if Event.TICKED in p.do(Wait(ms_to_next_change(p.state))):
            ticks.append(p.state.ms_left)
    assert ticks == [5000, 4000, 3000, 2000, 1000]


def test_a_stalled_page_costs_at_most_the_word_on_show(player):
    p = player()
    p.do(Wait(600_000), Wait(600_000))
    assert (len(p.state.outcomes), p.state.ms_left) == (1, 30_000)


@pytest.mark.parametrize(("solved", "confetti"), [(8, False), (9, True)])
def test_a_round_is_ten_words_and_confetti_needs_more_than_eighty_per_cent(
    player, solved, confetti
):
    p = player()
    p.win(solved)
    assert p.do(*[Wait(30_000)] * 2 * (10 - solved))[-1] == Event.FINISHED
    assert (p.state.accuracy, p.state.best_streak) == (solved * 10, solved)
    assert p.state.earns_confetti == confetti


def test_the_shared_text_has_an_emoji_a_word_and_no_spoiler(player):
    p = player("otter", "heron", "zebra")
    p.win(1)
    p.do(Press.HINT)
    p.win(1)
    p.do(Wait(30_000), Wait(2000))
    assert wording.summary(p.state).splitlines() == [
        "Inkhoard Scramble · Easy · Animals",
        "31 points · 2/3 solved",
        "✅💡❌",
        "1 clean, 1 helped, 1 missed",
    ]


def test_in_a_speed_round_a_full_row_submits_itself_and_the_next_word_comes_at_once(player):
    p = player(mode="speed")
    assert p.do(Press.HINT) == []
    assert p.do(*map(Type, p.state.tiles.letters))[-1] == Event.WRONG
    p.do(Wait(600))
    assert p.solve()[-2:] == [Event.SOLVED, Event.DEALT]
    assert (p.state.score, p.state.ms_left) == (10, 59_400)


def test_a_speed_round_lasts_sixty_seconds_and_a_skip_is_a_miss(player):
    p = player(mode="speed")
    for _ in range(3):
        p.do(Wait(10_000))
        p.solve()
    assert p.do(Press.SKIP) == [Event.MISSED, Event.DEALT]
    assert Event.FINISHED not in p.do(Wait(29_999))
    assert Event.FINISHED in p.do(Wait(1))
    assert (p.state.score, p.state.accuracy, p.state.words_per_minute) == (30, 75, 3)


def test_only_a_round_with_no_clock_on_its_words_can_skip(player):
    assert player().do(Press.SKIP) == []
    p = player(untimed=True)
    assert p.do(Wait(10**12), Press.SKIP, Wait(2000)) == [Event.MISSED, Event.DEALT]
    p.solve()
    assert p.state.score == 15


MOVES = st.one_of(
    st.sampled_from([*Press, Backspace(), Clear(), "solve"]),
    st.builds(Tap, st.integers(-1, 9)),
    st.builds(Wait, st.sampled_from([0, 300, 1500, 9000, 40_000])),
)


@given(st.sampled_from(["normal", "speed"]), st.booleans(), st.lists(MOVES, max_size=60))
def test_saving_and_loading_after_any_move_changes_nothing(words, mode, untimed, moves):
    p = Player(words, mode=mode, untimed=untimed)
    for move in moves:
        score = p.state.score
        p.solve() if move == "solve" else p.do(move)
        assert p.state.score - score in (0, 10, 13, 15, 18)
        assert codec.loads(Round, codec.dumps(p.state)) == p.state


def test_a_deal_that_could_not_be_played_is_refused():
    with pytest.raises(ValueError, match="without ten words"):
        Deal(Choices("daily"), 1, (Dealt("otter"),))


def test_in_a_list_only_the_listed_word_is_right(words):
    player = Player(words, "quiet")
    player.state = replace(player.state, deal=replace(player.state.deal, list_name="Week 1"))
    assert player.enter("quite")[-2:] == [Event.WRONG, Event.OTHER_WORD]
    assert player.enter("qutie")[-1] is Event.WRONG
    assert player.enter("quiet")[-1] is Event.SOLVED
