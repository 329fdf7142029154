"""These parts of Settings take a player's data to other devices, by hand or by a linked file."""
