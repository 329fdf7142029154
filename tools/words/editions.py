"""The editions that the dailies are dealt from: `editions/START-DATE.csv`."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from game.core.dailies.days import date_of, day_number
from game.core.rng import Rng
from game.core.words.pack import COUNTRIES, RARITIES, Entry, Pack
from game.core.words.schedule import Edition, Pool, Schedule
from game.main import GAMES
from tools.words.lists import listed
from tools.words.tables import FileError, Record, place_in, read_table, write_table

DEALING_GAMES = [game for game in GAMES if game.daily_pools]
POOLS = [pool for game in DEALING_GAMES for pool in game.daily_pools]
COLUMNS = ("pool", "word")
DICTIONARY = "dictionary"  # a column for the first row alone; without it, edition 1
NOTICE_DAYS = 30
DAYS_BETWEEN_COUNTRIES = 7
SPARE_DAYS = 5  # with no words to spare, a pool would come round in the same order


def needed(pool: Pool) -> int:
    return pool.smallest + pool.per_day * SPARE_DAYS


def edition_files(folder: Path) -> list[Path]:
    return sorted((folder / "editions").glob("*.csv"))


def read_schedule(folder: Path) -> Schedule:
    return Schedule([read_edition(path) for path in edition_files(folder)])


def read_edition(path: Path) -> Edition:
    try:
        start = day_number(date.fromisoformat(path.stem))
    except ValueError:
        raise FileError(place_in(path), "is not named for a date, as in 2027-06-01.csv") from None
    pools: dict[str, list[str]] = {pool.name: [] for pool in POOLS}
    slots = read_slots(path)
    for place, cells in slots:
        if cells["pool"] not in pools:
            raise FileError(place, f'"{cells["pool"]}" is not one of: {", ".join(pools)}')
        pools[cells["pool"]].append(cells["word"])
    named = (slots[0].cells.get(DICTIONARY) if slots else None) or "1"
    if not named.isdecimal():
        raise FileError(slots[0].place, f'"{named}" is not the number of a dictionary')
    return Edition(start, pools, int(named))


def read_slots(path: Path) -> list[Record]:
    return [
        Record(place, {name: cell.lower() for name, cell in cells.items()})
        for place, cells in read_table(path, COLUMNS)
    ]


def write_edition(folder: Path, edition: Edition) -> Path:
    path = folder / "editions" / f"{date_of(edition.start)}.csv"
    path.parent.mkdir(exist_ok=True)
    first, *rest = [(name, word) for name, words in edition.pools.items() for word in words]
    write_table(path, [(*COLUMNS, DICTIONARY), (*first, str(edition.dictionary)), *rest])
    return path


def daily_entries(folder: Path, pack: Pack) -> list[Entry]:
    """The pack, without the words that `not-daily.txt` keeps out of the dailies."""
    path = folder / "not-daily.txt"
    left_out = listed(path) if path.exists() else set()
    return [entry for entry in pack.entries if entry.word not in left_out]


def cut_edition(
    entries: Sequence[Entry], start: int, earlier: Schedule, dictionary: int
) -> Edition:
    """The entries in pools, each listing last the words that must still rest."""
    rng = Rng.of("cut", start)
    previous = earlier.editions[-1].pools if earlier.editions else {}
    countries = {entry.word: entry for entry in entries if COUNTRIES in entry.topics}
    pools = {
        name: _with_few_countries(words, countries, rng)
        for name, words in _divide(sorted(entries), previous, rng).items()
    }
    last_dealt = _recently_dealt(earlier, start) if earlier.editions else {}
    for name, words in pools.items():
        resting = sorted((word for word in words if word in last_dealt), key=last_dealt.__getitem__)
        pools[name] = rng.shuffled(word for word in words if word not in last_dealt) + resting
    return Edition(start, pools, dictionary)


def _divide(
    entries: list[Entry], previous: Mapping[str, Sequence[str]], rng: Rng
) -> dict[str, list[str]]:
    """A word stays in its pool if it can. For the rest, the pool in most need picks next."""
    home = {word: name for name, words in previous.items() for word in words}
    pools = {
        pool.name: [e.word for e in entries if pool.admits(e) and home.get(e.word) == pool.name]
        for pool in POOLS
    }
    taken = {word for words in pools.values() for word in words}
    offers = {pool: rng.shuffled(filter(pool.admits, entries)) for pool in POOLS}
    while offers:
        pool = min(offers, key=lambda pool: len(pools[pool.name]) / needed(pool))
        if not offers[pool]:
            del offers[pool]
        elif (word := offers[pool].pop().word) not in taken:
            taken.add(word)
            pools[pool.name].append(word)
    return pools


def _with_few_countries(words: list[str], countries: Mapping[str, Entry], rng: Rng) -> list[str]:
    """As many as make one a week over all the pools, the best known first."""
    words_a_country = DAYS_BETWEEN_COUNTRIES * sum(pool.per_day for pool in POOLS)
    offered = rng.shuffled(word for word in words if word in countries)
    offered.sort(key=lambda word: RARITIES.index(countries[word].rarity))
    spare = offered[round(len(words) / words_a_country) :]
    return [word for word in words if word not in spare]


def _recently_dealt(schedule: Schedule, start: int) -> dict[str, int]:
    return {
        word: day
        for pool in POOLS
        for day in range(start - pool.rest, start)
        for word in schedule.deal([pool], day)
    }
