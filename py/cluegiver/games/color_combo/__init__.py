"""Color Combo."""
