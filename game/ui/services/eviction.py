"""The warning that Safari may clear a site's storage, for a player who has something to lose."""

from dataclasses import replace

from game.browser import storage
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store
from game.ui.services.notices import Notices

WARNING = "This browser may erase your progress after a week away. Install Inkhoard to keep it."


def warn_once(store: Store, notices: Notices) -> None:
    if not storage.is_evictable() or store.read(DEVICE).knows_of_eviction:
        return
    if any(name == "lists" or "lexicon:" in name for name in store.names()):
        store.update(DEVICE, lambda device: replace(device, knows_of_eviction=True))
        notices.tell(WARNING, export="Export", install_steps="How to install")
