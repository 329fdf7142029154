"""Finds the words worth learning in prose: an article, a story or a whole book."""
