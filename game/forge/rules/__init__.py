"""The rules, with no page. `run.play` takes a run and a move, and gives the next run."""
