"""The battle's screen and its pieces, which the replay and the end of a run use too."""
