"""The store, as files to download."""

from game.browser import clock
from game.browser.files import File
from game.core import backup, codec
from game.core.store import DAMAGED, Store


def download_everything(store: Store) -> None:
    _download("inkhoard", backup.export(store))


def damaged_values(store: Store) -> dict[str, str]:
    return {key: text for key, text in store.texts() if key.startswith(DAMAGED)}


def download_damaged(store: Store) -> None:
    _download("inkhoard-damaged", codec.dumps(damaged_values(store)))


def _download(name: str, text: str) -> None:
    today = clock.local_date(clock.now())
    File.of(f"{name}-{today}.json", "application/json", text.encode()).download()
