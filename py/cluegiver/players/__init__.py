"""Who is playing: the roster and saved groups."""
