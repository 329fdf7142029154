"""Portraits, backdrops and signs. Python names them, so none is fetched before it is ready."""

from collections.abc import Sequence

from game.browser import dom, host
from game.browser.dom import Element
from game.forge.rules.relics import RELICS
from game.forge.screens.drop_ins import drop_ins
from game.ui.screen import Screen


def hang_portrait(screen: Screen, picture: Element, sitter: str) -> None:
    _hang(screen, picture, *_portrait_files(sitter))


def portrait_url(sitter: str) -> str:
    return host.url_of(drop_ins().get(*_portrait_files(sitter)))


def _portrait_files(sitter: str) -> tuple[str, str]:
    drop_in = "hero_portrait" if sitter == "hero" else f"enemy_{sitter}"
    return drop_in, f"art/forge/portraits/{sitter}.svg"


def hang_backdrop(screen: Screen, sitter: str) -> None:
    drop_in = "bg_main_menu" if sitter == "hero" else "bg_archives_ambient"
    _hang(screen, screen.root.part("backdrop"), drop_in, f"art/forge/halls/{sitter}.svg")


def _hang(screen: Screen, picture: Element, drop_in: str, built_in: str) -> None:
    url = host.url_of(drop_ins().get(drop_in, built_in))

    async def fall_back_if_broken() -> None:
        # Decoding also fails when another picture has been hung in the meantime.
        if not await picture.decodes() and picture.attribute("src") == url:
            drop_ins().pop(drop_in, None)
            _hang(screen, picture, drop_in, built_in)

    if picture.attribute("src") != url:
        picture.set_attribute("src", url)
        picture.set_class("drop-in", drop_in in drop_ins())
        if drop_in in drop_ins():
            screen.spawn(fall_back_if_broken())


def sign(name: str) -> Element:
    icon = dom.create("i", "wf-sign")
    icon.set_attribute("data-sign", name)
    return icon


def relic_cards(template: str, relics: Sequence[str]) -> list[Element]:
    cards = [dom.clone(template) for _ in relics]
    for card, relic in zip(cards, relics, strict=True):
        card.find(".wf-sign").set_attribute("data-sign", relic)
        card.fill(name=RELICS[relic].name, text=RELICS[relic].text)
    return cards
