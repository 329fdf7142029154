"""Plays eight days of everything in a browser, and keeps what was stored, exported and shared.

Run `python -m tests.saves.record` once for each new format, with the code of its release.
"""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from game.core.rng import Rng
from game.core.saves import codec
from game.core.saves.backup import FORMAT
from game.forge.rules.board.dealer import dealer_for
from game.study.rules.sitting import Sitting
from tests.browser.forge import helpers as forge
from tests.browser.forge.hands import make_by_keyboard
from tests.browser.harness import visiting
from tests.browser.learning.helpers import save_list
from tests.browser.player import HEAR_SHARING, control, downloaded, expect_screen, go, saved_game
from tests.browser.scramble import helpers as scramble
from tests.browser.study import helpers as study
from tests.browser.vocabula import helpers as vocabula
from tests.browser.vocabula.journey_helpers import typed
from tests.saves import playing_on, views
from tests.saves.fingerprints import daily_fingerprint
from tests.saves.released import folder_of
from tests.vocabula.journey_player import bonus_words, book
from tools.balance import bots, expedition
from tools.words.data import load_words

DAY_MS = 24 * 3600_000
WEEK_3 = """harbour - a sheltered place for ships
quill - a pen made from a feather
voyage - a long journey by sea
February - the second month
they're - short for they are
café - a small place that serves coffee
carry out - realizar
lantern - a lamp with a handle"""
PUPILS = {
    "Ana": "harbour|quill|voyage|February|they're|café|carry out|lantern",
    "Zoë": "harbor|quill|voyage|Febuary|their|cafe|carry out|lantern",
    "=Li <b>": "harbour|kwill|voyidge|february|they’re|café|carryout|lanten",
}
WRITTEN = {"february": "February", "cafe": "café"}
LINKS = {}


def note_link(page, kind, action="challenge"):
    page.evaluate("window.shared = null")
    control(page, action).click()
    LINKS[kind] = page.wait_for_function("window.shared").json_value().rpartition("#")[2]


def start(page, route=None, **choices):
    if route:
        go(page, route)
    scramble.pick(page, **choices)
    control(page, "start").click()
    expect(page.locator('[data-screen$="-start"]')).to_have_count(0)


def is_on(page, screen):
    return page.locator(f'[data-screen="{screen}"]').count() > 0


def finish_scramble(page):
    """The first word takes a hint, and the second is missed."""
    control(page, "hint").click()
    scramble.win(page, 1)
    if control(page, "skip").is_visible():
        control(page, "skip").click()
    else:
        page.clock.run_for(30_000)
    page.clock.run_for(2000)
    while is_on(page, "scramble-play"):
        scramble.win(page, 1)


def finish_vocabula(page):
    page.clock.run_for(9000)
    control(page, "skip").click()
    control(page, "next").click()
    while is_on(page, "vocabula-play"):
        vocabula.win(page, 1)


def play_run(page, moves):
    """An expert makes at most so many moves. Says whether the run is over."""
    run, rng = forge.saved_run(page), Rng(1)
    dealer = dealer_for(run.setup, load_words())
    for _ in range(moves):
        if run.setup.rulebook == 1:
            make_by_keyboard(page, run, bots.next_move(bots.expert, run, dealer, rng))
        else:
            make_by_keyboard(page, run, expedition.EXPERT.next_move(run, dealer, rng))
        if is_on(page, "forge-end"):
            return True
        run = forge.saved_run(page)
    return False


def lose_run(page, moves):
    if not play_run(page, moves):
        while forge.saved_run(page).phase != "battle":
            play_run(page, 1)
        forge.end_turns_until_fallen(page)


def answer_questions(page, game, most=200):
    """Every fifth question is skipped."""
    expect(study.question(page)).to_be_visible()
    for number in range(1, most + 1):
        if not study.question(page).count():
            return
        sitting = codec.decode(Sitting, saved_game(page, game))
        page.clock.run_for(number % 4 * 2000)
        if sitting.kind == "meet":
            pass
        elif number % 5 == 0:
            page.locator('[data-action="skip"]:visible').click()
        elif sitting.course == "deck=exam":
            study.answer(page, by_touch=False)
        else:
            written = WRITTEN.get(sitting.word, sitting.word)
            page.keyboard.type(sitting.word if sitting.tiles else f"{written}\n")
        study.go_on(page, by_touch=False)


