"""Fishbowl."""
