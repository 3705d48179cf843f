"""Shipped as `sitecustomize`, which Python runs before Pyodide imports its own modules."""

import gc
import sys

from bundles import mount

# Start-up makes many objects and little garbage. main.py turns the collector back on.
gc.disable()
mount(next(path for path in sys.path if path.endswith(".zip")))
