"""The store, as files to download."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.browser import clock
from game.browser.files import download_dated
from game.core.saves import backup, codec
from game.core.saves.keys import SaveKey
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store
from game.core.saves.values import DAMAGED


def download_everything(store: Store, keys: Sequence[SaveKey[Any]]) -> None:
    download_dated("inkhoard-{}.json", "application/json", backup.export(store, keys).encode())
    store.offer(DEVICE, lambda device: replace(device, exported=clock.now()))


def damaged_values(store: Store) -> dict[str, str | None]:
    return {name: store.texts.get(name) for name in store.names() if name.startswith(DAMAGED)}


def download_damaged(store: Store) -> None:
    text = codec.dumps(damaged_values(store), ascii_only=True)
    download_dated("inkhoard-damaged-{}.json", "application/json", text.encode())
