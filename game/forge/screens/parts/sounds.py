"""Plays a sound by name: the host's file if there is one that decodes, or else the built-in."""

from collections.abc import Callable
from functools import cache

from game.browser import audio, bridge, clock, window
from game.browser.recordings import Loop, Recording
from game.forge.screens.parts.cues import CHOIR, CUES, MUSIC
from game.forge.screens.parts.drop_ins import drop_ins
from game.ui.app import App


class Sounds:
    def __init__(self, app: App) -> None:
        self._app = app
        self._recordings: dict[str, Recording] = {}
        self._music: Loop | None = None
        self._music_is_wanted = False

    def play(self, name: str, delay_ms: int = 0) -> None:
        volume, delay = self._app.sound.volume, delay_ms / 1000
        if not volume:
            return
        if recording := self._recordings.get(name):
            recording.play(volume, delay)
        elif name in drop_ins():
            bridge.spawn(self._load(name, then=lambda: self.play(name, delay_ms)))
        else:
            self._app.sound.play(tuple(v._replace(start=v.start + delay) for v in CUES[name]))

    def want_music(self, is_wanted: bool) -> None:
        """Stopping waits a moment, so that the music carries on from one screen to the next."""
        self._music_is_wanted = is_wanted
        if is_wanted:
            self.tune_music()
        elif self._music:
            clock.after(0, self.tune_music)

    def tune_music(self) -> None:
        settings = self._app.settings
        is_heard = self._music_is_wanted and settings.sound and not window.is_hidden()
        if not (is_heard and settings.music_volume and audio.is_supported()):
            if self._music:
                self._music.stop()
            self._music = None
        elif MUSIC in drop_ins() and MUSIC not in self._recordings:
            bridge.spawn(self._load(MUSIC, then=self.tune_music))
        else:
            self._music = self._music or Loop(self._recordings.get(MUSIC, CHOIR))
            self._music.fade_to(settings.music_volume / 100)

    async def _load(self, name: str, then: Callable[[], None]) -> None:
        if name in drop_ins() and (recording := await Recording.load(drop_ins()[name])):
            self._recordings[name] = recording
        else:
            drop_ins().pop(name, None)
        then()


@cache
def sounds_of(app: App) -> Sounds:
    """There is one player of sounds for the life of the page, as music outlasts a screen."""
    return Sounds(app)
