"""The store, as files to download."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.browser import clock
from game.browser.files import download_dated
from game.core.saves import backup, codec
from game.core.saves.keys import SaveKey
from game.core.saves.players import is_shared, player_of
from game.core.saves.settings import DEVICE
from game.core.saves.store import Store
from game.core.saves.values import DAMAGED


def file_name(store: Store, others: Sequence[Store] = ()) -> str:
    """Where several play, a name says whose file it is. It has no date and no ending."""
    if others or not is_shared(store):
        return "inkhoard"
    return "-".join(["inkhoard", *re.findall(r"[^\W_]+", player_of(store).name.lower())])


def download(store: Store, keys: Sequence[SaveKey[Any]], others: Sequence[Store] = ()) -> None:
    content = backup.export(store, keys, others).encode()
    download_dated(f"{file_name(store, others)}-{{}}.json", "application/json", content)
    note_export(store)


def note_export(store: Store) -> None:
    store.offer(DEVICE, lambda device: replace(device, exported=clock.now()))


def damaged_values(store: Store) -> dict[str, str | None]:
    return {name: store.texts.get(name) for name in store.names() if name.startswith(DAMAGED)}


def download_damaged(store: Store) -> None:
    text = codec.dumps(damaged_values(store), ascii_only=True)
    download_dated("inkhoard-damaged-{}.json", "application/json", text.encode())
