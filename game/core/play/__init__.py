"""What runs any game: its manifest, the contract of its rules, the runner and saved games."""
