"""The service worker, and which files it caches for which language."""
