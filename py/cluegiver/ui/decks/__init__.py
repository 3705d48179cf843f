"""The screens for own decks. They ship in the second bundle."""
