"""Plays any of the three games through the page contract alone, in any browser.

The benchmark, the offline test and the tests in other browsers share it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.core.trie import Trie
from tools.words.data import load_words

GAMES = ("scramble", "vocabula", "forge")

LOOK = """(() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const usable = (element) => !element.disabled && element.ariaDisabled !== "true";
  return {
    screen: document.querySelector("[data-screen]").dataset.screen,
    rack: shown("[data-zone=rack] [data-tile]").map((tile) => tile.dataset.tile),
    grid: Object.fromEntries(shown("[data-cell]:not([data-state~=locked])").map((tile) => [tile.dataset.cell, tile.dataset.tile])),
    actions: shown("[data-action]").filter(usable).map((control) => control.dataset.action),
    stats: Object.fromEntries([...document.querySelectorAll("[data-stat]")].map((stat) => [stat.dataset.stat, Number(stat.dataset.value)])),
  };
})()"""


@dataclass(frozen=True)
class View:
    """What a player can see."""

    screen: str
    rack: list[str]
    grid: dict[str, str]
    actions: list[str]
    stats: dict[str, float]

    def word(self) -> str | None:
        """One that uses the whole rack, or a short one on the grid."""
        words = _paths(self.grid) if self.grid else _anagrams("", sorted(self.rack))
        return next(words, None)


def look(evaluate: Callable[[str], Any]) -> View:
    """`evaluate` gives the value of a JavaScript expression in the page."""
    return View(**evaluate(LOOK))


def _anagrams(start: str, letters: list[str]) -> Iterator[str]:
    if not letters and start in _dictionary():
        yield start
    for at, letter in enumerate(letters):
        if letter not in letters[:at] and _dictionary().has_prefix(start + letter):
            yield from _anagrams(start + letter, letters[:at] + letters[at + 1 :])


def _paths(grid: Mapping[str, str], path: tuple[int, ...] = ()) -> Iterator[str]:
    spelt = "".join(grid[str(cell)] for cell in path)
    if len(spelt) == 4 and _dictionary().is_everyday(spelt):
        yield spelt
    if len(spelt) < 4 and (not path or _dictionary().has_prefix(spelt)):
        for cell in map(int, grid):
            if cell not in path and (not path or _touch(path[-1], cell)):
                yield from _paths(grid, (*path, cell))


def _touch(one: int, other: int) -> bool:
    return abs(one // 4 - other // 4) <= 1 and abs(one % 4 - other % 4) <= 1


@cache
def _dictionary() -> Trie:
    return load_words().dictionary
