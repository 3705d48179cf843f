"""Color Combo in progress, and what it stores."""
