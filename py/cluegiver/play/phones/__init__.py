"""Cards on phones: what a game remembers of it, and the link that a phone opens."""
