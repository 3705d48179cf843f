"""Two team clue games on one tablet. Only the `cluegiver` command is public."""
