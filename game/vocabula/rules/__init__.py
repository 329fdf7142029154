"""The rules of Vocabula. Nothing here knows of a page."""
