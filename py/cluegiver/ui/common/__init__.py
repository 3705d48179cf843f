"""What the games' screens share."""
