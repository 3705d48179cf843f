"""What the games read: decks, word banks and pictures."""
