"""Compiles the app, its packages and the standard library into the zips that the page loads."""
