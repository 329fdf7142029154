"""These show a word with its meaning, and the lexicon that words are kept in."""
