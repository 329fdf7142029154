"""Bots that play whole runs of WordForge through the real rules, to tune its numbers."""
