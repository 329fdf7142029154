"""Daily puzzles: how days are counted, and which a player has begun and finished."""
