"""A link is shown as a QR code that fills the screen."""

from game.browser import host
from game.browser.dom import Element
from game.ui.parts import dialog
from game.ui.parts.view import View

QUIET_ZONE = 4  # modules of white around the code, which a reader needs
MOST_BYTES = 2953  # that the largest code holds
TOO_LONG = "This is too long for a QR code. Send the link instead."
NOT_LOADED = "The QR code could not be drawn. Send the link, or try again once you are online."


def show_qr(screen: View, link: str, heading: str, advice: str) -> None:
    sheet = dialog.show(screen, "study-qr")
    sheet.fill(heading=heading, advice=advice if len(link) <= MOST_BYTES else TOO_LONG)
    if len(link) <= MOST_BYTES:
        screen.spawn(_draw(sheet, link))


async def _draw(sheet: Element, link: str) -> None:
    try:
        await host.load_package("segno")
    except OSError:
        sheet.fill(advice=NOT_LOADED)
        return
    import segno.utils

    # A screen is not smudged, so the least error correction gives the largest modules.
    rows = segno.make_qr(link, error="L").matrix
    size, code = len(rows) + 2 * QUIET_ZONE, sheet.part("code")
    code.set_attribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}")
    # segno exports this function, but its stubs leave it out.
    dark_runs = segno.utils.matrix_to_lines(rows, 0, 0)  # type: ignore[attr-defined]
    path = "".join(f"M{x} {y}H{end}v1H{x}z" for (x, y), (end, _) in dark_runs)
    code.find("path").set_attribute("d", path)
    code.show()
