"""Study in the page: every kind of question, home's next thing, and the ways into the games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import restart
from tests.browser.learning.helpers import DAY, asked, missed, record_of, row, save_list
from tests.browser.player import control, expect_screen, go, letters_in, notice, part, stat, stored
from tests.browser.study.helpers import (
    NO_VOICE,
    VOICE,
    answer,
    due_with,
    exam_deck,
    field,
    go_on,
    question,
    said,
    sitting_in,
    with_every_kind,
)
from tests.saves.released import storage_of
from tests.schedules import Oracle


def play_out(page, *, by_touch):
    """Misses the first typed question and reloads on its verdict. Gives the kinds that it met."""
    kinds, has_missed = set(), False
    while not (state := sitting_in(page)).is_finished:
        misses = state.kind.is_typed and not has_missed
        if state.kind.shown_as == "hear":
            expect(part(page, "headword")).to_have_text("" if by_touch else state.word)
            assert said(page)[:1] == ([state.word] if by_touch else [])
        elif state.kind.is_typed or state.tiles:
            assert state.word not in page.locator("main").inner_html().lower()
        answer(page, by_touch=by_touch, right=not misses)
        if misses:
            restart(page)
            expect(part(page, "typed").locator("del")).to_have_text("zq")
            has_missed = True
        kinds.add(state.kind.value)
        go_on(page, by_touch=by_touch)
    return kinds


@pytest.mark.parametrize("by_touch", [True, False], ids=["by touch", "keys and no voice"])
def test_every_kind_of_question_is_played_through_a_reload(visit, by_touch):
    storage = with_every_kind() | stored(settings={"sound": True})
    if by_touch:
        page = visit(
            "/study?deck=exam", storage=storage, init_script=VOICE, touch=True, size=(360, 640)
        )
    else:
        page = visit("/study?deck=exam", storage=storage, init_script=NO_VOICE, size=(360, 640))
    expect(part(page, "headword")).to_have_text("abate")
    expect(part(page, "senses")).to_contain_text("less strong")
    kinds = play_out(page, by_touch=by_touch)
    assert kinds == {"meet", "choose", "pick", "fill", "dial", "type", "hear"}
    expect(part(page, "summary")).to_have_text(
        "You had 5 of 6 right first time, and met 1 new word."
    )
    restart(page)
    assert stat(page, "right") == 5
    assert record_of(page, "abate").is_reviewed


def test_home_leads_to_a_deck_and_tomorrow_shows_what_is_waiting(visit):
    page = visit("/")
    expect(page.locator(".next-up")).to_have_count(0)
    part(page, "study").click()
    page.get_by_role("link", name="Exam words").click()
    page.get_by_label("New words a day").select_option("5")
    control(page, "start").click()
    control(page, "know").click()
    field(page).fill("abide")
    page.keyboard.press("Enter")
    expect(part(page, "message")).to_contain_text("not the one meant")
    page.keyboard.type("abate\n")
    expect(part(page, "back")).to_have_text(re.compile("Back in [7-9] days."))
    assert Oracle().review("easy", 0).agrees_with(record_of(page, "abate"))

    go(page, "/")
    expect(page.locator(".next-up")).to_contain_text("Carry on")
    page.locator(".next-up").click()
    expect(part(page, "grade")).to_have_text("You know it")
    go_on(page, by_touch=False)
    while not sitting_in(page).is_finished:
        answer(page, by_touch=False)
        go_on(page, by_touch=False)
    assert (stat(page, "learning"), stat(page, "new")) == (5, 1195)
    expect(control(page, "again")).to_have_text("Keep going: 1 new")
    control(page, "again").click()
    expect(question(page)).to_have_attribute("data-question", "meet")
    while not sitting_in(page).is_finished:
        answer(page, by_touch=False)
        go_on(page, by_touch=False)
    control(page, "home").click()
    expect(part(page, "waiting")).to_have_text("Done for today")
    expect(page.locator(".next-up")).to_have_attribute("data-daily", "scramble")
    page.clock.fast_forward(3 * DAY * 1000)
    expect(page.locator(".next-up")).to_contain_text("5 due · 5 new")


def test_a_word_to_be_heard_is_shown_and_then_covered_while_sound_is_off(visit):
    page = visit("/study?deck=exam", storage=with_every_kind("hear"), init_script=VOICE)
    expect(part(page, "headword")).to_have_text("pragmatic")
    page.clock.run_for(5000)
    assert ("pragmatic" in page.locator("main").inner_html(), said(page)) == (False, [])
    control(page, "see").click()
    expect(part(page, "headword")).to_have_text("pragmatic")
    page.keyboard.type("p")
    expect(part(page, "headword")).to_have_text("")
    control(page, "hear").click()
    assert said(page)[::2] == ["pragmatic", "pragmatic"]


def test_an_own_list_is_studied_with_its_meanings_and_the_lexicon_shows_mastery(visit):
    page = visit("/lists", storage=due_with(otter=30))
    save_list(page, "carry out - realizar")
    page.get_by_role("link", name="Study").click()
    control(page, "start").click()
    expect(part(page, "senses")).to_contain_text("realizar")
    go_on(page, by_touch=False)
    expect(part(page, "prompt")).to_have_text("realizar")
    page.keyboard.type("Carry out\n")
    expect(part(page, "grade")).to_have_text("Right")
    go(page, "/lexicon")
    expect(row(page, "carry out")).to_have_attribute("data-mastery", "learning")
    expect(row(page, "otter")).to_have_attribute("data-mastery", "known")
    go(page, "/review")
    assert stat(page, "known") == 1


@pytest.mark.parametrize("game", ["Scramble", "Vocabula"])
def test_a_deck_is_played_in_a_game_and_a_skipped_word_reaches_review(visit, words, game):
    page = visit("/study?deck=exam")
    expect(part(page, "course")).to_have_attribute("aria-busy", "false")
    page.get_by_role("link", name=f"Play in {game}").click()
    control(page, "start").click()
    expect_screen(page, f"{game.lower()}-play")
    rack = sorted(letters_in(page, "rack"))
    (word,) = (each for each in list(words.decks["exam"])[:30] if sorted(each) == rack)
    prompt = part(page, "meaning" if game == "Scramble" else "definition")
    expect(prompt).to_contain_text(exam_deck().card(word).clue)
    control(page, "skip").click()
    go(page, "/")
    page.clock.fast_forward("10:00")
    go(page, "/review")
    control(page, "start").click()
    assert asked(page) == word


def test_a_word_removed_in_another_tab_leaves_the_sitting(visit):
    page = visit("/review", storage=missed("otter", "heron"))
    control(page, "start").click()
    first, other = asked(page), visit("/lexicon", context=page.context)
    row(other, first).get_by_label("Remove").click()
    other.clock.run_for(1000)
    control(other, "confirm").click()
    expect(page.locator('[data-stat="word"]')).to_have_text("1 of 1")
    assert asked(page) != first


def test_a_released_review_goes_on_where_it_was_left(visit):
    page = visit("/review", storage=storage_of(1), now="2027-01-25T12:00:00")
    expect(question(page)).to_have_attribute("data-question", "dial")
    assert (asked(page), letters_in(page, "rack")) == ("gnat", "agtn")
    page.keyboard.type("gnat")
    expect(part(page, "back")).to_contain_text("Back in")


def test_a_deck_that_cannot_be_fetched_says_so_and_starts_once_it_can(visit):
    page = visit("/", allow="ERR_FAILED")
    page.route("**/study/exam*", lambda route: route.abort())
    go(page, "/study?deck=exam")
    control(page, "start").click()
    expect(notice(page)).to_contain_text("could not be loaded")
    page.unroute("**/study/exam*")
    control(page, "start").click()
    expect(question(page)).to_have_attribute("data-question", "meet")
    go(page, "/study?deck=nonesuch", "home")
    expect(notice(page)).to_contain_text("That deck is not")


@pytest.mark.parametrize("kind", ["choose", "pick", "type", "hear"])
def test_a_skipped_question_shows_its_word(visit, kind):
    page = visit("/study?deck=exam", storage=with_every_kind(kind))
    control(page, "skip").click()
    words = re.compile("^(banal|obfuscat|eccentric|pragmatic)")
    expect(page.locator('[data-part="headword"], .filled').filter(has_text=words)).to_be_visible()


def test_a_skipped_word_on_the_dial_is_spelled_out_once_in_its_row(visit):
    page = visit("/study?deck=exam", storage=with_every_kind("dial"))
    control(page, "skip").click()
    expect(page.locator('[data-zone="answer"] [data-tile]')).to_have_text(list("LOQUACIOUS"))
    expect(part(page, "headword")).to_be_hidden()
