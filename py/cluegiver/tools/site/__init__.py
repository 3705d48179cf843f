"""Builds the site's files from the checkout. `assemble` puts the parts together."""
