"""A player's own word lists: keeping them, sending them, and reading them from files."""
