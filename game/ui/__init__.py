"""What screens share: routing, input, tiles, dialogs, sound and effects."""
