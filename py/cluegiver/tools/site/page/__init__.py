"""index.html and what it holds or links to: styles, icons and the start-up scripts."""
