"""From home, whatever is under way or due is one tap away, and any mode three at most."""

from playwright.sync_api import expect

from tests.browser.player import control, expect_screen, go, letters_in
from tests.browser.shell.together import party_of_six
from tests.saves.released import storage_of

PHONE = {"size": (360, 640), "reduced_motion": True}
IN_PLAY = """[data-action=resume], [data-tile], [data-question], [data-screen=scramble-party],
  [data-screen=forge-camp], [data-screen=forge-map], [data-screen=forge-event]"""
RULES_LOADED = """() => inkhoard.pyodide.runPython(`import sys
" ".join(name for name in sys.modules if ".rules" in name and not name.startswith("game.core"))`)"""

TO_THE_LIST = ('a[href="#/lists"]', '[aria-label="Test or play"]')
# The taps to each mode, and the screen that they end on.
MODES = [
    (
        (".shelf .cover-scramble", 'label:has([value="normal"])', "[data-action=start]"),
        "scramble-play",
    ),
    (
        (".shelf .cover-scramble", 'label:has([value="speed"])', "[data-action=start]"),
        "scramble-play",
    ),
    ((".shelf .cover-scramble", 'a:text("Party")', "[data-action=start]"), "scramble-party"),
    ((".shelf .cover-vocabula", "[data-action=start]"), "vocabula-play"),
    ((".shelf .cover-vocabula", ".journey-card"), "vocabula-crossword"),
    (
        (".shelf .cover-forge", 'label:has([value="expedition"])', "[data-action=start]"),
        "forge-battle",
    ),
    (
        (".shelf .cover-forge", 'label:has([value="classic"])', "[data-action=start]"),
        "forge-battle",
    ),
    *((((f'[data-daily="{it}"]',), f"{it}-start")) for it in ("scramble", "vocabula", "forge")),
    (('[data-daily="vocabula-page"]',), "vocabula-crossword"),
    ((".study-link",), "study"),
    ((".study-link", 'a[href^="#/study/level"]', "[data-action=start]"), "level"),
    (('a[href="#/review"]',), "review"),
    (('a[href="#/lists"]', 'a[href="#/class"]'), "class"),
    ((*TO_THE_LIST, 'b:text("Spelling test")'), "test"),
    ((*TO_THE_LIST, 'b:text("Play in Scramble")'), "scramble-start"),
    ((*TO_THE_LIST, 'b:text("Play in Vocabula")'), "vocabula-start"),
    (('b:text("Together")', 'b:text("Round the table")'), "scramble-party"),
    (('b:text("Together")', 'b:text("Add a player")'), "players"),
]


def top_of(page, selector):
    return page.locator(selector).first.bounding_box()["y"]


def test_every_mode_is_three_taps_away_at_most_also_while_another_is_unfinished(visit):
    lists = {key: text for key, text in storage_of(1).items() if key == "inkhoard:lists"}
    page = visit("/", storage=lists, **PHONE)
    assert top_of(page, ".shelf") < top_of(page, ".study-link") < top_of(page, ".today")
    expect(control(page, "continue")).to_have_count(0)
    for taps, screen in MODES:
        assert len(taps) <= 3
        for tap in taps:
            page.locator(tap).first.click()
        expect_screen(page, screen)
        if screen == "level":
            page.wait_for_selector("[data-action=choose]")
        go(page, "/", "home")
    expect(control(page, "continue").locator("small")).to_have_count(7)
    for caption in (
        "Easy · word 1",
        "Level check",
        "Speed Round · word 1",
        "Expedition · act 1",
        "Classic · floor 1",
    ):
        expect(control(page, "continue").filter(has_text=caption)).to_have_count(1)
    assert top_of(page, "[data-action=continue]") < top_of(page, ".today") < top_of(page, ".shelf")
    control(page, "continue").filter(has_text="Level check").click()
    page.wait_for_selector("[data-action=choose]")


def test_all_that_is_under_way_is_one_tap_away_and_home_loads_no_rules_to_show_it(visit):
    context = visit.new_context(snapshot=False, **PHONE)
    page = visit("/", storage=storage_of(2) | party_of_six(), context=context)
    page.wait_for_selector('[data-part="study"][data-action="continue"]')
    assert page.evaluate(RULES_LOADED) == ""
    titles = control(page, "continue").locator("b").all_text_contents()
    assert {"Scramble", "Vocabula", "WordForge", "Journey", "Party", "Review"} <= set(titles)
    for address in control(page, "continue").evaluate_all("(all) => all.map((a) => a.hash)"):
        page.locator(f'[data-action="continue"][href="{address}"]').click()
        expect(page.locator(IN_PLAY).first, address).to_be_attached()
        go(page, "/", "home")


def test_a_paused_round_leads_to_the_other_modes_and_their_door_leads_back(visit):
    page = visit("/scramble", **PHONE)
    control(page, "start").click()
    rack = letters_in(page, "rack")
    control(page, "pause").click()
    page.get_by_role("link", name="Other modes").click()
    page.get_by_role("button", name="Resume").and_(control(page, "last-run")).click()
    control(page, "resume").click()
    assert letters_in(page, "rack") == rack
