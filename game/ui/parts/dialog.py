"""Modal dialogs. One lives inside its screen, so it takes that screen's look and leaves with it.

Pressing any of its buttons closes it, and then does that button's action.
"""

from game.browser import dom
from game.browser.dom import Element
from game.ui.parts.view import View
from game.ui.widgets import buttons, fit_word


def show(screen: View, template: str, /, **parts: str | int) -> Element:
    return _open(screen, dom.clone(template, **parts))


def ask(screen: View, heading: str, text: str, **actions: str) -> Element:
    """Offers each action as a button with its label, after one that cancels."""
    dialog = dom.clone("question", heading=heading, text=text)
    fit_word(dialog.part("heading"))
    dialog.part("actions").append(*buttons(actions, "button primary"))
    return _open(screen, dialog)


def discard(dialog: Element) -> None:
    dialog.close_modal()
    dialog.remove()


def _open(screen: View, dialog: Element) -> Element:
    screen.root.append(dialog)
    dialog.show_modal()
    return dialog
