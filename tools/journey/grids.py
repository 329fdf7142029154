"""Fits words together into a small crossword."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.rng import Rng
from game.vocabula.rules.journey.pages import MOST_COLUMNS, MOST_ROWS, Cell, Placement

TRIES = 30


def lay_out(
    spine: str, inside: Sequence[str], count: int, uses: Mapping[str, int]
) -> tuple[Placement, ...]:
    """The best of many grids of up to `count` words. `uses` says how often the book has each."""
    grids = [_attempt(spine, inside, count, uses, Rng.of(spine, turn)) for turn in range(TRIES)]
    return _from_top_left(max(grids, key=lambda grid: (len(grid), _merit(grid, uses))))


def _attempt(
    spine: str, inside: Sequence[str], count: int, uses: Mapping[str, int], rng: Rng
) -> list[Placement]:
    grid = [Placement(spine, 0, 0, len(spine) > MOST_ROWS or rng.below(4) > 0)]
    waiting = sorted(inside, key=lambda word: 3 * rng.fraction() - _worth(word, uses))
    while len(grid) < count:
        sheet = _Sheet(grid)
        fitting = (found for word in waiting if (found := list(sheet.places_for(word))))
        if not (places := next(fitting, [])):
            break
        grid.append(max(rng.shuffled(places), key=sheet.crossings_of))
        waiting.remove(grid[-1].word)
    return grid


class _Sheet:
    """A grid so far, and where another word could go."""

    def __init__(self, grid: list[Placement]) -> None:
        self._letters = _letters(grid)
        rows, columns = zip(*self._letters, strict=True)
        self._corners = [(min(rows), min(columns)), (max(rows), max(columns))]
        self._taken = {
            across: {cell for each in grid if each.across == across for cell in each.letters}
            for across in (True, False)
        }

    def places_for(self, word: str) -> Iterator[Placement]:
        for (row, column), letter in self._letters.items():
            across = (row, column) not in self._taken[True]
            for at in (at for at, own in enumerate(word) if own == letter):
                place = Placement(word, row - at * (not across), column - at * across, across)
                if self._fits(place):
                    yield place

    def crossings_of(self, place: Placement) -> int:
        return len(place.letters.keys() & self._letters.keys())

    def _fits(self, place: Placement) -> bool:
        """It agrees with the letters that it crosses, touches no others, and stays in bounds."""
        down, along = (0, 1) if place.across else (1, 0)
        own, letters = place.letters, self._letters
        rows, columns = _size([*self._corners, min(own), max(own)])
        if rows > MOST_ROWS or columns > MOST_COLUMNS or self._taken[place.across] & own.keys():
            return False
        clear = [(place.row + at * down, place.column + at * along) for at in (-1, len(own))]
        for (row, column), letter in own.items():
            if (row, column) not in letters:
                clear += [(row + along, column + down), (row - along, column - down)]
            elif letters[row, column] != letter:
                return False
        return letters.keys().isdisjoint(clear)


def _worth(word: str, uses: Mapping[str, int]) -> float:
    """Longer words are more fun to find, and so are those that the book has seldom used."""
    return min(len(word), 5) - 0.4 * uses.get(word, 0)


def _merit(grid: list[Placement], uses: Mapping[str, int]) -> float:
    rows, columns = _size(list(_letters(grid)))
    worth = sum(_worth(each.word, uses) for each in grid)
    # A phone has more width than height to spare above the dial.
    return worth + 2 * _crossings(grid) - 0.08 * rows * columns - max(0, rows - columns)


def _crossings(grid: list[Placement]) -> int:
    return sum(len(each.word) for each in grid) - len(_letters(grid))


def _letters(grid: list[Placement]) -> dict[Cell, str]:
    return {cell: letter for each in grid for cell, letter in each.letters.items()}


def _size(cells: list[Cell]) -> tuple[int, int]:
    rows, columns = zip(*cells, strict=True)
    return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def _from_top_left(grid: list[Placement]) -> tuple[Placement, ...]:
    top, left = min(each.row for each in grid), min(each.column for each in grid)
    spine, *rest = (each._replace(row=each.row - top, column=each.column - left) for each in grid)
    return spine, *sorted(rest, key=lambda each: (each.row, each.column, each.across))
