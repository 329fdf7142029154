"""The bestiary and the shelf of relics, which fill as Expeditions meet them."""

from game.browser import dom
from game.browser.dom import Element
from game.forge.rules.expedition.progress import Career
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.model.catalogue import ALL_CREATURES
from game.forge.screens.parts import art
from game.ui.parts import dialog
from game.ui.screen import Screen


def show_bestiary(screen: Screen, career: Career) -> None:
    known = sorted((h.act, name, h.rank) for name, c in ALL_CREATURES.items() if (h := c.haunt))
    rows = [_row(screen, name, act, rank) for act, name, rank in known if name in career.creatures]
    _show(screen, "Bestiary", f"{len(rows)} of {len(known)} creatures met.", rows, len(known))


def show_shelf(screen: Screen, career: Career) -> None:
    rows = art.relic_cards(name for name in FINDS if name in career.relics)
    about = f"{len(rows)} of {len(FINDS)} relics held."
    if locked := FINDS.keys() - career.unlocked:
        about += f" {len(locked)} are still locked."
    _show(screen, "Relics", about, rows, len(FINDS))


def _row(screen: Screen, name: str, act: int, rank: str) -> Element:
    row, creature = dom.clone("forge-creature"), ALL_CREATURES[name]
    art.hang_portrait(screen, row.find("img"), name)
    row.fill(name=creature.name, kind=f"act {act} · {rank}", text=creature.trait.text_on(1))
    return row


def _show(screen: Screen, heading: str, about: str, rows: list[Element], total: int) -> None:
    sheet = dialog.show(screen, "forge-collection", heading=heading, about=about)
    sheet.part("found").set_children(*rows)
    sheet.part("unfound").set_children(*(dom.create("i") for _ in range(total - len(rows))))
