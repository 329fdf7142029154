"""Goes through every screen of Study on one page, for the tests that look at each."""

from playwright.sync_api import expect

from game.study.rules import hand_ins
from game.study.rules.hand_ins import HandIn
from tests.browser.learning.helpers import save_list
from tests.browser.player import control, go, part
from tests.browser.study.helpers import answer, field, go_on, question, sitting_in

LIST = "Week 3\n\ntheir\nthere\nthey're\nFebruary\nco-operate"
TRIES = ["there", "there", "theyre", "Febuary", "co-operate"]


def tour(page):
    """Gives each screen's name while it shows. The page needs `with_every_kind` and a voice."""
    expect(page.locator(".next-up")).to_be_visible()
    yield "home"
    go(page, "/study?deck=academic")
    yield "desk"
    go(page, "/study?deck=exam")
    expect(part(page, "senses")).to_contain_text("less strong")
    seen = set()
    while len(seen) < 7:
        kind = sitting_in(page).kind.value
        is_new = kind not in seen
        seen.add(kind)
        if is_new:
            yield kind
        answer(page, by_touch=False, right=not (is_new and kind in ("choose", "type")))
        if is_new and kind in ("choose", "dial", "type"):
            yield f"{kind}-verdict"
        go_on(page, by_touch=False)
    control(page, "quit").click()
    yield "results"
    go(page, "/review")
    yield "review"

    go(page, "/lists")
    save_list(page, LIST)
    yield "list"
    page.get_by_role("link", name="Spelling test").click()
    yield "test-teacher"
    control(page, "show-qr").click()
    expect(part(page, "code")).to_be_visible()
    yield "qr"
    page.keyboard.press("Escape")
    control(page, "share").click()
    go(page, page.evaluate("shared").partition("#")[2])
    yield "test-pupil"
    control(page, "start").click()
    expect(question(page)).to_have_attribute("data-question", "hear")
    yield "test-word"
    for typed in TRIES:
        page.clock.run_for(1000)
        field(page).fill(typed)
        page.keyboard.press("Enter")
    yield "test-result"

    written = LIST.split("\n")[2:]
    pupils = {"Ana Okafor-Lindqvist": TRIES, "Ben": written, "Zoë": ["thier", "", *written[2:]]}
    first, *others = (
        hand_ins.ROUTE
        + hand_ins.write(HandIn("Week 3", (*zip(written, tries, strict=True),), name, 1))
        for name, tries in pupils.items()
    )
    go(page, first[1:])
    yield "arrival"
    control(page, "confirm").click()
    page.locator("textarea").fill(" ".join(others))
    control(page, "add").click()
    yield "markbook"
