"""Every sitting begins in `sit`, from a start screen or from the last sitting's results."""

from functools import partial

from game.browser import clock
from game.study.rules.occasions import CourseStudy, SittingOccasion
from game.study.rules.sitting import Sitting
from game.study.screens.sitting import SittingScreen
from game.ui.rounds.start import begin_game
from game.ui.screen import Screen

NOT_LOADED = "This deck could not be loaded. It will be here once you are back online."


def sit(screen: Screen, occasion: SittingOccasion, sitting: Sitting) -> None:
    """The screen stays until the cards are there. Review's tiles need none, and begin at once."""
    app, library = screen.app, occasion.library
    begin = partial(begin_game, app, occasion, sitting, partial(SittingScreen, library=library))

    async def gather_and_begin() -> None:
        if await library.load_own_deck():
            await library.gather(sitting.words)
            begin()
        else:
            app.notices.tell(NOT_LOADED)

    if library.cards or sitting.mode.keeps_to_the_dial:
        begin()
    else:
        screen.spawn(gather_and_begin())


def study(screen: Screen, course: CourseStudy, *, is_early: bool = False) -> None:
    """With nothing to ask, the address opens: on the desk, or on a sitting that is under way."""
    if sitting := course.plan(clock.fresh_seed(), is_early=is_early):
        sit(screen, course, sitting)
    else:
        screen.app.router.refresh()
