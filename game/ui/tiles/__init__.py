"""These draw a word's tiles, as a row or as a dial."""
