"""A typed answer is shown beside the right spelling, letter by letter."""

from game.browser import dom
from game.browser.dom import Element
from game.study.rules.marking import Mark, marked


def show_marks(typed: str, answer: str, places: tuple[Element, Element], *, capitals: bool) -> None:
    """Wrong letters are struck out of the first place, and missed ones stand out in the second."""
    mine, right = marked(typed, answer, with_capitals=capitals)
    places[0].set_children(*_runs(mine, "del"))
    places[1].set_children(*_runs(right, "mark" if typed else "span"))


def _runs(marks: list[Mark], tag: str) -> list[Element]:
    return [dom.create("span" if is_right else tag, text=letters) for letters, is_right in marks]
