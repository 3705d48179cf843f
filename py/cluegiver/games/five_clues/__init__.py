"""Five Clues: the app gives a Taboo card's forbidden words, and the players name its word."""
