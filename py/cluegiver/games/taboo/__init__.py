"""Midnight Taboo."""
