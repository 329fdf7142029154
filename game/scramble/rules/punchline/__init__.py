"""The punchline: a riddle that ends a round, whose answer is spelled from its words' letters."""
