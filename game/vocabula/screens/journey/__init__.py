"""Journey's screens: the book being opened, its contents, and one crossword."""