def take_test(page, answers):
    for number, answer in enumerate(answers, start=1):
        expect(page.locator('[data-stat="word"]')).to_have_attribute("data-value", str(number))
        page.clock.run_for(1000)
        study.field(page).fill(answer)
        page.keyboard.press("Enter")
    page.clock.run_for(1000)


def make_list(page, name, text):
    """Gives the query that names the list."""
    go(page, "/lists")
    page.locator('[name="name"]').fill(name)
    save_list(page, text)
    return page.url.partition("?")[2]


def play_journey(page, number, words=None):
    sheet = book().page(number)
    go(page, f"/vocabula/journey?page={number}", "vocabula-crossword")
    typed(page, *bonus_words(sheet, load_words())[: number % 3])
    if number % 4 == 1:
        control(page, "hint").click()
    typed(page, *sheet.words[:words])


def play_a_day(page, day):
    start(page, "/scramble/daily")
    finish_scramble(page)
    note_link(page, "scramble daily", "share")
    note_link(page, "scramble daily challenge")
    start(page, "/vocabula/daily")
    finish_vocabula(page)
    note_link(page, "vocabula daily", "share")
    note_link(page, "vocabula daily challenge")
    start(page, "/forge/daily")
    lose_run(page, 1000 if day == 0 else 8)  # The first is the last Classic daily.
    note_link(page, "forge daily", "share")
    note_link(page, "classic" if day == 0 else "expedition daily challenge")
    go(page, "/daily")
    note_link(page, "daily hub", "share")

    category = ("animals", "food", "countries", "technology")[day % 4]
    start(page, "/scramble", category=category, difficulty=("easy", "medium", "hard")[day % 3])
    finish_scramble(page)
    note_link(page, "scramble")
    start(page, "/vocabula", rarity=("rare", "uncommon")[day % 2])
    finish_vocabula(page)
    note_link(page, "vocabula")
    for number in (2 * day + 1, 2 * day + 2):
        play_journey(page, number)
    start(page, "/study?deck=exam")
    answer_questions(page, "study")
    if day % 2:
        start(page, "/review")
        answer_questions(page, "review")


def teach_a_class(page, week):
    go(page, f"/lists/view?{week}")
    note_link(page, "list", "share")
    go(page, f"/lists/test?{week}")
    note_link(page, "spelling test", "share")
    scramble.pick(page, purpose="practice")
    note_link(page, "spelling practice", "share")
    for pupil, answers in PUPILS.items():
        start(page, LINKS["spelling test"])
        take_test(page, answers.split("|"))
        page.get_by_label("Your name").fill(pupil)
        note_link(page, f"hand-in of {pupil}", "share")
    go(page, f"/lists/results?{week}")
    page.locator("textarea").fill(" ".join(f"#{LINKS[f'hand-in of {it}']}" for it in PUPILS))
    control(page, "add").click()
    start(page, LINKS["spelling practice"])
    answer_questions(page, "spelling")


def play_lists(page, week):
    for game, finish in {"scramble": finish_scramble, "vocabula": finish_vocabula}.items():
        start(page, f"/{game}/list?{week}")
        finish(page)
        note_link(page, f"{game} list challenge")
        LINKS[f"{game} list"] = LINKS["list"].replace("/lists/view", f"/{game}/list")
    LINKS["worksheet"] = LINKS["list"].replace("/view", "/worksheet")
    LINKS["study list"] = LINKS["list"].replace("/lists/view", "/study")
    start(page, f"/study?{week}")
    answer_questions(page, "study")


