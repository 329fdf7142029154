"""A page in play, and what can be read from it."""

from dataclasses import dataclass, replace

from game.core.rng import Rng
from game.core.saves.codec import Count, require
from game.core.saves.keys import union
from game.core.tiles import jumble
from game.core.tiles.row import Tiles
from game.core.words import Words
from game.core.words.letters import Word
from game.vocabula.rules.journey.pages import Cell, Page


@dataclass(frozen=True)
class Puzzle:
    page: Page
    tiles: Tiles
    found: tuple[Word, ...] = ()  # of the grid
    bonus: tuple[Word, ...] = ()  # over every attempt at this page, so that none pays twice
    bought: tuple[Cell, ...] = ()
    bought_before: Count = 0  # letters, in earlier attempts
    shuffles: Count = 0

    def __post_init__(self) -> None:
        page = self.page
        require(self.tiles.word == page.spine, "has the tiles of another page")
        require(set(self.found) <= set(page.words), "has found a word that the grid lacks")
        require(all(cell in page.letters for cell in self.bought), "has bought an empty cell")

    @property
    def is_finished(self) -> bool:
        return len(set(self.found)) == len(self.page.placements)

    @property
    def is_untouched(self) -> bool:
        """An untouched puzzle holds nothing that opening its page afresh would not bring back."""
        return not (self.found or self.bought or self.tiles.placed)

    @property
    def score(self) -> int:
        return len(self.found)

    @property
    def day(self) -> None:
        """No page is a daily."""

    @property
    def inked(self) -> set[Cell]:
        """The cells of the words that have been found."""
        found = (each for each in self.page.placements if each.word in self.found)
        return {cell for each in found for cell in each.letters}

    @property
    def shown(self) -> set[Cell]:
        return self.inked | set(self.bought)

    def with_shown_words(self) -> "Puzzle":
        """A word whose every letter shows needs no tracing."""
        shown = self.shown
        complete = (each.word for each in self.page.placements if shown.issuperset(each.letters))
        return replace(self, found=union(self.found, tuple(complete)))

    def joined_with(self, other: "Puzzle") -> "Puzzle":
        """Two devices' attempts at one page, as one."""
        if other.page != self.page:
            return self
        return replace(
            self,
            found=union(self.found, other.found),
            bonus=union(self.bonus, other.bonus),
            bought=union(self.bought, other.bought),
            bought_before=max(self.bought_before, other.bought_before),
        ).with_shown_words()


def begin(page: Page, words: Words) -> Puzzle:
    return Puzzle(page, jumble.deal(page.spine, Rng.of("journey", page.number), words, ring=True))
