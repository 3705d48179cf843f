"""Finished games, tonight's tally and high scores."""
