"""Speaks to screen readers."""

from game.browser import dom

LINES_KEPT = 4


def announce(text: str) -> None:
    """Each message is a new line, so that the same words twice are spoken twice."""
    log = dom.by_id("announcer")
    log.append(dom.create("p", text=text))
    if stale := log.query(f":nth-last-child({LINES_KEPT + 1})"):
        stale.remove()


def spelled(letters: str) -> str:
    return ", ".join(letters.upper())
