"""Each test here runs once for Scramble and once for Vocabula, as `game`."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.browser.player import control, saved_game
from tests.browser.scramble import helpers as scramble
from tests.browser.vocabula import helpers as vocabula


class Game(NamedTuple):
    name: str
    resumed: Callable
    answer: Callable
    win: Callable
    miss: Callable  # and go on to the next word
    ms_spent: Callable  # on the word, by a saved round

    def daily_words(self, words, day):
        return list(getattr(words.schedule, self.name)(day))

    def saved_round(self, page):
        return saved_game(page, self.name)


def run_out_of_time(page):
    page.clock.run_for(32_000)


def skip(page):
    control(page, "skip").click()
    page.keyboard.press("Enter")


GAMES = [
    Game("scramble", scramble.resumed, scramble.answer, scramble.win, run_out_of_time,
         lambda state: state["word_ms"]),
    Game("vocabula", vocabula.resumed, vocabula.answer, vocabula.win, skip,
         lambda state: state["effort"][0]),
]  # fmt: skip


@pytest.fixture(params=GAMES, ids=lambda game: game.name)
def game(request):
    return request.param
