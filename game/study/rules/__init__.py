"""These are the one engine of questions, and a class’s results. They need no browser."""
