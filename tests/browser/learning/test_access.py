"""The lexicon, lists and review on a small phone, and with no network."""

from playwright.sync_api import expect

from inkhoard.server import Server
from tests.browser.harness import BASE, BOOT_TIMEOUT, reload
from tests.browser.learning.helpers import LONGEST, asked, missed, rows, save_list
from tests.browser.player import SIZES, control, go, overflow, part, resize, tiles_in


def test_the_longest_word_and_meaning_fit_a_sitting_at_every_size(visit):
    page = visit("/review", storage=missed(**{LONGEST: "a very long meaning " * 15}))
    control(page, "start").click()
    asked(page)
    for size in [*SIZES, (320, 568)]:
        resize(page, size)
        assert overflow(page) == [0, 0], size
        hidden = part(page, "prompt").evaluate("(text) => text.scrollHeight - text.clientHeight")
        assert hidden < 4 or size not in SIZES, size
        for reachable in [*tiles_in(page, "rack").all()[::5], control(page, "skip")]:
            expect(reachable).to_be_in_viewport(ratio=1)


def test_after_one_visit_all_three_work_with_the_server_gone(visit, site):
    with Server(site.files, base=BASE).running() as server:
        visit.url = server.url
        page = visit("/", storage=missed("euphonious"), service_worker=True, now=None)
        page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=BOOT_TIMEOUT)
    page.context.set_offline(True)
    reload(page)
    go(page, "/lexicon")
    page.get_by_role("searchbox").fill("pleasant")
    expect(rows(page)).to_have_text(["euphonious"])
    go(page, "/lists")
    save_list(page, "iceberg")
    page.get_by_text("Worksheet").click()
    expect(part(page, "clue")).to_contain_text("floating in the sea")
    go(page, "/review")
    control(page, "start").click()
    expect(part(page, "prompt")).to_have_text("Having a pleasant sound.")
    control(page, "skip").click()
    expect(part(page, "back")).to_have_text("Back in 10 minutes.")
