from dataclasses import replace

from game.core.saves import codec
from game.scramble.rules.choices import Choices
from game.scramble.rules.dealing import begin, free_deal
from game.scramble.rules.round import Dealt
from tests.browser.player import (
    control,
    finish_animations,
    letters_in,
    part,
    saved_game,
    stored,
    tiles_in,
)
from tools.words.data import load_words


def round_of(*dealt, riddle=None, **choices):
    """Storage that holds a round of just these words."""
    deal = free_deal(Choices(**choices), 1, load_words())
    state = begin(replace(deal, words=tuple(map(Dealt, dealt)), riddle=riddle), load_words())
    return stored(scramble__seats={"free": codec.parse(codec.dumps(state))})


def resumed(visit, *dealt, choices=None, storage=None, **device):
    page = visit("/scramble", storage=round_of(*dealt, **choices or {}) | (storage or {}), **device)
    page.keyboard.press("Enter")
    return page


def answer(page):
    """Of the round last played. The page does not hold it, but the save does."""
    state = saved_game(page, "scramble")
    return state["tiles"]["word"]


def type_word(page, letters=None):
    page.keyboard.type(letters or answer(page))
    page.keyboard.press("Enter")


def touch(page, locator):
    """A real touch, without waiting for tiles to stop sliding."""
    finish_animations(page)
    box = locator.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_word(page, *, submit=True):
    for letter in answer(page):
        touch(page, tiles_in(page, "rack").nth(letters_in(page, "rack").index(letter)))
    if submit:
        touch(page, control(page, "submit"))


def win(page, count, enter=type_word):
    solved = []
    for _ in range(count):
        solved.append(answer(page))
        enter(page)
        page.clock.run_for(1500)
    return solved


def message(page):
    return part(page, "message")


def pick(page, **choices):
    for name, value in choices.items():
        page.locator(f'[name="{name}"][value="{value}"]').check()
