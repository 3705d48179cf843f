"""The main loop, the list of games and the notices. Only this package knows all the others."""
