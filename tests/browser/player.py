"""What a player sees and does in any game, through the page contract."""

import json

from playwright.sync_api import expect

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


def stored(**values):
    """Storage for `visit`. Write `__` for the colon in a key."""
    return {
        f"inkhoard:{key.replace('__', ':')}": json.dumps({"v": 1, "data": data})
        for key, data in values.items()
    }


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
    has_all = "(texts) => Object.keys(texts).every((key) => localStorage[key] === texts[key])"
    other_tab.wait_for_function(has_all, arg=writer.evaluate("({ ...localStorage })"))


def lexicon_words(page):
    texts = page.evaluate("({ ...localStorage })")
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
