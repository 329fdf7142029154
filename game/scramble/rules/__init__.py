"""The rules of Scramble. Nothing here knows of a page."""
