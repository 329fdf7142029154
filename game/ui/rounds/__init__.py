"""The start, play and results screens of a game, as far as games have them in common."""
