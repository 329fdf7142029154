"""A pupil's result and a tablet's tray hand their tests in by the same ways."""

from collections.abc import Callable, Sequence

from game.browser import window
from game.browser.dom import Element
from game.browser.files import download_dated
from game.classroom.rules import post
from game.classroom.screens.qr import show_qr
from game.core.lists.hand_ins import HandIn
from game.core.saves.links import LinkError, length_warning
from game.ui.parts.sharing import share
from game.ui.screen import Screen
from game.ui.widgets import counted

SHOW_IT = "Show this code to your teacher."
IN_PARTS = "Keep it there until every part is read."


class HandingIn:
    """With no tests to give, `tests` has said why."""

    def __init__(self, screen: Screen, tests: Callable[[], Sequence[HandIn]]) -> None:
        self._screen, self._tests = screen, tests
        screen.helpers.append(self)

    def do_share(self, _: Element) -> None:
        def send(tests: Sequence[HandIn]) -> None:
            link = window.link_to(post.fragment_of(tests))
            self._screen.root.fill(complaint=length_warning(link))
            share(self._screen, link)

        self._hand_in(send)

    def do_show_qr(self, _: Element) -> None:
        def show(tests: Sequence[HandIn]) -> None:
            heading = (len(tests) == 1 and tests[0].pupil) or counted(len(tests), "test")
            show_qr(self._screen, post.fragment_of(tests), heading, SHOW_IT, in_parts=IN_PARTS)

        self._hand_in(show)

    def do_save_file(self, _: Element) -> None:
        if tests := self._tests():
            content = post.file_of(tests, window.link_to(""))
            download_dated("inkhoard-tests-{}.txt", "text/plain", content)

    def _hand_in(self, send: Callable[[Sequence[HandIn]], None]) -> None:
        try:
            if tests := self._tests():
                send(tests)
        except LinkError as error:
            self._screen.root.fill(complaint=f"{error} Save a file instead.")
