"""This part of Settings links a file, and says how the link stands."""

from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from typing import Any

from game.browser import clock, handles
from game.browser.dom import Element
from game.browser.handles import FileHandle
from game.core.dailies.dates import long_date
from game.core.saves.linking import LinkedFileError
from game.core.saves.reports import Report
from game.core.saves.settings import LINK
from game.core.saves.store import Store
from game.shell.devices.data_panel import DataPanel
from game.shell.devices.link_keeper import LAPSED, keeper_of
from game.ui.screen import Screen
from game.ui.services import exports

OFFER = (
    "Keep one file in a folder that your cloud drive copies, and link it on each device. "
    "It is merged when you come back and saved after you play, so it is a backup too."
)


class LinkPanel:
    def __init__(self, screen: Screen, data: DataPanel) -> None:
        self._screen, self._app, self._data = screen, screen.app, data
        self._root = screen.root.part("link")
        self._root.show(handles.is_supported())

    def draw(self) -> None:
        link, keeper, root = self._app.store.read(LINK), keeper_of(self._app), self._root
        trouble = keeper.trouble if link.name else ""
        for action in "link-new", "link-existing":
            root.control(action).show(not link.name)
        root.control("unlink").show(bool(link.name))
        root.control("allow-link").show(trouble == LAPSED)
        root.part("link-status").set_class("failed", bool(trouble))
        if not link.name:
            root.fill(link_status=OFFER)
            return
        worked = min(max(link.worked or 0, keeper.worked), clock.now())
        when = f"on {long_date(clock.local_date(worked))} at {clock.local_time(worked)}"
        history = f"It last worked {when}." if worked else "It has not worked yet."
        root.fill(link_status=" ".join(filter(None, (f"Linked to {link.name}.", trouble, history))))
        root.set_attribute("open", "")
        if keeper.report.has_notes:
            report, keeper.report = keeper.report, Report()
            self._data.report.show(report, "Your linked file brought these changes.")

    def do_link_new(self, _: Element) -> None:
        self._try(self._link(handles.create(f"{exports.file_name(self._app.store)}.json")))

    def do_link_existing(self, _: Element) -> None:
        self._try(self._link(handles.choose()))

    def do_allow_link(self, _: Element) -> None:
        self._try(keeper_of(self._app).allow())

    def do_unlink(self, _: Element) -> None:
        self._try(keeper_of(self._app).unlink())

    async def _link(self, picking: Awaitable[FileHandle]) -> None:
        """A file with anything in it is imported first, and is linked only if all of it was."""
        handle = await picking
        version, file = await handle.version(), await handle.file()

        def link(owners: list[Store]) -> None:
            self._try(keeper_of(self._app).link(handle, version, owners))

        if file.size:
            await self._data.take_in(file, on_whole=link)
        else:
            link([self._app.store])

    def _try(self, work: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                with suppress(InterruptedError):  # The player closed the picker.
                    await work
            except LinkedFileError as error:
                self._data.report.say(f"That file was not linked. {error}", failed=True)
            except OSError:
                self._data.report.say("This browser could not use that file.", failed=True)
            self.draw()

        self._screen.spawn(attempt())
