"""What a player knows: the lexicon, and when each of its words comes back."""
