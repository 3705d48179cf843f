"""A game in progress, and all that is stored between visits."""
