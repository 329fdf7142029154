"""A sitting begins from the last one's results, from a shared list and from a mailed link."""

from playwright.sync_api import expect

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, link_code
from tests.browser.harness import restart
from tests.browser.player import control, part
from tests.browser.study.helpers import VOICE, field, go_on, question, with_every_kind

WEEK = WordList("Week 1", (ListWord("from", "desde"),))


def test_keep_going_begins_the_next_sitting(visit):
    page = visit("/study?deck=exam", storage=with_every_kind("type"))
    field(page).fill("eccentric")
    control(page, "submit").click()
    go_on(page, by_touch=False)
    expect(control(page, "again")).to_contain_text("Keep going")
    control(page, "again").click()
    expect(control(page, "choose")).to_have_count(4)
    assert page.url.endswith("#/study?deck=exam")
    restart(page)
    expect(control(page, "choose")).to_have_count(4)


def test_one_press_keeps_a_shared_list_and_begins_it(visit, words):
    page = visit(f"/study?list={link_code(WEEK, words)}")
    control(page, "start").click()
    expect(question(page)).to_have_attribute("data-question", "meet")
    restart(page)
    expect(part(page, "senses")).to_contain_text("desde")


def test_back_from_practising_the_misses_leads_to_the_test(visit, words):
    page = visit(f"/lists/test?list={link_code(WEEK, words)}", init_script=VOICE)
    control(page, "start").click()
    field(page).fill("form")
    control(page, "submit").click()
    control(page, "practise").click()
    expect(part(page, "title")).to_have_text("Spelling practice")
    page.go_back()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_practice_link_that_ends_a_sentence_opens_practice(visit, words):
    page = visit(f"/lists/test?list={link_code(WEEK, words)}&practice.")
    expect(part(page, "kind")).to_have_text("Spelling practice")
