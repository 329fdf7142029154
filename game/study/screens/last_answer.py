"""A sitting's last answer can be undone from its results too, which reopens the sitting."""

from game.browser.dom import Element
from game.study.rules.library import Library
from game.study.rules.moves import Press
from game.study.rules.occasions import SittingRunner
from game.ui.screen import Screen


class LastAnswer:
    """This helper works the part `study/undo`."""

    def __init__(self, screen: Screen, runner: SittingRunner, library: Library) -> None:
        self._screen, self._runner, self._library = screen, runner, library
        screen.helpers.append(self)

    def draw(self) -> None:
        self._screen.root.control("undo").show(self._runner.state.can_undo)

    def do_undo(self, _: Element) -> None:
        self._screen.spawn(self._undo())

    async def _undo(self) -> None:
        await self._library.gather(self._runner.state.words)
        self._runner.resume()
        self._runner.play(Press.UNDO)
        self._runner.pause()
        self._screen.app.router.refresh()
