"""The word card shows what a word means, and how it is used and said, alike on every screen.

A card goes under the screen's own heading for the word. It loads what it needs by itself.
"""

from contextlib import suppress
from enum import StrEnum

from game.browser import dom, speech
from game.browser.dom import Element
from game.core.lists.languages import spoken_in
from game.core.words.definitions import Sense
from game.core.words.languages import LANGUAGES
from game.core.words.word_entry import ShownSense, WordEntry
from game.ui.app import App
from game.ui.parts.voice import speak
from game.ui.screen import Screen
from game.ui.services.meanings import NONE_KNOWN, NOT_LOADED

SPELLING_LABELS = {
    "british": "British spelling:",
    "american": "American spelling:",
    "variant": "Also spelled",
}


class Showing(StrEnum):
    """This much of a card is open at first. The rest is behind its More button."""

    MEANING = "meaning"
    EXAMPLE = "example"  # the first meaning and its example
    EVERYTHING = "everything"


def show_word_card(
    screen: Screen,
    place: Element,
    word: str,
    own: str | Sense = "",
    *,
    showing: Showing = Showing.EVERYTHING,
    if_unknown: str = NONE_KNOWN,
    deck: str = "",
    voice: str = "",  # the tag of the language in which to speak it
) -> None:
    """First comes `own`, the meaning under which the player met the word, or else the deck's."""
    if _BUTTONS not in screen.helpers:
        screen.helpers.append(_BUTTONS)
    card = _Card(word, showing, voice or spoken_in(word, screen.app.store, screen.app.words))
    first = Sense("", own) if isinstance(own, str) else own
    if first.definition:
        card.draw_first(first)
    place.set_children(card.root)
    screen.spawn(card.complete(screen.app, first, deck, if_unknown))


class _Card:
    def __init__(self, word: str, showing: Showing, voice: str) -> None:
        self._word, self._showing = word, showing
        self.root = dom.clone("word-card")
        self.root.set_attribute("data-showing", showing.value)
        speaker = self.root.control("speak")
        speaker.value = word
        speaker.set_attribute("data-voice", voice)
        speaker.set_attribute("aria-label", f"Speak {word}")
        speaker.show(speech.is_supported())
        self.root.control("unfold").set_attribute("aria-label", f"More about {word}")

    def draw_first(self, sense: Sense) -> None:
        self.root.fill(pos=sense.pos, meaning=sense.definition, example=sense.example)

    async def complete(self, app: App, first: Sense, deck: str, if_unknown: str) -> None:
        try:
            if not first.definition:
                self.draw_first(first := await self._first_sense(app, deck) or first)
            entry = await _load_entry(app, self._word)
        except OSError:
            self.root.fill(meaning=first.definition or NOT_LOADED)
        else:
            self._draw(entry, first, if_unknown)
        self.root.set_attribute("aria-busy", None)

    async def _first_sense(self, app: App, deck: str) -> Sense | None:
        """A card with room for one meaning gives the deck's, or the one that the games deal."""
        if deck:
            taught = (await app.meanings.deck_text(deck)).taught
            if found := taught.get(app.words.deck_spelling(self._word)):
                return found.sense
        is_folded = self._showing is not Showing.EVERYTHING
        return await app.meanings.pack_sense(self._word) if is_folded else None

    def _draw(self, entry: WordEntry, met: Sense, if_unknown: str) -> None:
        first, others = entry.led_by(met)
        root, ipa = self.root, first.sense.ipa
        self.draw_first(first.sense._replace(definition=first.sense.definition or if_unknown))
        draw_translation(root.part("translation"), first.translation, entry.language)
        examples = (dom.create("q", text=each) for each in first.more_examples)
        root.part("more-examples").set_children(*examples)
        root.fill(ipa=f"/{ipa}/")
        if other := entry.other_spelling:
            root.fill(spelling=f"{SPELLING_LABELS[other.kind]} {other.word}")
        root.part("pronunciation").show(bool(ipa))
        root.part("others").set_children(*(_line(each, ipa, entry.language) for each in others))
        hides_example = self._showing is Showing.MEANING and first.sense.example
        is_folded = self._showing is not Showing.EVERYTHING
        has_more = others or hides_example or first.more_examples
        root.control("unfold").show(is_folded and bool(has_more))


async def _load_entry(app: App, word: str) -> WordEntry:
    """A card can do without its translations or its American spelling, if they fail to load."""
    meanings, settings = app.meanings, app.settings
    shard, headword = await meanings.find(word)
    entry = WordEntry(shard.full_senses(headword), shard.other_spelling(headword))
    with suppress(OSError):
        translations = (await meanings.translations(settings.language)).get(headword, [])
        entry = entry._replace(language=settings.language, translations=translations)
    if settings.spelling == "american":
        with suppress(OSError):
            respellings = await meanings.american_spellings()
            # A card that is headed COLOUR keeps to that spelling in its sentences.
            entry = entry._replace(respellings=None if headword in respellings else respellings)
    return entry


def _line(shown: ShownSense, usual_ipa: str, language: str) -> Element:
    pos, definition, example, ipa = shown.sense
    said = f"/{ipa}/" if ipa not in ("", usual_ipa) else ""
    line = dom.clone("word-card-sense", role=pos, said=said, sense=definition, usage=example)
    draw_translation(line.part("translated"), shown.translation, language)
    return line


def draw_translation(place: Element, text: str, language: str) -> None:
    if text and language in LANGUAGES:
        place.set_text(text)
        place.set_attribute("lang", language)
        place.set_attribute("dir", LANGUAGES[language].direction)


class _Buttons:
    def do_speak(self, control: Element) -> None:
        speak(control.value, control.attribute("data-voice"))

    def do_unfold(self, control: Element) -> None:
        is_open = control.attribute("aria-expanded") == "true"
        control.set_attribute("aria-expanded", "false" if is_open else "true")


_BUTTONS = _Buttons()
