"""This package, alone, sees JavaScript. It puts the browser behind small typed functions."""
