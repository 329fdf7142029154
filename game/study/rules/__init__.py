"""The one engine of questions, and a class’s results. Pure, like any game’s rules."""
