"""What a player keeps, and how it leaves the device: the store, exports and links."""
