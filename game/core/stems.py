"""The first release's name for `game.core.words.stems`, kept for programs that use it."""

from game.core.words.stems import BLANK, giveaways, leaks, mask

__all__ = ["BLANK", "giveaways", "leaks", "mask"]
