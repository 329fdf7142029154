"""The pack as it is kept: `pack/RARITY.csv` for the entries, and `topics.csv`."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.core.words.pack import RARITIES, Entry, Pack, Rarity
from tools.words.dictionary import fold_accents
from tools.words.tables import Place, append_table, read_table

COLUMNS = ("word", "pos", "topics", "definition", "clue", "example")


class Placed(NamedTuple):
    place: Place
    entry: Entry


class Topic(NamedTuple):
    place: Place
    name: str
    aliases: list[str]


def tier_file(folder: Path, rarity: Rarity) -> Path:
    return folder / "pack" / f"{rarity}.csv"


def read_pack(folder: Path) -> Pack:
    aliases = {topic.name: topic.aliases for topic in read_topics(folder)}
    return Pack((entry for _, entry in read_entries(folder)), aliases)


def read_entries(folder: Path) -> list[Placed]:
    return [placed for rarity in RARITIES for placed in read_tier(folder, rarity)]


def read_tier(folder: Path, rarity: Rarity) -> list[Placed]:
    records = read_table(tier_file(folder, rarity), COLUMNS)
    return [Placed(place, entry_from(cells, rarity)) for place, cells in records]


def append_to_tier(folder: Path, rarity: Rarity, entries: Iterable[Entry]) -> None:
    rows = [entry._asdict() | {"topics": " ".join(entry.topics)} for entry in entries]
    append_table(tier_file(folder, rarity), COLUMNS, rows)


def read_topics(folder: Path) -> list[Topic]:
    return [
        Topic(place, cells["topics"].lower(), _phrases(cells["aliases"]))
        for place, cells in read_table(folder / "topics.csv", ("topics", "aliases"))
    ]


def entry_from(cells: Mapping[str, str], rarity: Rarity) -> Entry:
    """Tidies what has only one reading: letter case, accents in the word, and spacing."""
    text = {name: normalize("NFC", " ".join(cells.get(name, "").split())) for name in COLUMNS}
    return Entry(
        word=fold_accents(text["word"].lower()),
        rarity=rarity,
        topics=list(dict.fromkeys(re.findall(r"[^\s,;|]+", text["topics"].lower()))),
        pos=fold_accents(text["pos"].lower()).rstrip("."),
        definition=text["definition"],
        clue=text["clue"],
        example=text["example"],
    )


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.lower().split("|") if phrase.strip()]
