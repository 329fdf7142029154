"""A class takes a spelling test, and its teacher gets the table."""

import csv
import io

from playwright.sync_api import expect

from game.core.lists.entries import ListWord
from game.core.lists.wordlists import WordList, link_code
from game.study.rules import hand_ins
from game.study.rules.hand_ins import HandIn
from tests.browser.harness import restart
from tests.browser.learning.helpers import save_list
from tests.browser.player import HEAR_SHARING, control, downloaded, expect_screen, go, notice, part
from tests.browser.study.helpers import NO_VOICE, VOICE, field, go_on, said, scan

WEEK = ["their", "there", "they're", "February", "co-operate"]
MARKUP = "<img src=x onerror=alert(1)>"
TRIES = {
    "=Ana+1": ["there", "there", "they’re", "february", "co-operate"],
    MARKUP: ["there", "<b>x</b>", "they're", "February", "=1+1"],
    "Zoë": ["their", "there", "theyre", "February", "co-operate"],
}


def route_of(link):
    return link.partition("#")[2]


def stored_keys(page):
    return page.evaluate("Object.keys(localStorage)")


def take_test(page, name):
    control(page, "start").click()
    for number, typed in enumerate(TRIES[name], start=1):
        expect(page.locator('[data-stat="word"]')).to_have_text(f"{number} of 5")
        page.clock.run_for(1000)
        page.keyboard.type(f"{typed}\n")
    expect(part(page, "typed")).to_have_text(TRIES[name])
    expect(part(page, "written")).to_have_text(WEEK)
    page.clock.run_for(1000)
    control(page, "share").click()
    expect(part(page, "complaint")).to_have_text("Type your name first.")
    page.get_by_label("Your name").fill(name)


def test_three_pupils_hand_in_and_the_table_and_csv_show_each_first_try(visit):
    teacher = visit("/lists", init_script=HEAR_SHARING)
    save_list(teacher, "\n".join(WEEK))
    teacher.get_by_role("link", name="Spelling test").click()
    control(teacher, "share").click()
    control(teacher, "show-qr").click()
    link = teacher.evaluate("shared")
    assert scan(teacher) == link

    tablet = visit(route_of(link), init_script=f"{VOICE};{HEAR_SHARING}", touch=True)
    expect_screen(tablet, "test")
    assert ("February" in tablet.content(), stored_keys(tablet)) == (False, [])
    links = []
    for name in list(TRIES)[:2]:
        take_test(tablet, name)
        control(tablet, "share").click()
        links.append(tablet.evaluate("shared"))
        control(tablet, "again").click()
        assert name not in tablet.locator("main").inner_text()
    phone = visit(route_of(link), init_script=NO_VOICE, size=(360, 640))
    take_test(phone, "Zoë")
    restart(phone)
    control(phone, "show-qr").click()

    go(teacher, route_of(scan(phone)))
    assert "inkhoard:spelling:hand-ins" not in stored_keys(teacher)
    control(teacher, "confirm").click()
    teacher.locator("textarea").fill(f"Miss! {links[0]}\nmine: {links[1]} {links[0]}")
    control(teacher, "add").click()
    expect(part(teacher, "report")).to_have_text("Added 2 results. 1 already counted.")
    restart(teacher)
    assert "/lists/results?id=" in teacher.url
    expect(part(teacher, "pupil")).to_have_text(sorted(TRIES))
    expect(teacher.locator("td.missed")).to_have_text(
        [f"{each} (wrong)" for each in ("there", "<b>x</b>", "=1+1", "there", "february", "theyre")]
    )
    expect(teacher.get_by_text("saw the words").locator("visible=true")).to_have_count(1)
    expect(teacher.get_by_text("pupils’ own claim")).to_be_visible()
    expect(teacher.locator(".troubles li").first).to_contain_text("there ×2")
    text = downloaded(teacher, control(teacher, "export-csv")).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["pupil", "right", "out of", *WEEK, "saw the words"],
        [MARKUP, "2", "5", *TRIES[MARKUP][:4], "'=1+1", "no"],
        ["'=Ana+1", "3", "5", *TRIES["=Ana+1"], "no"],
        ["Zoë", "4", "5", *TRIES["Zoë"], "yes"],
    ]
    control(teacher, "make-list").click()
    expect(teacher.locator("h1")).to_contain_text("Most missed")


def test_a_word_is_dictated_with_its_sentence_and_misses_are_practised_after_a_reload(visit, words):
    entries = (ListWord("from", example="A card from Gran."), ListWord("their"))
    route = f"/lists/test?list={link_code(WordList('Week 1', entries), words)}"
    page = visit(route, init_script=VOICE)
    control(page, "start").click()
    expect(field(page)).to_be_focused()
    assert (said(page), part(page, "clue").text_content()) == (
        ["from", entries[0].example, "from"],
        "",
    )
    page.clock.run_for(1000)
    page.keyboard.type("form\n\n")
    restart(page)
    expect(part(page, "clue")).to_contain_text("Belonging to")
    go(page, route)
    page.get_by_text("Carry on from word 2").click()
    field(page).fill("their")
    page.clock.run_for(1000)
    control(page, "submit").click()
    control(page, "practise").click()
    for typed, verdict in {"frum": "Not quite", "from": "Right"}.items():
        field(page).fill(typed)
        control(page, "submit").click()
        expect(part(page, "grade")).to_have_text(verdict)
        go_on(page, by_touch=False)
    page.get_by_text("Back to my test").click()
    expect(part(page, "typed")).to_have_text(["form", "their"])
    go(page, route)
    page.get_by_text("Hand in the last test").click()
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(part(page, "written")).to_have_count(0)


def test_a_damaged_or_oversized_hand_in_is_named_and_no_link_stores_anything(visit, words):
    code = hand_ins.write(HandIn("Week 1", (("from", "form"),), "Ana", 1))
    shared = link_code(WordList("Week 1", (ListWord("from"),)), words)
    page = visit(f"/lists/results?in={code}")
    expect(part(page, "about")).to_have_text("0 of 1 right in “Week 1”")
    go(page, f"/study?list={shared}", "study")
    go(page, f"/lists/test?list={shared}&practice", "test")
    for broken, cause in {code[:-8]: "cut short", "A" * 20_000: "too long"}.items():
        go(page, f"/lists/results?in={broken}", "home")
        expect(notice(page)).to_contain_text(cause)
    go(page, "/lists/results")
    page.locator("textarea").fill(f"{hand_ins.ROUTE}{code[:-8]}")
    control(page, "add").click()
    expect(part(page, "complaint")).to_contain_text("Link 1 was left out. This link is damaged.")
    assert stored_keys(page) == []
