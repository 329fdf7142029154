"""Reads the files of e-readers and of Anki. `kinds.py` is where to start."""
