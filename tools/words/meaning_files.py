"""Our own meanings and the decks, as they are kept: `meanings/LETTER.csv` and `decks/ID.txt`."""

from pathlib import Path
from typing import NamedTuple

from game.core.words.decks import DECKS
from tools.words.lists import numbered_words
from tools.words.tables import Place, place_in, read_table

COLUMNS = ("word", "pos", "definition", "example")
FROM_THE_PACK = "(pack)"  # in place of a definition: this is the sense of the word's pack entry


class OwnSense(NamedTuple):
    place: Place
    pos: str
    definition: str
    example: str


def meaning_paths(folder: Path) -> list[Path]:
    return sorted((folder / "meanings").glob("*.csv"))


def read_meanings(folder: Path) -> dict[str, list[OwnSense]]:
    meanings: dict[str, list[OwnSense]] = {}
    for path in meaning_paths(folder):
        for place, cells in read_table(path, COLUMNS):
            word, pos, definition, example = (" ".join(cells[name].split()) for name in COLUMNS)
            sense = OwnSense(place, pos.lower(), definition, example)
            meanings.setdefault(word.lower().replace("’", "'"), []).append(sense)
    return meanings


def deck_paths(folder: Path) -> dict[str, Path]:
    paths = {deck_id: folder / "decks" / f"{deck_id}.txt" for deck_id in DECKS}
    return {deck_id: path for deck_id, path in paths.items() if path.exists()}


def placed_deck_words(path: Path) -> list[tuple[Place, str]]:
    return [(place_in(path, line), word) for line, word in numbered_words(path)]


def read_decks(folder: Path) -> dict[str, list[str]]:
    return {
        deck_id: [word for _, word in numbered_words(path)]
        for deck_id, path in deck_paths(folder).items()
    }
