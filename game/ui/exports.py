"""The store, as files to download."""

from collections.abc import Sequence
from typing import Any

from game.browser import clock
from game.browser.files import File
from game.core.play.save_keys import with_shared_slots
from game.core.saves import backup, codec
from game.core.saves.store import DAMAGED, SaveKey, Store
from game.ui.game import Game


def every_slot(games: Sequence[Game]) -> list[SaveKey[Any]]:
    return with_shared_slots({game.name: game.slots() for game in games})


def download_everything(store: Store, games: Sequence[Game]) -> None:
    _download("inkhoard", backup.export(store, every_slot(games)))


def damaged_values(store: Store) -> dict[str, str]:
    return {key: text for key, text in store.texts() if key.startswith(DAMAGED)}


def download_damaged(store: Store) -> None:
    _download("inkhoard-damaged", codec.dumps(damaged_values(store)))


def _download(name: str, text: str) -> None:
    today = clock.local_date(clock.now())
    File.of(f"{name}-{today}.json", "application/json", text.encode()).download()
