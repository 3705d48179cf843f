"""The rules of the games: pure functions over frozen values, with no text for players."""
