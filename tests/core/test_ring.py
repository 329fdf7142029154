"""What a drag across the dial spells."""

from itertools import pairwise, permutations

import pytest

from game.core.tiles import ring
from game.core.tiles.row import Backspace, Retrace, Tap, Tiles

LETTERS = "abcdefghijkl"


def tile_width(count):
    """In the ring's units, as `styles/common/dial.css` sizes it."""
    share = min(0.25, 1 / (1.2 + count * 0.4))
    return share / (0.465 - share / 2)


def between(start, end, share):
    return tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))


def drag(count, stops, steps=12, placed=()):
    """A stop is a place or a point. Gives the row and the moves."""
    centres, width = ring.places(count), tile_width(count)
    points = [centres[stop] if isinstance(stop, int) else stop for stop in stops]
    tiles, moves = Tiles.laid_out(LETTERS[:count], LETTERS[:count]), []
    for tile in placed:
        tiles = tiles.after(Tap(tile))
    stroke = ring.Drag(points[0], ring.place_under(points[0], count, width), count, width)
    for start, end in pairwise(points):
        for step in range(1, steps + 1):
            for place in stroke.reach(between(start, end, step / steps)):
                if (move := stroke.move_at(place, tiles)) is not None:
                    tiles = tiles.after(move)
                    moves.append(type(move))
    return tiles.built, moves


@pytest.mark.parametrize("count", range(3, 13))
def test_a_straight_drag_between_any_two_tiles_takes_only_those_two(count):
    for start, end in permutations(range(count), 2):
        for steps in (1, 25):
            assert drag(count, [start, end], steps)[0] == LETTERS[start] + LETTERS[end]


def test_a_drag_that_clips_a_neighbour_does_not_take_it():
    neighbour = ring.places(6)[1]
    its_edge = between(neighbour, (0, 0), 0.45 * tile_width(6))
    assert drag(6, [0, its_edge, 2])[0] == "ac"


def test_a_swipe_with_no_event_on_the_middle_tile_takes_it():
    beyond = between(ring.places(6)[0], ring.places(6)[1], 1.6)
    assert drag(6, [0, beyond], steps=1)[0] == "ab"


def test_a_thumb_that_turns_at_the_rim_of_a_tile_has_taken_it():
    rim = between(ring.places(6)[3], (0, 0), 0.5 * tile_width(6))
    assert drag(6, [0, rim, 1])[0] == "adb"


def test_dragging_back_takes_letters_off_one_by_one_for_free():
    assert drag(6, [0, 2, 4, 2, 0, 3]) == ("ad", [Tap, Tap, Tap, Retrace, Retrace, Tap])


def test_crossing_an_earlier_letter_takes_nothing_off():
    assert drag(6, [0, 2, 4, 0, 1])[0] == "aceb"


def test_a_later_drag_goes_on_from_the_row_or_takes_a_letter_back_as_backspace_does():
    assert drag(6, [0, 2, 4], placed=[0, 2]) == ("ace", [Tap])
    assert drag(6, [2, 0], placed=[0, 2]) == ("a", [Backspace])


def dragged_after_hints(word, hints, path):
    tiles, stroke = Tiles.laid_out(word, word), ring.Drag((0, 0), path[0], len(word), 1)
    for slot in range(hints):
        tiles = tiles.reveal(slot)
    for place in path:
        if not tiles.is_full and (move := stroke.move_at(place, tiles)) is not None:
            tiles = tiles.after(move)
    return tiles.built


@pytest.mark.parametrize(
    "word", ["firefly", "llama", "eerie", "esteem", "murmur", "cocoa", "onion", "mammal"]
)
def test_after_hints_a_drag_may_spell_the_whole_word_by_any_like_tiles_or_only_the_rest(word):
    places = range(len(word))
    wholes = [path for path in permutations(places) if [word[at] for at in path] == list(word)]
    for hints in places[1:]:
        for path in (*wholes, places[hints:], places[hints - 1 :]):
            assert dragged_after_hints(word, hints, path) == word, (hints, path)


def test_a_drag_backs_out_of_letters_that_repeat_the_hinted_start():
    assert dragged_after_hints("cocoa", 2, [2, 3, 2]) == "coc"
