"""Fishbowl in progress, and what it stores."""
