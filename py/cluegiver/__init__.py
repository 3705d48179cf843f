"""Cluegiver: party clue games on one device. Only the `cluegiver` command is public."""
