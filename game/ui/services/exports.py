"""The store, as files to download."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.browser import clock
from game.browser.files import File
from game.core.saves import backup, codec
from game.core.saves.keys import SaveKey
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store
from game.core.saves.values import DAMAGED


def download_everything(store: Store, keys: Sequence[SaveKey[Any]]) -> None:
    _download("inkhoard", backup.export(store, keys))
    store.offer(DEVICE, lambda device: replace(device, exported=clock.now()))


def damaged_values(store: Store) -> dict[str, str | None]:
    return {name: store.texts.get(name) for name in store.names() if name.startswith(DAMAGED)}


def download_damaged(store: Store) -> None:
    _download("inkhoard-damaged", codec.dumps(damaged_values(store), ascii_only=True))


def _download(name: str, text: str) -> None:
    today = clock.local_date(clock.now())
    File.of(f"{name}-{today}.json", "application/json", text.encode()).download()
