"""The loop, the list of games and the notices: the only room that knows all the others."""
