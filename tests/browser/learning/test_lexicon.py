import csv

from playwright.sync_api import expect

from game.core.learning.lexicon import Record
from tests.browser.forge.helpers import cast_a_word
from tests.browser.learning.helpers import DAY, MARKUP, NOW, record_of, row, rows
from tests.browser.player import (
    control,
    downloaded,
    expect_screen,
    go,
    lexicon_words,
    notice,
    part,
    stat,
)
from tests.browser.scramble import helpers as scramble
from tests.browser.vocabula import helpers as vocabula
from tools.bench.hoard import as_storage, hoard
from tools.words.data import dictionary_meaning

PAGE = 40
FOUR = as_storage(
    {
        "otter": Record(NOW - DAY, ("scramble",), 1),
        "zorblat": Record(NOW - 2 * DAY, ("vocabula",), 0, shaky=True, meaning=f"={MARKUP}"),
        "iceberg": Record(NOW - 3 * DAY, ("forge", "scramble"), 5),
        "euphonious": Record(NOW - 4 * DAY, ("forge",), 2),
    }
)
HEAR_SPEECH = "speechSynthesis.speak = (said) => { window.spoken = said.text }"


def test_a_word_from_each_game_appears_with_its_meaning_and_local_date(visit, words):
    storage = scramble.round_of("otter") | vocabula.round_of("quixotic")
    page = visit("/scramble", storage=storage, now="2026-12-25T00:30", timezone="Pacific/Auckland")
    page.keyboard.press("Enter")
    scramble.type_word(page)
    go(page, "/vocabula", "vocabula-play")
    page.keyboard.press("Enter")
    vocabula.solve(page)
    go(page, "/forge")
    control(page, "start").click()
    expect_screen(page, "forge-battle")
    cast = cast_a_word(page)
    go(page, "/lexicon")

    expect(rows(page)).to_have_count(3)
    for word, game in {"otter": "Scramble", "quixotic": "Vocabula", cast: "WordForge"}.items():
        expect(part(row(page, word), "history")).to_have_text(f"25 Dec 2026 · {game} · once")
        entry = words.pack.get(word)
        meaning = entry.definition if entry else dictionary_meaning(word).text
        expect(part(row(page, word), "meaning")).to_have_text(meaning)


def test_search_sort_and_filters(visit):
    page = visit("/lexicon", storage=FOUR)
    expect(rows(page)).to_have_text(["otter", "zorblat", "iceberg", "euphonious"])
    expect(part(row(page, "iceberg"), "history")).to_have_text(
        "22 Dec 2026 · WordForge, Scramble · 5 times"
    )
    for order, expected in {
        "Rarest": "euphonious zorblat iceberg otter",
        "Due first": "euphonious zorblat iceberg otter",
        "A–Z": "euphonious iceberg otter zorblat",
    }.items():
        page.get_by_label("Sort").select_option(label=order)
        expect(rows(page)).to_have_text(expected.split())
    for text, found in {
        "BERG": "iceberg",
        "pleasant sound": "euphonious",
        "<b>": "zorblat",
    }.items():
        page.get_by_role("searchbox").fill(text)
        expect(rows(page)).to_have_text([found])
    expect(part(page, "meaning")).to_have_text(f"={MARKUP}")

    page.get_by_role("searchbox").fill("")
    page.get_by_label("Game", exact=True).select_option("scramble")
    expect(rows(page)).to_have_text(["iceberg", "otter"])
    page.get_by_label("Topic").select_option("animals")
    expect(part(page, "count")).to_have_text("1 of 4 words")
    page.get_by_label("Starred only").check()
    expect(page.get_by_text("No word matches")).to_be_visible()
    control(page, "show-all").click()
    expect(rows(page)).to_have_count(4)


def test_a_word_is_spoken_starred_and_removed_by_keyboard_and_another_tab_follows(visit):
    page = visit("/lexicon", storage=FOUR, init_script=HEAR_SPEECH)
    other = visit("/lexicon", context=page.context)
    page.get_by_label("Topic").focus()
    for key in ("Tab", "Enter", "Tab", "Space"):
        page.keyboard.press(key)
    assert page.evaluate("spoken") == "otter"
    assert record_of(page, "otter").starred
    for tab in (page, other):
        expect(part(row(tab, "otter"), "due")).to_have_text("Due now")
        expect(part(row(tab, "otter"), "due")).to_be_visible()

    for key in ("Tab", "Enter", "Escape"):
        page.keyboard.press(key)
    assert "otter" in lexicon_words(page)
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(rows(other)).to_have_text(["zorblat", "iceberg", "euphonious"])
    expect(row(page, "zorblat").get_by_label("Remove zorblat")).to_be_focused()


def test_the_exports_hold_every_meaning_and_no_formula(visit):
    page = visit("/lexicon", storage=FOUR)
    control(page, "choose-export").click()
    lines = downloaded(page, control(page, "export-csv")).decode("utf-8-sig").splitlines()
    table = {each["word"]: each for each in csv.DictReader(lines)}
    assert list(table) == ["otter", "zorblat", "iceberg", "euphonious"]
    assert table["zorblat"]["meaning"] == f"'={MARKUP}"
    assert list(table["euphonious"].values())[1:] == [
        *("Having a pleasant sound.", "rare", "", "2026-12-21", "WordForge"),
        *("2", "no", "2026-12-22"),
    ]
    page.get_by_role("searchbox").fill("euph")
    control(page, "choose-export").click()
    expect(part(page, "amount")).to_have_text("1 matching word")
    notes = downloaded(page, control(page, "export-anki")).decode().splitlines()[7:]
    assert notes == ["euphonious\tHaving a pleasant sound.\tinkhoard rare\tinkhoard:euphonious"]


def test_a_large_lexicon_shows_a_page_at_a_time(visit, words):
    records = hoard(2 * PAGE + 5, words, NOW)
    newest = sorted(records, key=lambda word: -records[word].learned)
    page = visit("/lexicon", storage=as_storage(records))
    assert stat(page, "found") == len(records)
    for start in (0, PAGE):
        expect(rows(page)).to_have_text(newest[start : start + PAGE])
        page.get_by_label("Next page").click()
    expect(rows(page)).to_have_text(newest[-5:])
    expect(page.get_by_label("Next page")).to_be_disabled()
    page.get_by_role("searchbox").fill(newest[0])
    expect(rows(page).first).to_have_text(newest[0])


def test_without_the_definitions_words_are_still_found_and_nothing_is_half_exported(visit):
    page = visit("/", storage=FOUR, allow="ERR_FAILED")
    page.route("**/definitions/*", lambda route: route.abort())
    go(page, "/lexicon")
    expect(row(page, "euphonious")).to_contain_text("could not be loaded")
    page.get_by_role("searchbox").fill("euph")
    expect(notice(page)).to_contain_text("only the words are searched")
    expect(rows(page)).to_have_text(["euphonious"])
    control(page, "choose-export").click()
    control(page, "export-csv").click()
    expect(notice(page)).to_contain_text("nothing was exported")
