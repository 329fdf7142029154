"""The camera shows in a `<video>`, and zxing-wasm reads the QR codes in its frames."""

import asyncio
from typing import Any, Literal

import js
from pyodide.ffi import JsException, to_js

from game.browser import host
from game.browser.bridge import options
from game.browser.dom import Element

READER, READER_WASM = "scanner/reader/index.js", "scanner/zxing_reader.wasm"
MOST_CODES = 4  # in one frame

Trouble = Literal["refused", "absent", "busy"]
_TROUBLES: dict[str, Trouble] = {
    "NotAllowedError": "refused",
    "SecurityError": "refused",
    "NotReadableError": "busy",
    "AbortError": "busy",
}


class Camera:
    def __init__(self, video: Element) -> None:
        self._video = video.raw
        self._canvas = js.document.createElement("canvas")
        self._reader: Any = None
        self._is_wanted = False

    async def load_reader(self) -> None:
        """Raises `OSError`. Given its WebAssembly, the library does not fetch it from its CDN."""
        if self._reader is None:
            wasm = to_js(await host.fetch(READER_WASM))
            reader = await host.import_script(READER)
            reader.prepareZXingModule(options(overrides=options(wasmBinary=wasm)))
            self._reader = reader

    async def turn_on(self) -> Trouble | None:
        """The request outlives a cancelled task, so that a late Allow leaves no camera running."""
        self._is_wanted = True
        return await asyncio.shield(self._ask())

    def turn_off(self) -> None:
        self._is_wanted = False
        self._show(None)

    async def codes(self) -> list[str | None]:
        """Gives the text of each code in sight, or None for one that is found but is unreadable."""
        width, height = self._video.videoWidth, self._video.videoHeight
        if not (width and height):
            return []
        self._canvas.width, self._canvas.height = width, height
        context = self._canvas.getContext("2d", options(willReadFrequently=True))
        context.drawImage(self._video, 0, 0)
        wishes = options(formats=["QRCode"], returnErrors=True, maxNumberOfSymbols=MOST_CODES)
        found = await self._reader.readBarcodes(context.getImageData(0, 0, width, height), wishes)
        return [str(each.text) if each.isValid else None for each in found]

    async def _ask(self) -> Trouble | None:
        if not getattr(js.navigator, "mediaDevices", None):  # as over plain HTTP
            return "absent"
        wishes = options(video=options(facingMode="environment", width=1280, height=720))
        try:
            self._show(await js.navigator.mediaDevices.getUserMedia(wishes))
        except JsException as error:
            return _TROUBLES.get(error.name, "absent")
        if not self._is_wanted:
            self._show(None)
        return None

    def _show(self, stream: Any) -> None:
        for track in self._video.srcObject.getTracks() if self._video.srcObject else ():
            track.stop()
        self._video.muted, self._video.srcObject = True, stream
