"""Makes requests to other sites, which only a typed topic needs."""

import asyncio
from collections.abc import Iterable
from typing import Any

import js
from pyodide.ffi import JsException

from game.browser import clock
from game.browser.bridge import options


async def fetch_all(urls: Iterable[str], ms: int) -> list[str | None]:
    """Gives each reply's text, or None for any failure. What is not in time is aborted."""
    requests = js.AbortController.new()
    deadline = clock.after(ms, requests.abort)
    try:
        return await asyncio.gather(*(_fetch(url, requests.signal) for url in urls))
    finally:
        clock.cancel(deadline)
        requests.abort()  # for a player who left while waiting


async def _fetch(url: str, signal: Any) -> str | None:
    try:
        reply = await js.fetch(url, options(signal=signal, credentials="omit"))
        return str(await reply.text()) if reply.ok else None
    except JsException:
        return None
