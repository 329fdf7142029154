"""Every sound passes through here, so muted means silent."""

from game.browser import audio
from game.core.play.cues import Cue
from game.core.saves.settings import SETTINGS
from game.core.saves.store import Store


class Sound:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def volume(self) -> float:
        """Of effects, from 0 to 1."""
        settings = self._store.read(SETTINGS)
        return settings.effects_volume / 100 if settings.sound and audio.is_supported() else 0

    def play(self, cue: Cue) -> None:
        if volume := self.volume:
            audio.play(cue, volume)
