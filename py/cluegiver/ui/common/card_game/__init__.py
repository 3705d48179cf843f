"""The screens of a game that is made of turns of cards."""
