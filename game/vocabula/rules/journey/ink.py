"""Ink is counted in drops. Bonus words earn it, and it buys letters and meanings."""

FIRST_INK = 9
HINT_PRICE = 3  # of a letter or a meaning


def drops_for(bonus_word: str) -> int:
    """Three letters earn a drop, and so does each letter more."""
    return len(bonus_word) - 2