def play_the_rest(page):
    start(page, "/scramble", mode="speed")
    for _ in range(6):
        page.keyboard.type(scramble.answer(page))
        page.clock.run_for(1500)
    page.clock.run_for(60_000)
    note_link(page, "scramble speed")
    start(page, "/forge", mode="classic", difficulty="loremaster")
    lose_run(page, 12)
    note_link(page, "classic lost")
    start(page, "/forge", mode="expedition", difficulty="apprentice")
    lose_run(page, 1000)
    note_link(page, "expedition")
    start(page, LINKS["vocabula daily challenge"])
    finish_vocabula(page)
    start(page, "/scramble/daily?day=2026-12-20")
    finish_scramble(page)
    note_link(page, "past daily", "share")
    go(page, "/vocabula/journey?page=3", "vocabula-crossword")
    note_link(page, "journey page", "share")


def leave_games_under_way(page, long_list):
    for route in ("/daily", "", f"/list?{long_list}"):
        start(page, f"/scramble{route}", **({} if route else {"mode": "normal"}))
        scramble.win(page, 2)
        control(page, "hint").click()
        start(page, f"/vocabula{route}")
        vocabula.win(page, 2)
        page.keyboard.type(vocabula.answer(page)[:2])
    start(page, LINKS["scramble"])
    scramble.win(page, 1)
    start(page, LINKS["vocabula"])
    vocabula.solve(page)
    runs = {"/forge/daily": 5, "/forge": 45, LINKS["classic"]: 20, LINKS["expedition"]: 14}
    for route, moves in runs.items():
        start(page, route)
        play_run(page, moves)
    for number in (17, 300):
        play_journey(page, number, words=2)
    sittings = {"/study?deck=exam": "study", f"/study?{long_list}": "study", "/review": "review"}
    for route, game in (sittings | {LINKS["spelling practice"]: "spelling"}).items():
        start(page, route)
        answer_questions(page, game, most=3)
    start(page, LINKS["spelling test"])
    take_test(page, ["harber", "quill"])


def leave_odds_and_ends(page, week):
    go(page, f"/lists/view?{week}")
    page.get_by_role("link", name="Edit").click()
    page.locator('[name="words"]').fill(f"{WEEK_3}\nancho")
    go(page, "/lists")
    page.locator('[name="words"]').fill("anchor, gal")
    go(page, "/lexicon")
    control(page, "star").first.click()
    go(page, "/settings")
    page.get_by_label("Look up typed topics").uncheck()
    scramble.pick(page, theme="dark")


def play(page):
    week = make_list(page, "Week 3 · café", WEEK_3)
    entries = load_words().pack.entries[::5][:600]
    long_list = make_list(page, "Six hundred", "\n".join(entry.word for entry in entries))
    teach_a_class(page, week)
    play_lists(page, week)
    for day in range(7):
        play_a_day(page, day)
        go(page, "/")
        page.clock.fast_forward(DAY_MS)
    page.clock.fast_forward(DAY_MS)  # A link to yesterday's daily could still be that daily.
    play_the_rest(page)
    leave_games_under_way(page, long_list)
    leave_odds_and_ends(page, week)
    expect_screen(page, "settings")


def write(name, entries):
    """Each entry gets one line."""
    lines = (f"{json.dumps(str(key))}: {json.dumps(value)}" for key, value in entries.items())
    (folder_of(FORMAT) / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def record_save(visit):
    page = visit("/", init_script=HEAR_SHARING, reduced_motion=True)
    play(page)
    folder_of(FORMAT).mkdir()
    (folder_of(FORMAT) / "export.json").write_bytes(downloaded(page, control(page, "export")))
    write("links.json", LINKS)
    write("storage.json", dict(sorted(page.evaluate("({ ...localStorage })").items())))
    return datetime.fromtimestamp(page.evaluate("Date.now()") // 1000, UTC)


def record_results(visit, moment):
    words = load_words()
    write("views.json", views.record(visit, FORMAT, moment))
    write("games.json", playing_on.record(words, FORMAT))
    write("dailies.json", {day: daily_fingerprint(day, words) for day in range(26, 63)})


if __name__ == "__main__":
    with visiting() as visit:
        record_results(visit, record_save(visit))
