"""The screens of Midnight Taboo."""
