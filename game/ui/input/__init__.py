"""The browser's events come in here, and are checked before a screen hears them."""
