"""Choices that hold across the games."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.saves.store import SaveKey

Percent = Annotated[int, range(101)]
Motion = Literal["system", "reduced", "full"]


@dataclass(frozen=True)
class Settings:
    sound: bool = False
    effects_volume: Percent = 80
    music_volume: Percent = 0
    motion: Motion = "system"
    high_contrast: bool = False
    untimed: bool = False
    online_topics: bool = True


def _union(stored: tuple[str, ...], imported: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(stored + imported))


SETTINGS = SaveKey("settings", "settings", Settings, Settings())
TAUGHT: SaveKey[tuple[str, ...]] = SaveKey("taught", "first-run cards", tuple[str, ...], (), _union)
