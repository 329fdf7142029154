"""Sharing by the best way there is: the share sheet, the clipboard, or text to select."""

from game.browser import sharing
from game.browser.files import File
from game.ui.parts import dialog, effects
from game.ui.parts.view import View


def share(screen: View, text: str, picture: File | None = None) -> None:
    """Call it straight from a press, with no `await` before it."""
    attempt = sharing.share(text, picture)

    async def follow_up() -> None:
        outcome = await attempt
        if outcome == "copied":
            effects.toast("Copied, ready to paste")
        elif outcome == "unavailable":
            field = dialog.show(screen, "copy-by-hand").find("textarea")
            field.value = text
            field.select_text()

    screen.spawn(follow_up())
