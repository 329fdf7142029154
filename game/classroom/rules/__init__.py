"""These rules set a test, carry its results to the teacher and mark them, with no browser."""
