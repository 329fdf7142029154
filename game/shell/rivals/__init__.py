"""The rivals' page, and the two kinds of link that open on it: a reply, and a day's results."""
