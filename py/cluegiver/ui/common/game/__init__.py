"""The screens of a game in progress: score bar, hand-over and board."""
