"""A list is dictated from a projector, and printed."""

import re

from playwright.sync_api import expect

from game.core.lists.entries import plain_form
from game.core.words.stems import BLANK
from tests.browser.harness import restart
from tests.browser.learning.helpers import MARKUP, save_list
from tests.browser.player import BLOCK_STORAGE, control, overflow, part
from tests.browser.study.helpers import VOICE, said
from tools.bench import school

HEAR_PRINTING = "window.print = () => { window.printed = true }"
PASTED = f"""Café - {MARKUP}
euphonious
musica - music
Carry out - to do
it's - It's raining.
año - a year
ano"""


def test_the_teacher_paces_each_word_and_then_reveals_each_answer(visit, words):
    lists = school.term(1, 20, words)
    written = [entry.written for entry in lists["f0-0"].words]
    page = visit("/lists/view?id=f0-0", storage=school.as_storage(lists, [], []), init_script=VOICE)
    page.get_by_role("link", name="Dictation").click()
    control(page, "start").click()
    expect(part(page, "sentence")).to_contain_text(BLANK)
    for key in ("PageDown", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    word, sentence, _ = said(page)
    assert (word, word in sentence.lower()) == (written[1], True)
    assert not {*written} & {*re.findall(r"\w+", page.locator("main").inner_text())}
    for _ in range(21):
        page.keyboard.press("PageDown")
    restart(page)
    expect(part(page, "answers").locator("li")).to_have_text([*written[:2], *[""] * 18])
    assert overflow(page) == [0, 0]


def test_each_sheet_and_its_key_print_on_two_pages_even_with_storage_blocked(visit):
    page = visit("/lists", init_script=f"{BLOCK_STORAGE}; {HEAR_PRINTING}")
    save_list(page, PASTED)
    page.get_by_text("Worksheet").click()
    control(page, "print").click()
    assert page.evaluate("printed")
    key = part(page, "key").locator("li").all_text_contents()
    assert dict(zip(key, part(page, "clue").all_text_contents(), strict=True)) == {
        "Café": MARKUP,
        "euphonious": "Having a pleasant sound.",
        "musica": "music",
        "Carry out": "to do",
        "it's": f"{BLANK} raining.",
        "año": "a year",
        "ano": "",
    }
    plain = [plain_form(written).replace("'", "") for written in key]
    jumbles = part(page, "letters").all_text_contents()
    assert list(map(sorted, jumbles)) == list(map(sorted, plain))
    assert not set(jumbles) & set(plain)
    assert page.locator(".worksheet-puzzles i").count() == len("".join(plain).replace(" ", ""))

    for sheet, (selector, count) in {
        "Anagrams": (".worksheet-puzzles li", 7),
        "Look, cover, write": ("tbody tr", 7),
        "Sentence gaps": (".worksheet-gaps u", 6),
        "Word search": (".worksheet-grid i", 7),
    }.items():
        page.get_by_label(sheet).click()
        expect(page.locator(selector)).to_have_count(count)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2
    page.emulate_media(media="print")
    expect(control(page, "print")).to_be_hidden()
