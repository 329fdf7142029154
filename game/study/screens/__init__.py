"""These screens draw Study, review, the spelling test and the markbook."""
