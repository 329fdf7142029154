"""What home says of a spelling test under way, from its JSON and with no rules."""

from typing import Any

from game.core.lists.hand_ins import paper_of
from game.core.lists.wordlists import LISTS
from game.core.play.under_way import Caption
from game.core.saves.store import Store
from game.study.captions import place_in


def of_test(name: str, state: Any, store: Store) -> Caption | None:
    """A test of a list that came as a link has no address but that link."""
    if state["course"] or not (place := place_in(state)):
        return None
    is_test = state["purpose"] == "test"
    for list_id, word_list in store.read(LISTS).items():
        if name.startswith(f"{paper_of(word_list)} "):
            about = " · ".join(filter(None, (state["pupil"], word_list.name, place)))
            door = f"/lists/test?id={list_id}{'' if is_test else '&practice'}"
            return Caption("Spelling test" if is_test else "Spelling practice", about, door)
    return None
