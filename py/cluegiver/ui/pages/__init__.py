"""The screens outside the games: home, history and settings."""
