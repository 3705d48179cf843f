"""Spares the libraries that read deck files the imports that reading cards never uses."""

import re
from collections.abc import Mapping

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.files import Files

# Charts, drawings and pivot tables are over a third of openpyxl's modules. mammoth would fetch a
# linked picture with urllib.request, which would add http and email.
UNUSED_IMPORTS = {
    "openpyxl/": rb"openpyxl\.(?:chart|chartsheet|drawing|pivot)\b[\w.]*|\.drawings",
    "mammoth/": rb"urllib\.request",
}


def without_unused_imports(sources: Mapping[str, bytes]) -> Files:
    """The same sources, with an empty class in place of each name from an unused module."""
    edited = dict(sources)
    for package, modules in UNUSED_IMPORTS.items():
        statement = re.compile(rb"(?m)^( *)from (?:%s) import (\w+)\r?$" % modules)
        paths = [path for path in sources if path.startswith(package)]
        if not any(statement.search(sources[path]) for path in paths):
            raise ToolError(f"This version of {package} has none of the imports {modules!r}.")
        edited |= {path: statement.sub(rb"\1class \2(list): pass", sources[path]) for path in paths}
    return edited
