"""Starting from a snapshot: it must never show."""

from playwright.sync_api import expect

from tests.browser.harness import reload, wait_for
from tools.player import PlaywrightPlayer
from tools.site.assets import snapshot_name
from tools.site.facts import facts_in

# Flips a bit in word `at` of the stored memory. boot/snapshot.js gives the layout.
DAMAGE = """async ([name, at, mendChecksum]) => {
  const cache = await caches.open((await caches.keys())[0]);
  const words = new Uint32Array(await (await cache.match(name)).arrayBuffer());
  words[2 + words[1] + at] ^= 1;
  const mix = (sum, word) => Math.imul(sum ^ word, 0x01000193);
  if (mendChecksum) words[0] = words.subarray(1).reduce(mix, 0x811c9dc5);
  await cache.put(name, new Response(words));
}"""

HOLDS_TEXT = """async ([name, text]) =>
  new TextDecoder("latin1").decode(await (await caches.match(name)).arrayBuffer()).includes(text)"""


def start_of(page):
    return page.locator("html").get_attribute("data-start")


def test_two_snapshot_starts_deal_different_words_and_follow_date_and_time_zone(visit):
    def deal_and_day(**device):
        page = visit("/scramble", snapshot=True, seeded=False, **device)
        assert start_of(page) == "snapshot"
        page.locator('[data-action="start"]').click()
        deals = []
        for _ in range(3):
            deals.append(PlaywrightPlayer(page).look().rack)
            page.clock.run_for(32_000)
        page.evaluate("location.hash = '/scramble/daily'")
        expect(page.locator('[data-part="day"]')).not_to_have_text("Today’s puzzle")
        return deals, page.locator('[data-part="day"]').inner_text()

    # The very same instant.
    east, east_day = deal_and_day(now="2027-03-02T09:00:00", timezone="Pacific/Auckland")
    west, west_day = deal_and_day(now="2027-03-01T12:00:00", timezone="America/Los_Angeles")
    assert east != west
    assert "92" in east_day
    assert "91" in west_day


def test_a_device_makes_its_own_snapshot_and_falls_back_when_it_is_bad(visit, site):
    name = facts_in(site.files)["snapshot"]
    page = visit(service_worker=True, storage={"inkhoard:private": "a-players-secret"})
    assert start_of(page) == "normal"
    wait_for(page, "snapshot-ready")
    assert page.evaluate(HOLDS_TEXT, [name, "game.scramble.screens.play"])
    assert not page.evaluate(HOLDS_TEXT, [name, "a-players-secret"])
    reload(page)
    assert start_of(page) == "snapshot"

    damaged, from_another_pyodide = [name, 500_000, False], [name, 4, True]
    for fault in (damaged, from_another_pyodide):
        wait_for(page, "offline-ready")
        page.evaluate(DAMAGE, fault)
        reload(page)
        assert start_of(page) == "normal"
        wait_for(page, "snapshot-ready")
    reload(page)
    assert start_of(page) == "snapshot"


def test_a_snapshot_holds_the_words_unpacked_and_is_stale_once_they_change(visit, site):
    page = visit("/settings", snapshot=True)
    unpacked = "from game.browser.host import WORDS; 'dictionary' in vars(WORDS.edition(1))"
    assert page.evaluate("(code) => inkhoard.pyodide.runPython(code)", unpacked)

    urls = facts_in(site.files)["urls"]
    assert snapshot_name(urls | {"data/dictionary.bin": "data/new.bin"}) != snapshot_name(urls)
    assert snapshot_name(urls | {"data/decks/exam.json": "data/new.json"}) == snapshot_name(urls)
