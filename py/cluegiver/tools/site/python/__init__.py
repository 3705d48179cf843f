"""Compiles the app, its packages and the standard library into the files that the page loads."""
