"""Review: what is due, the progress plots, and a sitting on the dial."""
