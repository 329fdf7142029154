"""Sharing falls back from the share sheet, to the clipboard, to text to select."""

from playwright.sync_api import expect

from tests.browser.player import control
from tests.browser.scramble.helpers import resumed, win

OFFER = """([sheet, clipboard]) => {
  window.calls = [];
  const way = (name, fault) => async (what) => {
    calls.push([name, what.text ?? what]);
    if (fault !== "works") throw new DOMException("no", fault);
  };
  const offer = (name, value) =>
    Object.defineProperty(navigator, name, { value, configurable: true });
  offer("share", sheet ? way("sheet", sheet) : undefined);
  offer("clipboard", clipboard ? { writeText: way("clipboard", clipboard) } : undefined);
}"""


def test_case_32_33_each_way_gives_way_to_the_next_and_cancelling_is_quiet(visit):
    page = resumed(visit, "otter")
    win(page, 1)
    text = f"Inkhoard Scramble · Easy · Animals\n18 points · 1/1 solved\n🟩\n{visit.url}#/scramble"

    def share(sheet, clipboard):
        page.clock.run_for(5000)
        page.evaluate(OFFER, [sheet, clipboard])
        control(page, "share").click()

    for sheet in ("works", "AbortError"):
        share(sheet, "works")
        page.clock.run_for(100)
        assert page.evaluate("calls") == [["sheet", text]]
        expect(page.locator(".toast, dialog")).to_have_count(0)
    for sheet in (None, "NotAllowedError"):
        share(sheet, "works")
        expect(page.locator(".toast")).to_contain_text("Copied")
        assert page.evaluate("calls")[-1] == ["clipboard", text]
    for clipboard in (None, "NotAllowedError"):
        share(None, clipboard)
        expect(page.locator("dialog textarea")).to_have_value(text)
        control(page, "close").click()
