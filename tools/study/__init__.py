"""These build Study's data, and simulate a learner who measures its days."""
