"""A linked file is an export that two devices share, through a folder that a cloud drive copies.

Each merges it before writing it. A write that the drive then loses to the other device's does no
harm: the writer still holds what it wrote, and finds it missing from the file the next time.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from game.core.saves import backup
from game.core.saves.backup import Keys
from game.core.saves.importing import Import
from game.core.saves.reports import Report
from game.core.saves.sections import BackupError, NewerFileError
from game.core.saves.settings import LINK, Link
from game.core.saves.store import Store

UNREADABLE = "It is cut short, or is no Inkhoard export, so it was left as it is."
NEWER = "A newer Inkhoard wrote it. Update this one to go on."
NOT_YOURS = "It holds another player, so it was left as it is."
NOT_MERGED = "Not all of it could be merged here, so it was left as it is. Import it to see why."


class LinkedFileError(Exception):
    """Its message is for the player."""


class Handle(Protocol):
    """Every method may raise `OSError`, or its `PermissionError` or `FileNotFoundError`."""

    @property
    def name(self) -> str: ...

    async def version(self) -> str:
        """Gives a text that changes whenever the file does."""

    async def read(self) -> bytes: ...

    async def replace(self, content: bytes, version: str) -> None:
        """Writes it all or nothing, and nothing if the file is no longer at this version."""


class LinkedFile:
    def __init__(self, store: Store, keys: Keys, handle: Handle) -> None:
        self._store, self._keys, self._handle = store, keys, handle
        self._version = ""  # that was last merged or written in this visit
        self._others: list[Store] = []  # the other players that it holds

    async def adopt(self, version: str, owners: list[Store]) -> None:
        """Links a file that is new, or whose players have just been imported from this version."""
        self._note_owners(owners)
        self._store.write(LINK, Link(self._handle.name))
        await self._write(version, b"")

    async def synchronise(self, on_merged: Callable[[Report], None]) -> None:
        """Raises `LinkedFileError` or `OSError`, and then has not written the file."""
        version, content = await self._handle.version(), b""
        if self._store.read(LINK).state == self._state(version):
            return
        if version != self._version:
            try:
                on_merged(report := self._merge(content := await self._handle.read()))
            except NewerFileError:
                raise LinkedFileError(NEWER) from None
            except BackupError:
                raise LinkedFileError(UNREADABLE) from None
            if not report.is_whole:
                raise LinkedFileError(NOT_MERGED)
        await self._write(version, content)

    def _merge(self, content: bytes) -> Report:
        importing = Import(self._store, self._keys, content)
        if not importing.knows_everybody:
            raise LinkedFileError(NOT_YOURS)
        self._note_owners(importing.owners)
        return importing.merge()

    def _note_owners(self, owners: list[Store]) -> None:
        self._others = [each for each in owners if each.prefix != self._store.prefix]
        if len(self._others) == len(owners):
            raise LinkedFileError(NOT_YOURS)

    async def _write(self, version: str, found: bytes) -> None:
        """A file that already says the same is not written, or two devices would never rest."""
        text = backup.export(self._store, self._keys, self._others, unread=False)
        checksum = self._checksum()  # Play may go on while the file is written.
        if not _says_the_same(found, text):
            await self._handle.replace(text.encode(), version)
            version = await self._handle.version()
            if await self._handle.read() != text.encode():
                return  # Another device has written since, and that has yet to be merged.
        self._version = version
        link = Link(self._handle.name, self._store.stamper.now(), f"{version} {checksum}")
        if self._store.read(LINK).name:  # It may have been unlinked or erased meanwhile.
            self._store.offer(LINK, lambda _: link)

    def _state(self, version: str) -> str:
        return f"{version} {self._checksum()}"

    def _checksum(self) -> int:
        return zlib.crc32(str([self._store.checksum(key) for key in self._keys]).encode())


def _says_the_same(found: bytes, text: str) -> bool:
    with suppress(ValueError):
        return bool(json.loads(found) == json.loads(text))
    return False
