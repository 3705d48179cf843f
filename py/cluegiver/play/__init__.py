"""A game in progress: its log, clock, deals and save."""
