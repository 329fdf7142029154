"""Puts a word's tiles in an order that gives nothing away and spells nothing rude."""

from dataclasses import replace

from game.core.rng import Rng
from game.core.tiles.row import Tiles
from game.core.words import Words

# Some letters (AAA) have no good order, so the search is bounded and keeps the least bad.
TRIES = 120


def deal(word: str, rng: Rng, words: Words, *, ring: bool = False) -> Tiles:
    """`ring` is for a dial, which can be read from any letter and either way round."""
    jumbled = shuffle(Tiles.laid_out(word, word), rng, words, ring=ring)
    # Number the tiles afresh, or their numbers would spell the answer in the page.
    return Tiles.laid_out(word, jumbled.spell(jumbled.rack))


def shuffle(tiles: Tiles, rng: Rng, words: Words, *, ring: bool = False) -> Tiles:
    """Reorders the tiles that are not in the row."""
    loose = tiles.loose
    if len(loose) < 2:
        return tiles
    tried: dict[tuple[int, ...], tuple[bool, ...]] = {}
    for _ in range(TRIES):
        order = iter(rng.shuffled(loose))
        rack = tuple(next(order) if tile in loose else tile for tile in tiles.rack)
        if rack not in tried:
            tried[rack] = _faults(tiles, rack, words, ring)
            if not any(tried[rack]):
                break
    return replace(tiles, rack=min(tried, key=tried.__getitem__))


def _faults(tiles: Tiles, rack: tuple[int, ...], words: Words, ring: bool) -> tuple[bool, ...]:
    """Judges an order, worst fault first. Its `full` rack shows once the row is cleared."""
    full = tiles.spell(rack)
    showing = tiles.spell(tuple(tile for tile in rack if tile not in tiles.row))
    ways_round = (full, full[::-1]) if ring else ()
    turns = [way[at:] + way[:at] for way in ways_round for at in range(len(way))]
    return (
        any(map(words.denied.spelled_in, {full, showing})),
        full == tiles.word,
        full in words.dictionary,
        any(words.denied.spelled_in(way * 2) for way in ways_round),
        tiles.word in turns,
        any(turn in words.dictionary for turn in turns),
        full == tiles.spell(tiles.rack),
        _read_into_row(tiles, showing) == tiles.word,
    )


def _read_into_row(tiles: Tiles, showing: str) -> str:
    """Gives the row that tapping the rack from left to right would make."""
    letters = iter(showing)
    return "".join(next(letters) if tile is None else tiles.letters[tile] for tile in tiles.row)
