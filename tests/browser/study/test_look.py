"""Study's own layouts. `test_every_screen.py` checks the rest."""

from tests.browser.player import overflow, resize
from tests.browser.study.helpers import with_every_kind


def test_home_with_a_thing_to_do_fits_a_phone_either_way_up(visit):
    page = visit(storage=with_every_kind())
    page.locator(".next-up").wait_for()
    for size in ((360, 640), (640, 360)):
        resize(page, size)
        assert overflow(page) == [0, 0]
