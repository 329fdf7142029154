"""Typing, on any layout."""

from tests.browser.player import letters_in


def press(page, **event):
    """Sends a key as another layout would, and says whether the game took it."""
    return page.evaluate(
        """(init) => !document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }))""",
        event,
    )


def test_the_letter_typed_is_the_letter_placed(visit, game):
    page = game.resumed(visit, "banana", "zebra")
    page.keyboard.type("aaaa")
    assert letters_in(page, "answer") == "aaa"
    page.keyboard.press("Backspace")
    assert letters_in(page, "answer") == "aa"
    page.keyboard.press("Escape")
    for shortcut in ("ctrlKey", "metaKey", "altKey"):
        assert not press(page, key="a", **{shortcut: True})
    assert letters_in(page, "answer") == ""

    game.win(page, 1)
    assert not press(page, key="Dead", code="BracketLeft")
    for typed in "ZÉBRÀ":
        assert press(page, key=typed, code="KeyQ")
    assert letters_in(page, "answer") == "zebra"
