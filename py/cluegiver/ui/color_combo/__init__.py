"""The screens of Color Combo."""
