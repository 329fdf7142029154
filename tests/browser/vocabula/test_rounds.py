"""Whole rounds, from the choices to the results."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.core.learning.lexicon import bucket_for
from game.core.lists.wordlists import ListWord, WordList, link_code
from tests.browser.harness import restart
from tests.browser.player import (
    control,
    downloaded,
    expect_screen,
    go,
    lexicon_words,
    part,
    saved,
    stat,
    stored,
)
from tests.browser.vocabula.helpers import (
    answer,
    by_drag,
    by_keys,
    by_taps,
    resumed,
    saved_round,
    solve,
    win,
)

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => {
  window.shared = [text, ...files.map((file) => [file.name, file.type, file.size])];
};
"""


def perfect_score(solved):
    combos = [1, 1.2, 1.5, *[2] * len(solved)]
    return sum(round((240 + 20 * len(word)) * combos[at]) for at, word in enumerate(solved))


def record(page, word):
    return saved(page, bucket_for(word).name)[word]


@pytest.mark.parametrize("spell", [by_keys, by_taps, by_drag], ids=["keys", "taps", "drag"])
def test_free_play_and_the_daily(visit, words, spell):
    page, learned = visit("/", size=(360, 640), touch=spell is not by_keys), set()
    for route, count in ("/vocabula", 10), ("/vocabula/daily", 5):
        go(page, route, "vocabula-start")
        page.keyboard.press("Enter") if spell is by_keys else control(page, "start").tap()
        solved = win(page, count, spell)
        learned |= set(solved)
        expect_screen(page, "vocabula-results")
        assert (stat(page, "score"), stat(page, "best-combo")) == (perfect_score(solved), 2)
        meanings = [words.pack.get(word).definition for word in solved]
        expect(part(page, "meaning")).to_have_text(meanings)
    assert solved == list(words.schedule.vocabula(25))
    assert (stat(page, "day-streak"), lexicon_words(page)) == (1, learned)


def test_choices_are_counted_remembered_and_dealt(visit, words):
    page, matches = visit("/vocabula"), '[data-stat="matches"]'
    expect(page.locator(".first-run li")).to_have_count(3)
    assert stat(page, "matches") == len(words.pack.entries)
    page.check('[name="length"][value="5"]')
    page.check('[name="rarity"][value="common"]')
    page.select_option('[name="listed"]', "animals")
    page.fill('[name="count"]', "5")
    fitting = {
        entry.word
        for entry in words.pack.entries
        if len(entry.word) == 5 and entry.rarity == "common" and "animals" in entry.topics
    }
    restart(page)
    expect(page.locator(matches)).to_have_text(f"{len(fitting)} words match.")
    control(page, "start").click()
    first = set(win(page, 5))
    control(page, "again").click()
    second = set(win(page, 5))
    assert first.isdisjoint(second)
    assert first | second <= fitting

    page.get_by_role("button", name="Choose words").click()
    expect(page.locator(".first-run")).to_be_hidden()
    page.select_option('[name="listed"]', "birds")
    page.fill('[name="count"]', "20")
    expect(page.locator(matches)).to_contain_text("so we will loosen the")
    page.get_by_role("link", name="Lexicon").click()
    word = min(first)
    expect(page.locator(f'[data-word="{word}"]')).to_contain_text(words.pack.get(word).definition)


def test_a_warm_up_of_three_due_words_counts_as_their_review(visit, words):
    due = ["otter", "quixotic", "lemon", "walnut"]
    lexicon = {}
    for learned, word in enumerate(due):
        lexicon.setdefault(bucket_for(word).name, {})[word] = [learned, ["forge"], 1, True]
    page = visit("/vocabula", storage=stored(**lexicon))
    page.get_by_label("Warm up with 3 due words").check()
    page.check('[name="length"][value="9"]')
    control(page, "start").click()
    expect(part(page, "definition")).to_have_text(words.pack.get("otter").definition)
    assert win(page, 2) == due[:2]
    control(page, "skip").click()
    page.keyboard.press("Enter")
    assert (stat(page, "word"), stat(page, "score"), len(answer(page))) == (1, 0, 9)
    expect(part(page, "of")).to_have_text("10")

    go(page, "/", "home")
    expect(page.locator('[data-stat="due"]')).to_have_text("1 due")
    waits = [record(page, word)[-1][1] for word in ("otter", "lemon")]
    assert waits[0] > 86_400 > waits[1]


def test_a_list_is_played_from_its_link_or_from_this_device_and_markup_stays_text(visit, words):
    listed = WordList(
        "<i>Week 1</i>", (ListWord("zorp", "<b>A zorp sound</b>"), ListWord("tadpoles"))
    )
    lists = stored(lists={"one": json.loads(json.dumps(listed))})
    page = visit(f"/vocabula/list?list={link_code(listed, words)}", storage=lists)
    expect(page.locator("h2")).to_have_text("<i>Week 1</i>")
    control(page, "start").click()
    expect_screen(page, "vocabula-play")
    meanings = {}
    for _ in listed.words:
        expect(part(page, "definition")).to_be_visible()  # A list's meaning is the free prompt.
        if answer(page) == "zorp":
            expect(control(page, "clue")).to_be_hidden()
            expect(part(page, "definition")).to_have_text("<b>A ____ sound</b>")
        word = solve(page)
        meanings[word] = part(page, "meaning").text_content()
        page.keyboard.press("Enter")
    # The list is on this device too, so its meaning stays with it and is not copied.
    assert (meanings["zorp"], record(page, "zorp")[5]) == ("<b>A zorp sound</b>", "")
    assert meanings["tadpoles"].startswith("Plural of tadpole")

    go(page, "/vocabula/list?id=one", "vocabula-start")
    control(page, "start").click()
    expect_screen(page, "vocabula-play")
    assert {word for word, *_ in saved_round(page)["deal"]["words"]} == {"zorp", "tadpoles"}
    for route, cause in ("list?id=two", "not on this device"), ("challenge?c=abc", "damaged"):
        go(page, f"/vocabula/{route}", "home")
        expect(page.locator("#notices")).to_contain_text(cause)


def test_the_results_give_the_time_and_share_a_picture_card(visit):
    page = resumed(visit, "frog", "otter", init_script=SHARE_SHEET)
    page.clock.fast_forward(65_000)
    win(page, 2)
    expect(page.locator('[data-stat="time"]')).to_have_text("1:05")
    control(page, "share").click()
    text, file = page.evaluate("shared")
    assert "✅✅" in text
    assert "frog" not in text.lower()

    control(page, "picture").click()
    png = downloaded(page, control(page, "save-picture"))
    assert file == ["vocabula.png", "image/png", len(png)]
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    stars = [picture.getpixel((x, 752)) for x in (465, 540, 615)]
    assert (picture.size, stars[0], stars[2]) == ((1080, 1080), (255, 226, 138), (255, 226, 138))
    assert stars[1] != stars[0]
