"""The screens of Journey and of the daily page, which share one crossword."""
