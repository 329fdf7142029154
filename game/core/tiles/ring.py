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
        self._met: set[int] = set()  # every place so far
        self._rack: list[int] = []  # as it reads it: tiles of one letter stand in for each other
        self._to_pass = ""  # the letters in the row that it has yet to spell, if it spells them all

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
        if not self._met:
            self._rack = list(tiles.rack)
            self._to_pass = "" if tiles.placed else _hinted_start(tiles)
        passes = self._passes_hint(place, tiles)
        tile, came_from = self._rack[place], self._tile
        self._tile = tile
        self._met.add(place)
        if passes:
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

    def _passes_hint(self, place: int, tiles: Tiles) -> bool:
        """A drag may spell the whole word, and cannot know which F of FIREFLY a hint has taken."""
        tile = self._rack[place]
        letter = tiles.letters[tile]
        if tile in tiles.placed or not self._to_pass.startswith(letter):
            self._to_pass = ""
            return False
        self._to_pass = self._to_pass[1:]
        if tile in tiles.hinted:
            return True
        # After MUR of MURMUR, a loose M may begin the word or its rest. Placing it suits both.
        if tiles.word.startswith(letter, len(tiles.built)):
            self._to_pass += letter
            return False
        self._trade_for_hint(place, tiles)
        return True

    def _trade_for_hint(self, place: int, tiles: Tiles) -> None:
        """A loose tile that was passed as a hint can still be had, at a like hint's place."""
        rack, letter = self._rack, tiles.letters[self._rack[place]]
        for at, tile in enumerate(rack):
            if at not in self._met and tile in tiles.hinted and tiles.letters[tile] == letter:
                rack[place], rack[at] = tile, rack[place]
                return


def _hinted_start(tiles: Tiles) -> str:
    return tiles.spell(tuple(takewhile(lambda tile: tile in tiles.hinted, tiles.row)))


def ink_path(points: Sequence[Point]) -> str:
    """Gives an SVG path through the points, each stroke bowed a little as if by hand."""
    if not points:
        return ""
    path = [f"M{points[0][0]:.3f} {points[0][1]:.3f}"]
    for (x, y), (to_x, to_y) in pairwise(points):
        bend_x, bend_y = (x + to_x) / 2 + BOW * (y - to_y), (y + to_y) / 2 + BOW * (to_x - x)
        path.append(f"Q{bend_x:.3f} {bend_y:.3f} {to_x:.3f} {to_y:.3f}")
    return "".join(path)
