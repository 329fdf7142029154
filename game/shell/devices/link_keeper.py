"""The keeper brings a player's linked file up to date whenever play leaves time for it."""

import asyncio
from functools import cache

from game.browser import bridge, clock, handles, window
from game.browser.handles import FileHandle
from game.core.saves.linking import LinkedFile, LinkedFileError
from game.core.saves.reports import Report
from game.core.saves.settings import LINK, Link
from game.core.saves.store import Store
from game.ui.app import App

# A new screen arrives first, since merging a large lexicon would make it stutter.
SETTLING_MS = 1000
LOOK_AGAIN_MS = 60_000  # A cloud drive may bring the other device's file at any time.

LAPSED = "This browser needs your permission to use it again."
MISSING = "It has been moved or deleted. Unlink it, and link it again."
FAILED = "It could not be read or written just now. It will be tried again."
HAS_STOPPED = "Your linked file is not being kept up to date."
HAS_NOTES = "Your linked file brought deletions or clashing changes."


def keeper_of(app: App) -> "LinkKeeper":
    return _keeper(app, app.store.prefix)


@cache
def _keeper(app: App, prefix: str) -> "LinkKeeper":
    return LinkKeeper(app, app.store.of_player(prefix))


class LinkKeeper:
    def __init__(self, app: App, store: Store) -> None:
        self._app, self._store = app, store
        self._linked: tuple[FileHandle, LinkedFile] | None = None
        self._turn, self._timer = asyncio.Lock(), 0
        self._told = ""
        self.trouble = ""
        self.worked = 0  # when the file was last found to agree, in this visit
        self.report = Report()  # of the merges that Settings has yet to show

    def tend(self) -> None:
        """A page that is being left, or has just been opened, cannot wait."""
        clock.cancel(self._timer)
        if window.is_hidden() or not (self.worked or self.trouble):
            bridge.spawn(self.synchronise())
        else:
            self._timer = clock.after_at_most(SETTLING_MS, self._begin)

    async def link(self, handle: FileHandle, version: str, owners: list[Store]) -> None:
        async with self._turn:
            await handles.keep(self._store.prefix, handle)
            await self._opened(handle).adopt(version, owners)
        await self.synchronise()

    async def unlink(self) -> None:
        self._store.write(LINK, Link())
        self._linked, self.trouble, self.worked = None, "", 0
        await handles.forget(self._store.prefix)

    async def allow(self) -> None:
        await (await handles.kept(self._store.prefix)).ask_permission()
        await self.synchronise()

    async def synchronise(self) -> None:
        async with self._turn:
            if not self._store.read(LINK).name:
                return
            self.trouble = await self._attempt()
        if self._store.prefix == self._app.store.prefix:
            self._show()
            clock.cancel(self._timer)
            self._timer = clock.after(LOOK_AGAIN_MS, self._look_again)

    async def _attempt(self) -> str:
        """Gives the trouble, if there is any. Another tab may have linked another file."""
        try:
            handle = await handles.kept(self._store.prefix)
            if self._linked and await handle.is_same(self._linked[0]):
                await self._linked[1].synchronise(self._on_merged)
            else:
                await self._opened(handle).synchronise(self._on_merged)
        except LinkedFileError as error:
            return str(error)
        except OSError as error:
            return {PermissionError: LAPSED, FileNotFoundError: MISSING}.get(type(error), FAILED)
        self.worked = clock.now()
        return ""

    def _opened(self, handle: FileHandle) -> LinkedFile:
        self._linked = handle, LinkedFile(self._store, self._app.save_keys(), handle)
        return self._linked[1]

    def _on_merged(self, report: Report) -> None:
        self.report.take_notes(report)
        self._app.apply_settings()
        self._app.profile.schedule_answers()
        self._app.router.screen.on_storage()

    def _begin(self) -> None:
        bridge.spawn(self.synchronise())

    def _look_again(self) -> None:
        if not (window.is_hidden() or self._app.router.screen.is_in_play):
            self._begin()

    def _show(self) -> None:
        app = self._app
        if app.router.route.path == "/settings":
            app.router.screen.on_storage()
        has_stopped = self.trouble not in ("", FAILED)
        news = HAS_STOPPED if has_stopped else HAS_NOTES if self.report.has_notes else ""
        if news != self._told and not app.router.screen.is_in_play:
            self._told = news
            if news and app.router.route.path != "/settings":
                app.notices.tell(news, settings="Settings")
