"""What the decks show: units, phrases, sentences, synonyms, and either spelling."""

from playwright.sync_api import expect

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, link_code
from tests.browser.learning.helpers import missed, row
from tests.browser.player import control, go, part, stored
from tests.browser.study.helpers import VOICE, due_with, field, question, said
from tools.study.data import load_cards
from tools.words.data import load_deck_text


def test_everyday_names_the_unit_that_is_under_way(visit):
    first, second, *_ = load_deck_text("everyday").units
    page = visit("/study?deck=everyday", storage=due_with(**dict.fromkeys(first.words, 3)))
    expect(part(page, "unit")).to_have_text(f"Unit 2 · {second.level} · {second.title}")


def test_a_new_exam_word_names_its_synonyms_and_unfolds_to_three_sentences(visit):
    page = visit("/study?deck=exam")
    control(page, "start").click()
    expect(part(page, "similar")).to_contain_text("Close in meaning: subside, wane")
    sentences = question(page).locator(".word-card > .word-sense q:visible")
    expect(sentences).to_have_count(1)
    control(page, "unfold").click()
    expect(sentences).to_have_count(3)


def test_the_results_and_the_lexicon_show_the_sense_that_the_deck_taught(visit):
    page = visit("/study?deck=exam", storage=due_with(qualify=3))
    control(page, "start").click()
    control(page, "skip").click()
    control(page, "quit").click()
    taught = load_cards("exam").card("qualify").meaning
    expect(part(page, "meaning")).to_have_text(taught)
    go(page, "/lexicon", "lexicon")
    expect(part(page, "meaning")).to_have_text(taught)


def test_a_word_met_in_british_has_an_american_result_and_is_found_by_either(visit):
    storage = due_with(candour=3) | stored(settings={"spelling": "american"})
    page = visit("/study?deck=exam", storage=storage)
    for action in ("start", "skip", "quit"):
        control(page, action).click()
    expect(part(page, "word")).to_have_text("candor")
    go(page, "/lexicon", "lexicon")
    page.locator('[name="search"]').fill("candor")
    card = row(page, "candour")
    expect(part(card, "ipa")).to_have_text("/ˈkændɚ/")
    expect(part(card, "example")).to_contain_text("candour")


def test_a_phrase_is_typed_from_its_meaning(visit):
    page = visit("/study?deck=phrases", storage=due_with(**{"look forward to": 8}))
    expect(part(page, "games")).to_be_hidden()
    control(page, "start").click()
    expect(part(page, "outline")).to_have_text("l___ _______ __")
    field(page).fill("look forward to")
    field(page).press("Enter")
    expect(part(page, "grade")).to_have_text("Right")


def test_the_setting_turns_a_deck_american(visit):
    page = visit("/settings")
    page.locator('[name="spelling"][value="american"]').check()
    go(page, "/study?deck=academic", "study")
    control(page, "start").click()
    expect(part(page, "headword")).to_have_text("analyze")
    expect(part(page, "spelling")).to_have_text("British spelling: analyse")
    expect(part(part(page, "senses"), "example")).to_contain_text("analyz")
    expect(part(page, "sense")).to_have_count(0)


def test_a_spelling_test_reads_and_shows_a_childs_sentence_where_the_list_has_none(visit, words):
    code = link_code(WordList("Week 1", (ListWord("necessary"),)), words)
    page = visit(f"/lists/test?list={code}", init_script=VOICE)
    control(page, "start").click()
    expect(control(page, "hear")).to_be_visible()
    assert said(page) == ["necessary", "A coat is not necessary on a hot day.", "necessary"]
    control(page, "see").click()
    expect(part(page, "example")).to_have_text("A coat is not ____ on a hot day.")


def test_the_lexicon_gives_each_word_its_rarity_and_part_of_speech(visit):
    page = visit("/lexicon", storage=missed("of", "inscrutable", "look after sb"))
    for word, pos, rarity in (
        ("of", "preposition", "common"),
        ("inscrutable", "adjective", "rare"),
    ):
        expect(part(row(page, word), "kind")).to_have_text(rarity)
        expect(part(row(page, word), "pos")).to_be_visible()
        expect(part(row(page, word), "pos")).to_have_text(pos)
    expect(part(row(page, "look after sb"), "meaning")).to_contain_text("safe and well")
