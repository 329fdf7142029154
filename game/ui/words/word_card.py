"""The word card shows what a word means, and how it is used and said, alike on every screen.

A card goes under the screen's own heading for the word. It loads what it needs by itself.
"""

from enum import StrEnum

from game.browser import dom, speech
from game.browser.dom import Element
from game.core.words.definitions import Sense
from game.ui.screen import Screen
from game.ui.services.meanings import NONE_KNOWN, NOT_LOADED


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
) -> None:
    """`own` is the meaning under which the player met the word, and comes before ours."""
    if _BUTTONS not in screen.helpers:
        screen.helpers.append(_BUTTONS)
    card = _Card(word, showing)
    first = Sense("", own) if isinstance(own, str) else own
    if first.definition:
        card.draw_first(first)
    place.set_children(card.root)
    screen.spawn(card.complete(screen, first, if_unknown))


class _Card:
    def __init__(self, word: str, showing: Showing) -> None:
        self._word, self._showing = word, showing
        self.root = dom.clone("word-card")
        self.root.set_attribute("data-showing", showing.value)
        speaker = self.root.control("speak")
        speaker.value = word
        speaker.set_attribute("aria-label", f"Speak {word}")
        speaker.show(speech.is_supported())
        self.root.control("unfold").set_attribute("aria-label", f"More about {word}")

    def draw_first(self, sense: Sense) -> None:
        self.root.fill(pos=sense.pos, meaning=sense.definition, example=sense.example)

    async def complete(self, screen: Screen, first: Sense, if_unknown: str) -> None:
        meanings = screen.app.meanings
        try:
            # A card with room for one meaning gives the one under which the games deal the word.
            if not first.definition and self._showing is not Showing.EVERYTHING:
                self.draw_first(first := await meanings.pack_sense(self._word) or first)
            senses = await meanings.senses(self._word)
        except OSError:
            self.root.fill(meaning=first.definition or NOT_LOADED)
        else:
            self._draw(first, senses, if_unknown)
        self.root.set_attribute("aria-busy", None)

    def _draw(self, first: Sense, senses: tuple[Sense, ...], if_unknown: str) -> None:
        # Any meaning starts with "", and one that was cut to fit a saved game starts its whole.
        same = next((each for each in senses if each.definition.startswith(first.definition)), None)
        if same:
            first = same._replace(example=first.example or same.example)
        elif len(ways := {each.ipa for each in senses}) == 1:
            first = first._replace(ipa=ways.pop())
        others = [each for each in senses if each is not same]
        self.draw_first(first._replace(definition=first.definition or if_unknown))
        self.root.fill(ipa=f"/{first.ipa}/")
        self.root.part("pronunciation").show(bool(first.ipa))
        self.root.part("others").set_children(*(_line(each, first.ipa) for each in others))
        hides_example = self._showing is Showing.MEANING and first.example
        is_folded = self._showing is not Showing.EVERYTHING
        self.root.control("unfold").show(is_folded and bool(others or hides_example))


def _line(sense: Sense, usual_ipa: str) -> Element:
    ipa = f"/{sense.ipa}/" if sense.ipa not in ("", usual_ipa) else ""
    return dom.clone(
        "word-card-sense", role=sense.pos, said=ipa, sense=sense.definition, usage=sense.example
    )


class _Buttons:
    def do_speak(self, control: Element) -> None:
        speech.say(control.value)

    def do_unfold(self, control: Element) -> None:
        is_open = control.attribute("aria-expanded") == "true"
        control.set_attribute("aria-expanded", "false" if is_open else "true")


_BUTTONS = _Buttons()
