"""Rivals: who sent a link, what goes back to them, and the score that is kept with each."""
