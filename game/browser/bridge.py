"""JavaScript calls Python through a fixed few proxies, none of which lets an error escape."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

_failure_listeners: list[Callable[[], None]] = []
_running: set[asyncio.Future[None]] = set()


def on_failure(listener: Callable[[], None]) -> None:
    _failure_listeners.append(listener)


def guarded(function: Callable[..., object], *arguments: object) -> None:
    try:
        function(*arguments)
    except Exception:
        js.console.error(traceback.format_exc())
        for listener in _failure_listeners:
            listener()


def lasting_proxy(function: Callable[..., object]) -> Any:
    """This proxy is never destroyed, so make one only while starting."""
    return create_proxy(lambda *arguments: guarded(function, *arguments))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
    def finished(task: asyncio.Future[None]) -> None:
        _running.discard(task)
        if not task.cancelled():
            guarded(task.result)

    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(finished)
    return task


def options(**fields: object) -> Any:
    """Makes a plain JavaScript object."""
    return to_js(fields, dict_converter=js.Object.fromEntries)
