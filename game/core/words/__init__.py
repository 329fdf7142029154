"""The words that ship with the site: the dictionary, the pack, meanings and the daily schedule."""

from game.core.words.data import Words

__all__ = ["Words"]
