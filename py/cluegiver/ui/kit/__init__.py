"""The building blocks of screens. Nothing here depends on a particular game."""
