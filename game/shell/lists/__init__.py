"""Own lists: making one, playing and sharing it, and its worksheet."""
