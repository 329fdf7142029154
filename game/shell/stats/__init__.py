"""The statistics screen: each game's dailies, and the lexicon over time."""
