"""Scramble: unscramble words against the clock."""
