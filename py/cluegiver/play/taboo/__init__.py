"""Midnight Taboo in progress, and what it stores."""
