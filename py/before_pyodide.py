"""Shipped as `sitecustomize`, which Python runs before Pyodide imports its own modules."""

import sys

from bundles import mount

mount(next(path for path in sys.path if path.endswith(".zip")))
