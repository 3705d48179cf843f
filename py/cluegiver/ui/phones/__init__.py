"""The page that a turn's link opens on a phone."""
