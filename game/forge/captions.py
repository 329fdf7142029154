"""What home says of a run under way, from its JSON and with no rules."""

from typing import Any

from game.core.play.under_way import Caption, occasion_of
from game.core.saves.store import Store


def of_run(name: str, state: Any, store: Store) -> Caption | None:
    run = state["run"]
    if state.get("is_abandoned") or run["phase"] in ("victory", "defeat"):
        return None
    mode, stage = ("Expedition", "act") if run["setup"].get("hero") else ("Classic", "floor")
    return Caption(
        "WordForge", f"{occasion_of(state, mode)} · {stage} {run['battle'][0]}", "/forge"
    )
