"""Plays a sound by name: the host's file if there is one that decodes, or else the built-in."""

from collections.abc import Callable
from functools import cache

from game.browser import audio, bridge, clock, music, window
from game.browser.recordings import Loop, Recording
from game.core.play.music import Piece, arranged
from game.forge.screens.parts.cues import CUES, MUSIC
from game.forge.screens.parts.drop_ins import drop_ins
from game.ui.app import App


class Sounds:
    def __init__(self, app: App) -> None:
        self._app = app
        self._recordings: dict[str, Recording] = {}
        self._wanted: Piece | None = None
        self._rendered: tuple[Piece, Recording] | None = None
        self._is_rendering = False
        self._loop: Loop | None = None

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

    def want_music(self, piece: Piece | None) -> None:
        """Stopping waits a moment, so that the music carries on from one screen to the next."""
        self._wanted = piece
        if piece:
            self.tune_music()
        elif self._loop:
            clock.after(0, self.tune_music)

    def tune_music(self) -> None:
        settings, piece = self._app.settings, self._wanted
        is_heard = piece and settings.sound and settings.music_volume and not window.is_hidden()
        if not (piece and is_heard and audio.is_supported()):
            self._stop_music()
        elif recording := self._recording_of(piece):
            self._loop = self._loop or Loop(recording)
            self._loop.fade_to(settings.music_volume / 100)
        elif MUSIC in drop_ins():
            bridge.spawn(self._load(MUSIC, then=self.tune_music))
        elif not self._is_rendering:
            self._is_rendering = True
            audio.context()  # It can wake only now, while the tap is being handled.
            bridge.spawn(self._render(piece))

    def _recording_of(self, piece: Piece) -> Recording | None:
        if self._rendered and self._rendered[0] == piece:
            return self._rendered[1]
        return self._recordings.get(MUSIC)

    async def _render(self, piece: Piece) -> None:
        """The last piece plays on until this one is ready. Each is megabytes, so one is kept."""
        try:
            self._rendered = (piece, await music.rendered(arranged(piece)))
        finally:
            self._is_rendering = False
        self._stop_music()
        self.tune_music()

    def _stop_music(self) -> None:
        if self._loop:
            self._loop.stop()
        self._loop = None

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
