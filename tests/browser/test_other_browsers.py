"""Run by `python dev.py test --all-browsers`."""

import pytest

from inkhoard.server import Server
from tests.browser.harness import BASE
from tests.browser.other_browsers import SeleniumPlayer, firefox, webkit
from tests.browser.player import lexicon_words
from tools.modes import MODES, OTHER_SCREENS, spell_a_word
from tools.site.build import site_files

# WebDriver gives no access to the console.
NOTE_PROBLEMS = """(() => {
  const problems = (window.problems = []);
  console.error = (...parts) => problems.push(parts.join(" "));
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) =>
      problems.push(`${kind}: ${event.message ?? event.reason ?? event.violatedDirective}`));
  }
})()"""


def play_everything(player, *, start, by_taps):
    player.wait_for("ready")
    assert player.evaluate("document.documentElement.dataset.start") == start
    player.evaluate(NOTE_PROBLEMS)
    for name, mode in MODES.items():
        mode.open(player)
        turn = mode.take_turn(player, by_taps)
        if mode.take_turn is spell_a_word:
            assert sorted(turn) in map(sorted, lexicon_words(player)), name
    for route in OTHER_SCREENS:
        player.go(route)
        assert player.look().screen == (route[1:] or "home")
    assert player.evaluate("window.problems") == []


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_turn_in_every_mode_on_a_first_visit_and_then_offline_from_the_snapshot(launch):
    with launch() as browser:
        player = SeleniumPlayer(browser)
        with Server(site_files(), base=BASE).running() as server:
            browser.get(server.url)
            play_everything(player, start="normal", by_taps=False)
            player.wait_for("snapshot-ready")
            server.files = {}  # A connection that is kept alive outlasts the server.
        browser.get("about:blank")
        browser.get(server.url)
        play_everything(player, start="snapshot", by_taps=True)
