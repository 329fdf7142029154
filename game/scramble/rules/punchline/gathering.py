"""Each word of a round has marked letters, and gives them up to the punchline as it ends."""

from collections import Counter
from collections.abc import Sequence

from game.core.rng import Rng
from game.core.tiles.row import Tiles
from game.scramble.rules.punchline.riddles import Riddle


def marked_letters(riddle: Riddle, dealt: Sequence[str], seed: int) -> list[str]:
    """Shares the answer's letters out among the words, as evenly as their own letters allow."""
    left, shares = [Counter(word) for word in dealt], [""] * len(dealt)
    supply, order = Counter("".join(dealt)), Rng.of(seed, "marks").shuffled(range(len(dealt)))
    # A scarce letter has few words to come from, so it chooses first.
    for letter in sorted("".join(riddle.words), key=lambda each: (supply[each], each)):
        giver = min((at for at in order if left[at][letter]), key=lambda at: len(shares[at]))
        left[giver][letter] -= 1
        shares[giver] += letter
    return shares


def marked_tiles(tiles: Tiles, letters: str) -> set[int]:
    """A tile is marked, and not a slot, so the mark tells nothing and suits any anagram."""
    wanted, marked = Counter(letters), set()
    for tile, letter in enumerate(tiles.letters):
        if wanted[letter]:
            wanted[letter] -= 1
            marked.add(tile)
    return marked
