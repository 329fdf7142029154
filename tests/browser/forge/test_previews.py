"""What the builder, the inks and the wares show before a player commits to them."""

from dataclasses import replace

from playwright.sync_api import expect

from game.forge.rules.board.grid import Board
from game.forge.rules.expedition import satchel, shop
from tests.browser.forge.gallery import MARKS, SCENES, SEVEN
from tests.browser.forge.helpers import (
    cells_in_state,
    restage,
    resumed,
    saved_run,
    tile,
    traced_word,
)
from tests.browser.player import SIZES, control, part, resize, stat
from tests.forge.scenes import TILES, fighting

PHONE = {"size": (360, 640), "touch": True, "reduced_motion": True}
IS_CUT = "(it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 4"


def test_a_long_working_keeps_a_sign_for_each_name_is_explained_on_a_tap_and_no_note_is_cut(visit):
    board = Board(TILES, (1, 6), (14,), 2, MARKS)
    run = fighting("kraken", board, relics=(*SEVEN[1:], "bramble"), chain=175, energy=4, health=9)
    page = resumed(visit, replace(run, foe=run.foe._replace(guard=30, health=9)), **PHONE)
    page.keyboard.type("planet")
    terms = part(page, "working").locator(".wf-sign:visible")
    assert terms.count() >= 10
    assert part(page, "notes").text_content().count("·") >= 4
    for size in [(320, 568), *reversed(SIZES)]:
        resize(page, size)
        assert not page.locator(".wf-working").evaluate(IS_CUT), size
        assert not part(page, "notes").evaluate(IS_CUT), size
    control(page, "explain").tap()
    expect(part(page, "strike-terms").locator("li")).to_have_count(terms.count())
    expect(part(page, "strike-terms")).to_contain_text(run.hero.relic("diadem").text)
    expect(part(page, "total").nth(terms.count() - 1)).to_have_text(
        str(stat(page, "preview-damage"))
    )
    expect(part(page, "total").last).to_have_text(str(stat(page, "preview-ward")))
    control(page, "close").tap()
    assert traced_word(page) == "planet"


def test_a_ward_shows_the_damage_that_it_then_does(visit):
    page = resumed(visit, fighting(relics=("iron_boards",)), **PHONE)
    page.keyboard.type("plane")
    expect(page.locator(".of-strike")).to_have_text("Leaves topaz")
    promised = page.locator(".of-ward").text_content()
    control(page, "ward").tap()
    assert promised == f"Strikes for {500 - stat(page, 'enemy-hp')}"


def test_an_ink_that_is_refused_or_cancelled_leaves_no_unseen_trace(visit):
    page = resumed(visit, fighting(inks=("indigo", "vermilion")), **PHONE)
    page.keyboard.type("pla15")
    expect(part(page, "working")).to_have_text("No blow is getting through.")
    page.keyboard.type("n")
    assert traced_word(page) == "n"
    expect(control(page, "surge")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("6")
    tile(page, 0).tap()
    control(page, "close").tap()
    control(page, "clear").tap()
    assert (cells_in_state(page, "traced"), saved_run(page).moves) == (set(), "")


def test_the_letter_picker_leaves_the_board_in_sight(visit):
    page = resumed(visit, fighting(inks=("vermilion",)), **PHONE)
    page.keyboard.press("5")
    tile(page, 5).tap()
    expect(part(page, "heading")).to_have_text("Change T to")
    for size in [(390, 844), (320, 568), *SIZES]:
        resize(page, size)
        picker, first = page.locator("dialog").bounding_box(), tile(page, 0).bounding_box()
        is_above = picker["y"] + picker["height"] <= first["y"]
        assert is_above or picker["x"] + picker["width"] <= first["x"], size


def test_moonlights_length_outlasts_a_tap_and_hides_no_other_message(visit):
    page = resumed(visit, fighting(inks=("moonlight", "saffron")), **PHONE)
    page.keyboard.type("55")
    run = saved_run(page)
    expect(part(page, "working")).to_contain_text("Saffron ink. The best word has")
    first = tile(page, run.battle.hint[0])
    first.tap()
    expect(first).to_have_attribute("data-begins", str(len(run.board.word(run.battle.hint))))


def test_a_full_satchel_is_offered_only_the_wares_and_the_sales_that_it_can_pay_with(visit):
    run = SCENES["shop"]
    page = resumed(visit, replace(run, hero=run.hero._replace(gold=0)), **PHONE)
    expect(part(page, "offers").locator("button:not([aria-disabled])")).to_have_count(0)
    best = max(map(satchel.sale_price, SEVEN))
    gold = shop.relic_price(run.hero, run.visit.for_sale[0]) - best
    restage(page, replace(run, hero=run.hero._replace(gold=gold)))
    control(page, "buy-relic").first.tap()
    dearest = [relic for relic in SEVEN if satchel.sale_price(relic) == best]
    expect(control(page, "swap")).to_have_count(len(dearest))
    control(page, "swap").last.tap()
    assert (stat(page, "gold"), dearest[-1] in saved_run(page).hero.relics) == (0, False)


def test_no_text_shows_beneath_a_dialogs_last_button(visit):
    page = resumed(visit, fighting(), **PHONE)
    control(page, "help").first.tap()
    sheet, close = page.locator("dialog").bounding_box(), control(page, "close").bounding_box()
    beneath = [180, (close["y"] + close["height"] + sheet["y"] + sheet["height"]) / 2]
    assert page.evaluate("(at) => document.elementFromPoint(...at).localName", beneath) == "dialog"
    page.locator("dialog").evaluate("(it) => (it.scrollTop = 150)")
    assert page.evaluate("(at) => document.elementFromPoint(...at).localName", beneath) == "dialog"
