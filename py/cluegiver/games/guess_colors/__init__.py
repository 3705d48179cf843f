"""Guess the colors: the two-player Color Combo, with the tablet as giver."""
