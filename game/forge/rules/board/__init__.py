"""The board: its tiles, the words on it, and the dealing of letters, gems and hexes."""
