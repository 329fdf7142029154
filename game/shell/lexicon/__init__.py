"""The lexicon screen: every word that the player has met."""
