"""Importing a file or pasted text as a deck."""
