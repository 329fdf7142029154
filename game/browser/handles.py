"""A handle lets the page read and write one file of the player's again and again.

Only Chromium's browsers offer one. It cannot be stored as text, so IndexedDB keeps it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from game.browser.bridge import options
from game.browser.files import File
from game.core.saves.sections import check_size

DATABASE, TABLE = "inkhoard", "handles"
_ERRORS = {
    "NotFoundError": FileNotFoundError,
    "NotAllowedError": PermissionError,
    "SecurityError": PermissionError,
    "AbortError": InterruptedError,
}


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise _ERRORS.get(error.name, OSError)(str(error)) from error


class FileHandle:
    def __init__(self, raw: Any) -> None:
        self.raw = raw  # for this package only
        self.name = str(raw.name)

    async def ask_permission(self) -> None:
        """A browser asks the player only just after a tap."""
        with _as_os_errors():
            await self.raw.requestPermission(options(mode="readwrite"))

    async def is_same(self, other: "FileHandle") -> bool:
        with _as_os_errors():
            return bool(await self.raw.isSameEntry(other.raw))

    async def version(self) -> str:
        file = await self.file()
        return f"{file.raw.lastModified}/{file.size}"

    async def file(self) -> File:
        with _as_os_errors():
            if await self.raw.queryPermission(options(mode="readwrite")) != "granted":
                raise PermissionError(self.name)
            return File(await self.raw.getFile())

    async def read(self) -> bytes:
        file = await self.file()
        check_size(file.size)
        return await file.read()

    async def replace(self, content: bytes, version: str) -> None:
        """The browser writes beside the file, and swaps the two when the stream is closed."""
        with _as_os_errors():
            stream = await self.raw.createWritable()
            try:
                await stream.write(to_js(content))
                if await self.version() != version:
                    raise BlockingIOError(self.name)
            except OSError:
                await stream.abort()
                raise
            await stream.close()


def is_supported() -> bool:
    return hasattr(js, "showSaveFilePicker")


async def create(suggested_name: str) -> FileHandle:
    """Raises `InterruptedError` if the player cancels, as `choose` does."""
    with _as_os_errors():
        return FileHandle(await js.showSaveFilePicker(options(suggestedName=suggested_name)))


async def choose() -> FileHandle:
    with _as_os_errors():
        (raw,) = await js.showOpenFilePicker()
    await (handle := FileHandle(raw)).ask_permission()
    return handle


async def keep(name: str, handle: FileHandle) -> None:
    await _in_table(lambda table: table.put(handle.raw, name))


async def forget(name: str) -> None:
    await _in_table(lambda table: table.delete(name))


async def kept(name: str) -> FileHandle:
    raw = await _in_table(lambda table: table.get(name))
    if raw is None:
        raise FileNotFoundError(name)
    return FileHandle(raw)


async def _in_table(ask: Callable[[Any], Any]) -> Any:
    with _as_os_errors():
        opening = js.indexedDB.open(DATABASE)
        # The table can be made only during this event, and so not after an `await`.
        upgrade = create_proxy(lambda _: opening.result.createObjectStore(TABLE))
        opening.onupgradeneeded = upgrade
        try:
            database = await _result(opening)
        finally:
            upgrade.destroy()
        try:
            return await _result(ask(database.transaction(TABLE, "readwrite").objectStore(TABLE)))
        finally:
            database.close()


async def _result(request: Any) -> Any:
    def listen(resolve: Any, _: Any) -> None:
        request.onsuccess = request.onerror = resolve

    await js.Promise.new(create_once_callable(listen))
    if request.error:
        raise OSError(str(request.error))
    return request.result
