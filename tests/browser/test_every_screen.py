"""What must hold on every screen and dialog, whatever its controls are."""

import os

import pytest

from tests.browser.screens import SCREENS
from tests.browser.stage import Stage

PHONES = [(360, 740), (390, 720), (640, 360)]
# Each control is tapped at one of these sizes, in turn. INKHOARD_SWEEP=full taps it at all three.
IS_FULL = os.environ.get("INKHOARD_SWEEP") == "full"
GAP_MS = 120
SLIP = 5  # pixels between the two taps
TIGHT_FITS = [((320, 568), "100%"), ((568, 320), "100%"), ((360, 640), "200%")]  # of the text
LEAST_TEXT_PX = 12

on_every_screen = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)


@pytest.fixture(scope="module")
def shared_stage(browser, site):
    stage = Stage(browser, site.url)
    yield stage
    stage.visit.close()


@pytest.fixture
def stage(shared_stage):
    shared_stage.visit.problems.clear()
    yield shared_stage
    assert not shared_stage.visit.problems


def changed_by_a_second_tap(stage, view, index):
    """The keys of storage, and whatever else of `state` in stage.js, that differ after it."""
    stage.open(*view)
    x, y = stage.call("aim", index)
    stage.page.touchscreen.tap(x, y)
    stage.call("settle")
    stage.page.clock.run_for(GAP_MS)
    once = stage.call("state")
    stage.page.touchscreen.tap(x + SLIP, y - SLIP)
    twice = stage.call("state")
    return [key for key in once | twice if once.get(key) != twice.get(key)]


@on_every_screen
def test_a_double_tap_on_any_control_is_one_tap(stage, screen):
    faults = []
    for view in stage.views_of(screen):
        for turn, size in enumerate(PHONES):
            stage.fit(size)
            stage.open(*view)
            controls = list(stage.single_tap_controls().items())
            for index, name in controls if IS_FULL else controls[turn :: len(PHONES)]:
                # The guard ends by real time, which a busy machine can use up. A fault repeats.
                if changed_by_a_second_tap(stage, view, index) and (
                    changed := changed_by_a_second_tap(stage, view, index)
                ):
                    faults.append(f"{size}: a second tap on {name} changes {changed}")
    assert not faults, "\n".join(faults)


@on_every_screen
def test_controls_are_in_reach_and_text_is_legible_in_the_least_room(stage, screen):
    faults = []
    for view in stage.views_of(screen):
        stage.open(*view)
        for size, text in TIGHT_FITS:
            stage.fit(size, text)
            where = f"{size}, text at {text}, {'a dialog' if view[1] else 'the screen'}"
            faults += [f"{where}: {fault}" for fault in stage.call("faults", LEAST_TEXT_PX)]
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@pytest.mark.parametrize("name", ["scramble, a word", "vocabula, a word"])
def test_eight_letters_need_no_scrolling_on_the_smallest_phone(stage, name, size):
    stage.fit(size)
    stage.open(SCREENS[name])
    assert stage.call("outOfSight") == []
