import json

from playwright.sync_api import expect

from tests.browser.harness import reload
from tests.browser.player import (
    BLOCK_STORAGE,
    control,
    downloaded,
    expect_screen,
    go,
    letters_in,
    lexicon_words,
    notice,
    set_hidden,
    stat,
    stored,
)
from tests.browser.scramble.helpers import resumed, round_of, type_word, win

FILL_STORAGE = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.setItem(`other-site-${size}`, "x".repeat(size)); } catch {}
  }
}"""
COUNT_PERSIST_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++asked"


def test_words_solved_in_two_tabs_by_turns_are_all_kept(visit):
    context = visit.new_context()
    free = visit("/scramble", context=context, storage=round_of("otter", "heron"))
    daily, solved = visit("/scramble/daily", context=context), []
    control(daily, "start").click()
    control(daily, "pause").click()
    for tab, word in zip((free, daily) * 2, ("otter", "cash", "heron", "beach"), strict=True):
        control(tab, "resume").click()
        type_word(tab, word)
        solved.append(word)
        tab.clock.run_for(1500)
        set_hidden(tab, True)
        set_hidden(tab, False)
    assert lexicon_words(daily) == set(solved)


def test_the_game_plays_under_a_notice_when_storage_throws(visit, words):
    page = visit("/scramble/daily", init_script=BLOCK_STORAGE)
    expect(notice(page)).to_contain_text("blocks storage")
    control(page, "start").click()
    first = words.schedule.scramble(25)[0]
    type_word(page, first)
    assert stat(page, "score") == 18
    assert first in downloaded(page, control(page, "export")).decode()
    go(page, "/", "home")
    assert stat(page, "lexicon") == 1


def test_full_storage_is_named_and_the_export_holds_what_did_not_fit(visit):
    page = resumed(visit, "otter", "heron", init_script=COUNT_PERSIST_REQUESTS)
    page.evaluate(FILL_STORAGE)
    assert page.evaluate("asked") == 0
    type_word(page, "otter")
    expect(notice(page)).to_contain_text("storage is full")
    page.clock.run_for(1500)
    type_word(page, "heron")
    exported = json.loads(downloaded(page, control(page, "export")))["saved"]
    kept = {word for key in exported if key.startswith("lexicon:") for word in exported[key]}
    assert kept == {"otter", "heron"}
    assert page.evaluate("asked") == 1


def test_damaged_values_are_set_aside_and_newer_ones_left_alone(visit):
    deep, newer = "[" * 50_000, '{"v":2,"data":{"easy/food":"?"}}'
    storage = round_of("otter") | stored(settings={"high_contrast": True, "motion": 3})
    storage |= {"inkhoard:taught": deep, "inkhoard:scramble:scores": newer}
    page = visit("/settings", storage=storage)
    expect(notice(page)).to_contain_text("(settings): motion is not one of the known choices")
    expect(page.get_by_label("High contrast")).to_be_checked()
    go(page, "/scramble", "scramble-play")
    page.keyboard.press("Enter")
    win(page, 1)
    expect_screen(page, "scramble-results")
    go(page, "/scramble", "scramble-start")
    expect(notice(page)).to_contain_text("A newer Inkhoard saved your Scramble high scores")
    assert page.evaluate("localStorage['inkhoard:scramble:scores']") == newer
    set_aside = json.loads(downloaded(page, control(page, "download-damaged"))).values()
    assert set(set_aside) == {deep, storage["inkhoard:settings"]}


def test_an_unexpected_exception_shows_a_way_on_and_the_last_save_stands(visit):
    page = resumed(visit, "otter", allow="Traceback")
    page.keyboard.type("ot")
    page.evaluate("() => { Element.prototype.closest = () => { throw new Error('broken'); }; }")
    page.mouse.click(5, 400)
    expect(notice(page)).to_contain_text("Something went wrong. Your last save is safe.")
    expect(notice(page).get_by_role("button", name="Go home")).to_be_visible()
    reload(page)
    page.keyboard.press("Enter")
    assert letters_in(page, "answer") == "ot"
