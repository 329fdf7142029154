"""Every screen of Study for every player: accessibility rules, small phones and large text."""

from tests.browser.harness import axe_violations
from tests.browser.player import HEAR_SHARING, overflow, resize, stored
from tests.browser.study.helpers import VOICE, with_every_kind
from tests.browser.study.tour import tour

SIZES_AND_TEXT = [((320, 568), 100), ((568, 320), 100), ((360, 640), 200)]

# Each control is scrolled to, and must then be what a finger at its middle would touch.
OUT_OF_REACH = """() => {
  document.getAnimations().forEach((animation) => animation.finish());
  const top = document.querySelector("dialog[open]") ?? document.querySelector("[data-screen]");
  const controls = [...top.querySelectorAll("button, a, input, select, textarea")];
  return controls.filter((control) => control.checkVisibility()).filter((control) => {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { left, right, y, height } = control.getBoundingClientRect();
    const touched = document.elementFromPoint((left + right) / 2, y + height / 2);
    return left < -1 || right > innerWidth + 1 || !control.contains(touched);
  }).map((control) => control.outerHTML.slice(0, 90));
}"""


def test_no_screen_breaks_an_accessibility_rule_or_puts_a_control_out_of_reach(visit):
    storage = with_every_kind() | stored(settings={"sound": True})
    page, faults = visit(storage=storage, init_script=f"{VOICE};{HEAR_SHARING}"), []
    for screen in tour(page):
        for size, percent in reversed(SIZES_AND_TEXT):
            resize(page, size)
            page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
            faults += [(screen, size, each) for each in page.evaluate(OUT_OF_REACH)]
            faults += [(screen, size, "scrolls sideways")] * (overflow(page)[0] > 0)
        page.evaluate("scrollTo(0, 0)")
        faults += [(screen, each) for each in axe_violations(page)]
    assert not faults, "\n".join(map(str, faults))


def test_home_with_a_thing_to_do_fits_a_phone_either_way_up(visit):
    page = visit(storage=with_every_kind())
    page.locator(".next-up").wait_for()
    for size in ((360, 640), (640, 360)):
        resize(page, size)
        assert overflow(page) == [0, 0]
