"""The page: it turns input into moves, and draws what the rules return."""
