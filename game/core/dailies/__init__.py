"""Daily puzzles: how days are counted, and which a player has begun and finished."""

from game.core.dailies.log import Attempt

__all__ = ["Attempt"]
