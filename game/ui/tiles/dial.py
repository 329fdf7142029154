"""A tile row whose rack is a ring, to be tapped or dragged across while an ink line follows.

A screen puts `{{> parts/dial }}` and an answer zone in its template, passes on `on_tile` and
`on_pointer`, and calls `draw` after each move. The button in the middle is its `do_shuffle`.
Where words may be of any length, `offer` makes each drag one word, and is called as it ends.
"""

from collections.abc import Callable
from math import dist

from game.browser import clock
from game.browser.dom import Box, Element
from game.browser.events import Pointer
from game.core.tiles import ring
from game.core.tiles.row import Clear, Tap, TileMove, Tiles
from game.core.tiles.strokes import Point
from game.ui.tiles.tile_row import TileRow, tap_on

SLOP = 0.2  # of a tile's width: a press that moves less is a tap
DOUBLE_TAP_MS = 400


class Dial(TileRow):
    def __init__(
        self,
        root: Element,
        play: Callable[[TileMove], None],
        offer: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(root)
        self._play, self._offer = play, offer
        self._has_left_origin = False  # until then, a drag may be a tap that slipped
        self._ring = root.part("ring")
        self._ink = root.part("ink")
        self._drag: ring.Drag | None = None
        self._frame = Box(0, 0, 1, 1)
        self._width = 0.0
        self._changed_at = 0
        self._looks: list[tuple[str, str] | None] = []

    def draw(self, tiles: Tiles) -> None:
        before = self._drawn
        if before == tiles:
            return
        super().draw(tiles)
        self._changed_at = clock.ticks()
        is_new = before is None or before.letters != tiles.letters
        if is_new:
            self._ring.set_style("--tiles", len(tiles.rack))
            self._looks = [None] * len(tiles.rack)
        # A drag does not outlive a checked row, or a thumb still down would begin the next try.
        if is_new or self._is_checked(tiles) or (before and before.rack != tiles.rack):
            self._let_go()
        self._draw_ghosts(tiles)
        self._draw_ink(tiles)

    def on_tile(self, button: Element) -> None:
        self._play(tap_on(button))

    def on_pointer(self, pointer: Pointer) -> None:
        tiles, drag = self._drawn, self._drag
        if tiles is None:
            return
        if pointer.phase == "down":
            self._press(pointer, tiles)
        elif drag and pointer.phase == "move":
            point = self._point(pointer)
            if drag.has_begun or dist(point, drag.point) > SLOP * self._width:
                self._follow(drag, drag.reach(point))
        elif drag:
            if pointer.phase == "up":
                self._lift(drag, self._point(pointer), tiles)
            self._let_go()
            self._draw_ink(self._drawn or tiles)

    def _press(self, pointer: Pointer, tiles: Tiles) -> None:
        self._let_go()
        self._has_left_origin = False
        if self._is_checked(tiles) or not pointer.target.closest(".dial"):
            return
        self._frame = self._ring.find("svg").box()
        self._width = 2 * self.homes[0].box().width / self._frame.width
        point, count = self._point(pointer), len(tiles.rack)
        if (place := ring.place_under(point, count, self._width)) is not None:
            self._drag = ring.Drag(point, place, count, self._width)
            self.homes[place].set_class("pressed")

    def _follow(self, drag: ring.Drag, places: list[int]) -> None:
        for place in places:
            if place != drag.origin and not self._has_left_origin:
                self._has_left_origin = True
                self._begin_word(drag)
            move = drag.move_at(place, self._drawn) if self._drawn and self._drag else None
            if move is not None:
                self._play(move)
        if self._drawn:
            self._draw_ink(self._drawn)

    def _is_checked(self, tiles: Tiles) -> bool:
        return tiles.is_full and self._offer is None

    def _begin_word(self, drag: ring.Drag) -> None:
        """Letters left by taps or keys would spoil a traced word."""
        tiles = self._drawn
        if self._offer and tiles and tiles.placed != (tiles.rack[drag.origin],):
            self._play(Clear())
            self._play(Tap(tiles.rack[drag.origin]))

    def _lift(self, drag: ring.Drag, point: Point, tiles: Tiles) -> None:
        """A tap on a loose tile arrives as a click. One on the place that a tile left does not."""
        tile = tiles.rack[drag.origin]
        if drag.has_begun:
            self._follow(drag, drag.reach(point, lifting=True))
            if self._offer and self._has_left_origin:
                self._offer()
        elif tile in tiles.placed and clock.ticks() - self._changed_at > DOUBLE_TAP_MS:
            self._play(Tap(tile))

    def _let_go(self) -> None:
        if self._drag and self._drag.origin < len(self.homes):
            self.homes[self._drag.origin].set_class("pressed", False)
        self._drag = None

    def _point(self, pointer: Pointer) -> Point:
        left, top, width, height = self._frame
        return 2 * (pointer.x - left) / width - 1, 2 * (pointer.y - top) / height - 1

    def _draw_ghosts(self, tiles: Tiles) -> None:
        """A tile in the row leaves its letter behind, so that the dial can still be read."""
        for at, tile in enumerate(tiles.rack):
            kind = "hinted" if tile in tiles.hinted else "traced" if tile in tiles.placed else ""
            if self._looks[at] != (look := (kind, tiles.letters[tile])):
                self._looks[at] = look
                self.homes[at].set_attribute("data-ghost", tiles.letters[tile] if kind else None)
                self.homes[at].set_attribute("data-look", kind or None)

    def _draw_ink(self, tiles: Tiles) -> None:
        places = ring.places(len(tiles.rack))
        points = [places[tiles.rack.index(tile)] for tile in tiles.row if tile is not None]
        if points and self._drag and self._drag.has_begun:
            points.append(self._drag.point)
        self._ink.set_attribute("d", ring.ink_path(points))
