"""Reads a word list as people really write one. Start at `reading.py`."""
