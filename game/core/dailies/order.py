"""One daily leads to the next, in the order in which the hub lists them."""

from collections.abc import Sequence

from game.core.dailies.log import DailyLog
from game.core.saves.store import Store


def next_daily(store: Store, names: Sequence[str], after: str, today: int) -> str | None:
    """Gives the next of the others that is still to be finished today, going round to the first."""
    at = names.index(after)
    others = (*names[at + 1 :], *names[:at])
    return next((name for name in others if not DailyLog(store, name).is_finished(today)), None)
