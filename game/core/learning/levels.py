"""The level check estimates how many words a learner knows. Each day keeps its last estimate."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated

from game.core.dailies.days import date_of
from game.core.saves.keys import SaveKey
from game.core.saves.store import Store


def _is_date(text: str) -> bool:
    try:
        return str(date.fromisoformat(text)) == text
    except ValueError:
        return False


Estimates = Mapping[Annotated[str, _is_date], Annotated[int, range(1, 10**6)]]

ESTIMATES: SaveKey[Estimates] = SaveKey("study:levels", "level checks", Estimates, {})


def note_estimate(store: Store, day: int, size: int) -> None:
    store.update(ESTIMATES, lambda estimates: {**estimates, str(date_of(day)): size})


def latest_estimate(store: Store) -> int | None:
    """It counts families of words, as `game.core.words.vocabulary` ranks them."""
    estimates = store.read(ESTIMATES)
    return estimates[max(estimates)] if estimates else None
