"""This view stands in for a screen whose code a first visit has yet to download."""

from collections.abc import Callable

from game.browser import host, window
from game.browser.dom import Element
from game.ui.parts.view import View

NO_CONNECTION = "This part of Inkhoard could not be downloaded. Check your connection."
DAMAGED = "This part of Inkhoard could not be downloaded: a file is missing or damaged."


class AreaLoading(View):
    template = "waiting"

    def __init__(self, reopen: Callable[[], None]) -> None:
        super().__init__()
        self._reopen = self._retry = reopen

    def enter(self) -> None:
        self.spawn(self._wait())

    def do_retry(self, _: Element) -> None:
        self._retry()

    async def _wait(self) -> None:
        try:
            await host.load_rest()
        except ConnectionError:
            self._report(NO_CONNECTION)
        except OSError:
            self._retry = window.reload  # the site may have moved on to another version
            self._report(DAMAGED)
        else:
            self._reopen()

    def _report(self, trouble: str) -> None:
        self.root.fill(status=trouble)
        self.root.control("retry").show()
