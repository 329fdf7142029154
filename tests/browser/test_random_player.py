import os

from tests.browser.player import ROUTES
from tests.browser.wanderer import STEADY, Wanderer

ACTIONS = 2000
SEED = int(os.environ.get("INKHOARD_SEED", "1"))

SCREENS = {
    *ROUTES.values(),
    *(f"{game}-{stage}" for game in ("scramble", "vocabula") for stage in ("play", "results")),
    *("scramble-scores", "forge-battle", "forge-camp", "forge-end"),
}


def test_a_random_player_meets_no_exception_and_no_dead_end(visit):
    context = visit.new_context(size=(360, 640), touch=True)
    context.route(lambda url: not url.startswith(visit.url), lambda route: route.fulfill(json=[]))
    page = visit("/", context=context, init_script=STEADY, allow="^request to another origin")
    wanderer = Wanderer(page, SEED)
    for _ in range(ACTIONS):
        wanderer.act()
        assert not visit.problems, f"after {wanderer.done.total()} actions"
    print(wanderer.done, wanderer.screens)
    assert set(wanderer.screens) >= SCREENS
    assert all(wanderer.done[habit] >= 10 for habit in ("tap", "press", "reload", "back"))
