"""Sending a deck to someone, opening one that was sent, and printing."""
