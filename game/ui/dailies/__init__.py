"""These are the parts that every daily's screens share."""
