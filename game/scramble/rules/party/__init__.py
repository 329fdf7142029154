"""Round the table: two to six people take turns on one device, each at their own level."""
