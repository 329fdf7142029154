"""Turns locked word lists and the files in `words/` into the data that the site ships."""
