"""The shape of a dial, and what a drag across it means. The ring has radius 1, around (0, 0)."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from math import cos, dist, sin, tau

from game.core.tiles.row import Backspace, Retrace, Tap, Tiles
from game.core.tiles.strokes import Point, crossed, is_aimed

CORE = 0.36  # of a tile's width: a stroke that only clips its edge does not take it
RIM = 0.56
CLEARANCE = 0.75  # of the gap between a tile and the line that joins its two neighbours
BOW = 0.05


def places(count: int) -> list[Point]:
    """The places run clockwise from the top."""
    return [(sin(tau * at / count), -cos(tau * at / count)) for at in range(count)]


def place_under(point: Point, count: int, width: float) -> int | None:
    away, place = min((dist(point, centre), at) for at, centre in enumerate(places(count)))
    return place if away <= RIM * width else None


class Drag:
    """A drag is one stroke, from the press to the release."""

    def __init__(self, point: Point, place: int, count: int, width: float) -> None:
        self.origin = place
        self.point = point
        self._count, self._width = count, width
        self._centres = places(count)
        self._core = min(CORE * width, CLEARANCE * (1 - cos(tau / count)))
        self._last: int | None = None  # the place that it touched last
        self._trail: list[int] = []  # its own tiles, which it may take back for free
        self._tile: int | None = None  # the one that it met last
        self._hints_ahead: list[int] = []  # at the start of the row, which it may spell out too
        self._twins: dict[int, int] = {}  # Tiles of one letter may stand in for each other.

    @property
    def has_begun(self) -> bool:
        """Until a drag has touched a place, it may yet be a tap."""
        return self._last is not None

    def reach(self, point: Point, *, lifting: bool = False) -> list[int]:
        """Moves the drag to a point, and gives the places that it newly touches on the way."""
        touched = [] if self.has_begun else [self.origin]
        touched += crossed(self.point, point, self._centres, self._core)
        # A thumb turns as soon as it meets a tile, so one that it heads for is taken at the rim.
        under = place_under(point, self._count, self._width)
        if under is not None:
            last = self._centres[touched[-1] if touched else self._last or 0]
            if lifting or is_aimed(last, point, self._centres[under], self._core):
                touched.append(under)
        fresh = [place for place in dict.fromkeys(touched) if place != self._last]
        self.point, self._last = point, fresh[-1] if fresh else self._last
        return fresh

    def move_at(self, place: int, tiles: Tiles) -> Tap | Backspace | None:
        """A loose tile is placed. Going back to the tile before takes the last one off."""
        tile, came_from = self._twins.get(tiles.rack[place], tiles.rack[place]), self._tile
        self._tile = tile
        if came_from is None and not tiles.placed:
            self._hints_ahead = _leading_hints(tiles)
        if self._passes_hint(tile, tiles, is_first=came_from is None):
            return None
        if tile in tiles.loose:
            self._trail.append(tile)
            return Tap(tile)
        in_row = [each for each in tiles.row if each is not None]
        if not tiles.placed:
            return None
        last = tiles.placed[-1]
        before = in_row[: in_row.index(last)][-1:]
        if self._trail[-1:] == [last] and tile in (*before, *self._trail[-2:-1]):
            self._trail.pop()
            return Retrace()
        return Backspace() if came_from == last and tile in before else None

    def _passes_hint(self, tile: int, tiles: Tiles, *, is_first: bool) -> bool:
        """A drag may spell the whole word, and cannot know which F of FIREFLY a hint has taken."""
        ahead, letter = self._hints_ahead, tiles.letters[tile]
        if not ahead or tiles.letters[ahead[0]] != letter:
            ahead.clear()
            return False
        is_also_next = is_first and tiles.word[len(ahead) :].startswith(letter)
        hint = ahead.pop(0)
        if tile in tiles.loose and is_also_next:  # The L of LLAMA is placed, and its twin passed.
            ahead.append(hint)
            return False
        if tile in tiles.loose:
            self._twins |= {tile: hint, hint: tile}
        return True


def _leading_hints(tiles: Tiles) -> list[int]:
    hints = takewhile(lambda tile: tile in tiles.hinted, tiles.row)
    return [tile for tile in hints if tile is not None]


def ink_path(points: Sequence[Point]) -> str:
    """Gives an SVG path through the points, each stroke bowed a little as if by hand."""
    if not points:
        return ""
    path = [f"M{points[0][0]:.3f} {points[0][1]:.3f}"]
    for (x, y), (to_x, to_y) in pairwise(points):
        bend_x, bend_y = (x + to_x) / 2 + BOW * (y - to_y), (y + to_y) / 2 + BOW * (to_x - x)
        path.append(f"Q{bend_x:.3f} {bend_y:.3f} {to_x:.3f} {to_y:.3f}")
    return "".join(path)
