"""Guess the colors: the two-player Color Combo, with the app as giver."""
