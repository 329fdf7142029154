"""The classroom holds what a teacher needs: the spelling test, a class, and printouts."""
