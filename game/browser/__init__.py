"""The browser behind small typed functions. Only this package sees JavaScript."""
