"""Lays out, checks and packs the book of Vocabula's Journey, which is kept in `words/journey/`."""
