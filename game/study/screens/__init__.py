"""Study’s screens."""
