"""Journey: a book of small crosswords, each spelled from the letters of one dial."""
