"""A word as tiles: placing them in a row, jumbling them, and dragging across them."""
