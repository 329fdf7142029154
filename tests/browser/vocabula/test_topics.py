"""Typed topics. Both services are stand-ins: every request to them is answered or held here."""

import re
import time
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser.player import control, expect_screen, go, part
from tests.browser.vocabula.helpers import saved_round, win
from tests.vocabula.replies import article, candidates
from tools.words.data import dictionary_meaning

HOSTS = r"api\.datamuse\.com|api\.dictionaryapi\.dev"
FOUND = ["sorcery", "warlock", "conjurer", "owlet", "sorceress"]  # none is in the pack
NEVER, OFFLINE = object(), object()
UNREACHABLE = "The word service did not answer, so our own words fill this round."
TOO_FEW = "Too few words were found, so our own words fill this round."


@pytest.fixture(scope="module")
def unexplained(words):
    """Words that only a service has a meaning for."""
    fit = (word for word in words.dictionary if len(word) == 7 and not word.endswith("s"))
    bare = (word for word in fit if not (words.pack.get(word) or dictionary_meaning(word)))
    return list(islice((word for word in bare if word not in words.denied), 5))


class Services:
    """A reply is a body, a status, `NEVER` or `OFFLINE`."""

    def __init__(self, visit, **options):
        self.page = visit("/vocabula", allow=HOSTS, **options)
        self.asked, self.aborted = [], []
        self.page.route(re.compile(HOSTS), self._answer)
        self.page.on("requestfailed", lambda request: self.aborted.append(request.url))
        self.page.fill('[name="count"]', "5")

    def ask(self, topic, listed=None, meaning=None):
        self._listed, self._meaning = listed, meaning
        self.asked.clear()
        self.aborted.clear()
        self.page.fill('[name="typed"]', topic)
        self.page.keyboard.press("Enter")

    def wait_for(self, requests, count):
        deadline = time.monotonic() + 15
        while len(requests) < count:
            assert time.monotonic() < deadline, requests
            self.page.evaluate("0")  # lets Playwright deliver its events

    def dealt(self):
        """Each word of the round that has begun, with its meaning if it is not the pack's."""
        expect_screen(self.page, "vocabula-play")
        return {word: meaning for word, meaning, *_ in saved_round(self.page)["deal"]["words"]}

    def play_a_word_and_quit(self):
        assert len(self.dealt()) == 5
        win(self.page, 1)
        expect(part(self.page, "shortfall")).to_be_hidden()
        self.quit()

    def quit(self):
        control(self.page, "pause").dispatch_event("click")
        for action in ("quit", "confirm"):
            control(self.page, action).dispatch_event("click")

    def _answer(self, route):
        url = route.request.url
        self.asked.append(url)
        reply = self._listed if "datamuse" in url else self._meaning
        headers = {"Access-Control-Allow-Origin": "*"}
        if reply is OFFLINE:
            route.abort("internetdisconnected")
        elif isinstance(reply, int):
            route.fulfill(status=reply, body='{"title": "No"}', headers=headers)
        elif reply is not NEVER:
            route.fulfill(body=reply, content_type="application/json", headers=headers)


def test_a_topic_that_we_lack_is_fetched_in_two_steps_and_stays_text(visit, unexplained):
    services = Services(visit)
    page = services.page
    expect(page.get_by_label("Your own topic")).to_have_accessible_description(
        re.compile("is sent to Datamuse")
    )
    unfit = ["magic wand", "Hermione", "<img src=x>", "shit", {"word": "potter", "tags": ["prop"]}]
    markup = "<img src=x onerror=alert(1)> <b>Magic</b>."
    services.ask("Harry & Potter", candidates(*unfit, *unexplained), article("Some shit.", markup))
    assert services.dealt() == dict.fromkeys(unexplained, markup)
    assert "/words?ml=Harry%20%26%20Potter&" in services.asked[0]
    assert {url.split("/entries/en/")[1] for url in services.asked[1:]} == set(unexplained)
    expect(part(page, "shortfall")).to_be_hidden()
    control(page, "definition").click()
    expect(part(page, "definition")).to_have_text(markup)
    win(page, 5)
    expect(part(page, "meaning")).to_have_text([markup] * 5)
    go(page, "/lexicon", "lexicon")
    expect(page.locator(f'[data-word="{unexplained[0]}"]')).to_contain_text(markup)


def test_when_the_first_step_fails_the_pack_fills_the_round_and_one_line_says_so(visit):
    services = Services(visit)
    failures = [404, 429, '[{"word":', "<html>", '{"error": 1}', OFFLINE]
    too_few = ["[]", candidates("magic wand", "Hermione", "shit")]
    for reply in failures + too_few:
        services.ask("Harry Potter", reply)
        said = UNREACHABLE if reply in failures else TOO_FEW
        expect(part(services.page, "shortfall")).to_have_text(said)
        assert len(services.asked) == 1
        services.play_a_word_and_quit()


def test_no_service_is_asked_for_a_meaning_that_we_have(visit, unexplained):
    services = Services(visit)
    services.ask("Harry Potter", candidates(unexplained[0], *FOUND), NEVER)
    dealt = services.dealt()
    assert set(dealt) == set(FOUND)
    assert "owl" in dealt["owlet"]
    assert len(services.asked) == 1
    services.quit()
    services.ask("Harry Potter", candidates(*FOUND[:2], unexplained[0]), 404)
    expect(part(services.page, "shortfall")).to_have_text(TOO_FEW)
    assert list(services.dealt())[:2] == FOUND[:2]
    services.play_a_word_and_quit()


def test_each_step_is_aborted_after_three_seconds_or_when_the_player_leaves(visit, unexplained):
    services = Services(visit)
    page = services.page
    for replies, requests, held in ([NEVER], 1, 1), ([candidates(*unexplained), NEVER], 6, 5):
        services.ask("Harry Potter", *replies)
        services.wait_for(services.asked, requests)
        page.clock.run_for(2999)
        expect(control(page, "start")).to_have_text("Finding words…")
        assert services.aborted == []
        page.clock.run_for(1)
        services.wait_for(services.aborted, held)
        services.play_a_word_and_quit()

    services.ask("Harry Potter", NEVER)
    services.wait_for(services.asked, 1)
    go(page, "/", "home")
    services.wait_for(services.aborted, 1)
    page.clock.run_for(3000)
    expect_screen(page, "home")


def test_nothing_is_sent_for_a_topic_that_the_pack_has_or_with_the_switch_off(visit, words):
    services = Services(visit)
    page = services.page
    services.ask("  Outer SPACE", 404)
    assert all("space" in words.pack.get(word).topics for word in services.dealt())
    assert services.asked == []
    services.quit()

    go(page, "/settings", "settings")
    page.get_by_label("Look up typed topics online").uncheck()
    go(page, "/vocabula", "vocabula-start")
    expect(page.get_by_text("nothing is sent")).to_be_visible()
    services.ask("Harry Potter", 404)
    expect(part(page, "shortfall")).to_contain_text("Online topics are off")
    services.play_a_word_and_quit()
    assert services.asked == []
