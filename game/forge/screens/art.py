"""Portraits, backdrops and signs. Python names them, so a first visit fetches none early."""

from collections.abc import Iterable

from game.browser import dom, host
from game.browser.dom import Element
from game.forge.rules.catalogue import ALL_CREATURES, as_held
from game.forge.rules.expedition.inks import INKS
from game.forge.rules.expedition.relics import FINDS
from game.forge.rules.gallery import ICONS, LOOKS
from game.forge.rules.state import Hero
from game.forge.screens.drop_ins import drop_ins
from game.ui.screen import Screen


def light(element: Element, sitter: str) -> None:
    element.set_attribute("data-lit-by", sitter)
    element.set_style("--light", LOOKS[sitter].light)


def hang_portrait(screen: Screen, picture: Element, sitter: str) -> None:
    _hang(screen, picture, *_portrait_files(sitter))


def portrait_url(sitter: str) -> str:
    return host.url_of(drop_ins().get(*_portrait_files(sitter)))


def _portrait_files(sitter: str) -> tuple[str, str]:
    drop_in = f"enemy_{sitter}" if sitter in ALL_CREATURES else f"{sitter}_portrait"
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


def draw_icon(sign: Element, icon: str) -> Element:
    """A row's own icon. Placing it from here keeps every row out of the site's stylesheet."""
    sign.set_class("of-row")
    sign.set_style("--sign", ICONS.index(icon))
    sign.set_style("--signs", len(ICONS))
    return sign


def ink_sign(sign: Element, ink: str) -> Element:
    sign.set_style("--tint", INKS[ink].colour)
    return draw_icon(sign, INKS[ink].icon)


def relic_sign(relic: str, hero: Hero) -> Element:
    held = hero.relic(relic)
    sign = draw_icon(dom.create("i", "wf-sign"), held.icon)
    sign.set_attribute("title", f"{held.name}: {held.text}")
    sign.set_attribute("data-name", held.name)
    sign.set_attribute("data-rarity", FINDS[relic].rarity if relic in FINDS else None)
    return sign


def relic_cards(template: str, relics: Iterable[str], hero: Hero | None = None) -> list[Element]:
    """With a hero, each has the numbers that it has in that hero's hands."""
    cards = []
    for index, relic in enumerate(relics):
        card, held = dom.clone(template), hero.relic(relic) if hero else as_held(relic)
        draw_icon(card.find(".wf-sign"), held.icon)
        card.fill(name=held.name + " +" * bool(hero and relic in hero.improved), text=held.text)
        card.set_attribute("value", index if card.matches("button") else None)
        if find := FINDS.get(relic):
            card.set_attribute("data-rarity", find.rarity)
            card.fill(kind=f"{find.rarity} · {find.family}")
        cards.append(card)
    return cards


def ink_cards(template: str, inks: Iterable[str]) -> list[Element]:
    cards = []
    for index, ink in enumerate(inks):
        card = dom.clone(template)
        ink_sign(card.find(".wf-sign"), ink)
        card.fill(name=INKS[ink].name, kind="ink", text=INKS[ink].text)
        card.set_attribute("value", index if card.matches("button") else None)
        cards.append(card)
    return cards
