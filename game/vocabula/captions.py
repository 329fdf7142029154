"""What home says of a round or a crossword under way, from its JSON and with no rules."""

from typing import Any

from game.core.play.under_way import Caption, occasion_of
from game.core.saves.store import Store


def of_round(name: str, state: Any, store: Store) -> Caption | None:
    deal, played = state["deal"], len(state["outcomes"])
    if played == len(state["warm_ups"]) + len(deal["words"]):
        return None
    occasion = occasion_of(state, deal["name"] or "Free play")
    return Caption("Vocabula", f"{occasion} · word {played + 1}", "/vocabula")


def of_crossword(name: str, state: Any, store: Store) -> Caption | None:
    """A page that has only been looked at is not under way."""
    number, size = state["page"]["number"], len(state["page"]["placements"])
    found, is_daily = len(set(state["found"])), state.get("day") is not None
    is_begun = is_daily or found or state["bought"] or state.get("explained")
    if not is_begun or found == size or state.get("missed"):
        return None
    about = f"{occasion_of(state, f'Page {number}')} · {found} of {size} words"
    if is_daily:
        return Caption("Crossword", about, "/vocabula/page")
    return Caption("Journey", about, f"/vocabula/journey?page={number}", name)
