"""What a run is made of: its state, moves and events, and the forms of creatures and relics."""
