"""A word's entry is all that its card shows, in the player's spelling and language."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.words.definitions import FullSense, Sense
from game.core.words.spellings import OtherSpelling, Respellings, respell


class ShownSense(NamedTuple):
    sense: Sense
    more_examples: Sequence[str] = ()
    translation: str = ""


class WordEntry(NamedTuple):
    senses: Sequence[FullSense]
    other_spelling: OtherSpelling | None = None
    language: str = ""
    translations: Sequence[str] = ()  # of each sense in turn
    respellings: Respellings | None = None

    def led_by(self, met: Sense) -> tuple[ShownSense, list[ShownSense]]:
        """Gives the sense under which the player met the word, and then our other senses."""
        ours = [self._shown(at) for at in range(len(self.senses))]
        start = respell(met.definition, self.respellings)
        # Any meaning starts with "", and one that was cut to fit a saved game starts its whole.
        same = next((each for each in ours if each.sense.definition.startswith(start)), None)
        if same:
            return self._with_example(same, met.example), [it for it in ours if it is not same]
        ways = {each.sense.ipa for each in ours}
        first = met._replace(ipa=ways.pop()) if len(ways) == 1 else met
        # A list's meaning may have borrowed one of our sentences, which is then shown only once.
        if any(each.sense.example == respell(met.example, self.respellings) for each in ours):
            first = first._replace(example="")
        return ShownSense(first), ours

    def _shown(self, at: int) -> ShownSense:
        (pos, definition, _, ipa), examples, _ = self.senses[at]
        example, *more = [respell(each, self.respellings) for each in examples] or [""]
        sense = Sense(pos, respell(definition, self.respellings), example, ipa)
        return ShownSense(sense, more, self.translations[at] if at < len(self.translations) else "")

    def _with_example(self, shown: ShownSense, example: str) -> ShownSense:
        """The example that the player met replaces ours, and may be a list's own text."""
        if respell(example, self.respellings) in ("", shown.sense.example):
            return shown
        return shown._replace(sense=shown.sense._replace(example=example))
