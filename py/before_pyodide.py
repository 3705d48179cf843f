"""Shipped as `sitecustomize`, which Python runs before Pyodide imports its own modules."""

import sys
from zipimport import zipimporter

from bundles import mount

archive = next(path for path in sys.path if path.endswith(".zip"))
stdlib = mount("stdlib", zipimporter(archive).get_data("stdlib.zst"))
