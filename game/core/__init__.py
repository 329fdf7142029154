"""What every game stands on. Pure Python: nothing here knows of a page."""
