"""Shares through the share sheet, or else copies to the clipboard."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Literal

import js
from pyodide.ffi import JsException

from game.browser.bridge import options
from game.browser.files import File

Outcome = Literal["shared", "cancelled", "copied", "unavailable"]


def share(text: str, picture: File | None = None) -> Coroutine[Any, Any, Outcome]:
    """This is not `async`, as browsers allow the first call only while a tap is being handled."""
    sheet = _begin(lambda: js.navigator.share(_message(text, picture)))
    return _after_sheet(sheet, text) if sheet else _after_copy(_begin_copy(text))


def share_file(*forms: File) -> Coroutine[Any, Any, Outcome]:
    """Shares the first of a file's forms that the sheet takes. Call it straight from a press."""

    def begin() -> Awaitable[None] | None:
        messages = (options(files=[form.raw]) for form in forms)
        message = next((each for each in messages if js.navigator.canShare(each)), None)
        return None if message is None else js.navigator.share(message)

    return _after_file_sheet(_begin(begin))


async def _after_file_sheet(sheet: Awaitable[None] | None) -> Outcome:
    if sheet is None:
        return "unavailable"
    try:
        await sheet
    except JsException as error:
        return "cancelled" if error.name == "AbortError" else "unavailable"
    return "shared"


def _message(text: str, picture: File | None) -> Any:
    if picture and hasattr(js.navigator, "canShare"):
        with_picture = options(text=text, files=[picture.raw])
        if js.navigator.canShare(with_picture):
            return with_picture
    return options(text=text)


def _begin(call: Callable[[], Awaitable[None] | None]) -> Awaitable[None] | None:
    try:
        return call()
    except (JsException, AttributeError, TypeError):  # the browser lacks it, or forbids it
        return None


def _begin_copy(text: str) -> Awaitable[None] | None:
    return _begin(lambda: js.navigator.clipboard.writeText(text))


async def _after_sheet(sheet: Awaitable[None], text: str) -> Outcome:
    try:
        await sheet
    except JsException as error:
        return "cancelled" if error.name == "AbortError" else await _after_copy(_begin_copy(text))
    return "shared"


async def _after_copy(copying: Awaitable[None] | None) -> Outcome:
    if copying is None:
        return "unavailable"
    try:
        await copying
    except JsException:
        return "unavailable"
    return "copied"
