"""What a player sees and does in any game, through the page contract."""

import json
from time import time
from weakref import WeakKeyDictionary

from playwright.sync_api import expect

from game.core.saves.decoding import wrapped
from game.core.saves.texts import PREFIX
from tools.player import FINISH_ANIMATIONS, PlaywrightPlayer

SIZES = [(360, 640), (640, 360), (1280, 800)]
ROUTES = {
    "/": "home",
    "/scramble": "scramble-start",
    "/vocabula": "vocabula-start",
    "/forge": "forge-start",
    "/scramble/daily": "scramble-start",
    "/vocabula/daily": "vocabula-start",
    "/forge/daily": "forge-start",
    "/vocabula/page": "vocabula-crossword",
    "/daily": "daily",
    "/lexicon": "lexicon",
    "/study": "study",
    "/review": "review",
    "/lists": "lists",
    "/rivals": "rivals",
    "/settings": "settings",
}

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""

HEAR_SHARING = "navigator.share = async ({ text }) => { window.shared = text; }"

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""

CENTRE = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

_fingers = WeakKeyDictionary()  # by page


def stored(**values):
    """Storage for `visit`. Write `__` for the colon in a key."""
    return {
        f"inkhoard:{key.replace('__', ':')}": json.dumps({"v": 1, "data": data})
        for key, data in values.items()
    }


def stored_under(key, value):
    """Storage for `visit` in which a save key holds a value, as the game would write it."""
    return {PREFIX + key.name: wrapped(key, value)}


def storage_in(page):
    return page.evaluate("({ ...localStorage })")


def saved(page, key):
    text = page.evaluate("(key) => localStorage.getItem(key)", f"inkhoard:{key}")
    return text and json.loads(text)["data"]


def saved_game(page, game):
    """The one played last: a game under way, or else a result."""
    *_, state = (saved(page, f"{game}:seats") or saved(page, f"{game}:results")).values()
    return state


def wait_for_riddle(page):
    """A round of Scramble is saved again when its riddle arrives, during the first word."""
    awaited = """localStorage["inkhoard:scramble:seats"]?.includes('"awaits_riddle":true')"""
    page.wait_for_function(f"() => !{awaited}")


def wait_until_alike(writer, other_tab):
    """Each tab is a process with a copy of the storage, and a write reaches it a moment later."""
    deadline = time() + 30
    # Both are read each time, as the other tab's own last write may still be on its way.
    while (written := storage_in(writer)) != (seen := storage_in(other_tab)) and time() < deadline:
        continue
    assert written == seen


def lexicon_words(page):
    texts = storage_in(page)
    buckets = [text for key, text in texts.items() if key.startswith("inkhoard:lexicon:")]
    return {word for text in buckets for word in json.loads(text)["data"]}


def control(page, action):
    return page.locator(f'[data-action="{action}"]')


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def stat(page, name):
    return int(page.locator(f'[data-stat="{name}"]').first.get_attribute("data-value"))


def tiles_in(page, zone):
    return page.locator(f'[data-zone="{zone}"] [data-tile]')


def letters_in(page, zone):
    return tiles_in(page, zone).evaluate_all("(all) => all.map((t) => t.dataset.tile).join('')")


def expect_screen(page, name):
    expect(page.locator("[data-screen]")).to_have_attribute("data-screen", name)


def go(page, route, screen=None):
    PlaywrightPlayer(page).go(route)
    if screen:
        expect_screen(page, screen)


def route_of(link):
    return link.partition("#")[2]


def shared_route(page):
    """Gives the route of the link that was last shared, in a page that has `HEAR_SHARING`."""
    return route_of(page.wait_for_function("window.shared").json_value())


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def boxes(locator):
    return locator.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")


def centre(locator):
    return locator.evaluate(CENTRE)


def touch(page, locator):
    """This is a tap that, unlike Playwright's own, waits for nothing."""
    page.touchscreen.tap(*centre(locator))


def swipe(page, points, began=None):
    """A real finger is at the next point in each frame, and then lifts at speed."""
    if page not in _fingers:
        _fingers[page] = page.context.new_cdp_session(page)
    kinds, began = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"], began or time()
    touches = [*([{"x": x, "y": y}] for x, y in points), []]
    for frame, (kind, at) in enumerate(zip(kinds, touches, strict=True)):
        event = {"type": kind, "touchPoints": at, "timestamp": began + frame / 60}
        _fingers[page].send("Input.dispatchTouchEvent", event)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def overflow(page):
    """How far the page scrolls, sideways and down."""
    return page.evaluate(
        "[document.documentElement.scrollWidth - innerWidth,"
        " document.documentElement.scrollHeight - innerHeight]"
    )


def set_hidden(page, hidden):
    page.evaluate(SET_HIDDEN, hidden)


def let_animations_run(page):
    """They end at once in a test's page, until this is called. A restart undoes it."""
    page.evaluate("document.documentElement.dataset.animated = ''")


def finish_animations(page):
    page.evaluate(f"() => {{ {FINISH_ANIMATIONS} }}")


def animation_of(locator, pseudo=None):
    return locator.evaluate("(e, pseudo) => getComputedStyle(e, pseudo).animationName", pseudo)


def announced(page):
    return " | ".join(page.locator("#announcer p").all_text_contents())


def notice(page):
    return page.locator("#notices")


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def upload(field, data, name="file.json"):
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
