"""Reads a list as people really have it: bytes, a table of cells, columns with roles, entries."""
