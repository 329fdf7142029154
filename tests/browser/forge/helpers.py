"""Playing WordForge in a page. `cast_a_word` is all that a test from outside the game needs."""

from game.core import codec
from game.forge.rules.grid import Board, middle
from game.forge.rules.saves import Sitting
from tests.browser.player import letters_in, saved, stored
from tests.forge.scenes import DEALER
from tools.words.data import load_words


def word_on(letters):
    """An everyday word of four or five letters on a board, given as its tiles spell it."""
    board = Board(letters.replace("qu", "q"))
    return max((word for word in DEALER.suggestions(board) if len(word) <= 5), key=len)


def cast_a_word(page):
    """Types a word and strikes with it, on a board with no locks. Returns the word."""
    word = word_on(letters_in(page, "grid"))
    type_word(page, word)
    return word


def type_word(page, word, key="Enter"):
    page.keyboard.type(word)
    page.keyboard.press(key)


def seated(run, seat="free", **occasion):
    """Storage that holds this run."""
    sitting = Sitting(run, load_words().version, **occasion)
    return stored(forge__seats={seat: codec.parse(codec.dumps(sitting))})


def saved_run(page):
    """The run last played."""
    *_, sitting = saved(page, "forge:seats").values()
    return codec.decode(Sitting, sitting).run


def tile(page, cell):
    return page.locator(f'[data-cell="{cell}"]')


def cells_in_state(page, state):
    tiles = page.locator(f'[data-state~="{state}"]')
    return set(tiles.evaluate_all("(all) => all.map((each) => +each.dataset.cell)"))


def on_grid(page, *places):
    """Cells, or points measured in cells, as points on the screen."""
    box = page.locator('[data-zone="grid"]').bounding_box()
    points = [middle(place) if isinstance(place, int) else place for place in places]
    return [(box["x"] + x * box["width"] / 4, box["y"] + y * box["height"] / 4) for x, y in points]


def part(page, name):
    return page.locator(f'[data-part="{name}"]')
