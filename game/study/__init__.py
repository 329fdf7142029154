"""Study: decks and own lists taught by spaced repetition, review, and the spelling test."""
