"""Edits that spare libraries work which the site does not need. The changes notice lists them."""

import re

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.files import Files

# The real one imports shutil, tempfile, zipfile and three compressors at every start, to install
# packages and unpack archives. The site does neither. This is all that Pyodide needs to start.
PACKAGE_LOADER = b"""
from pathlib import Path
from site import getsitepackages
SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")
def init_loaded_packages(): pass
"""

# Each file's edits, from a text that it has once to the text that replaces it.
Edits = dict[str, dict[str, str]]

STDLIB_EDITS: Edits = {
    # segno only escapes text with saxutils, whose import of urllib would add http and email.
    "xml/sax/saxutils.py": {", urllib.request": ""},
}
# Most of htpy's time goes on checking a view's types, as mypy and the tests on CPython do, on
# escaping the same few attributes, and on passing each tag up through its ancestors' generators.
# The HTML stays the same.
HTPY_EDITS: Edits = {
    "htpy/_attributes.py": {
        "import markupsafe\n": "import functools, markupsafe\n",
        "def _force_escape(": "@functools.lru_cache(4096, typed=True)\ndef _force_escape(",
        "def id_class_names_": "@functools.cache\ndef id_class_names_",
        "not isinstance(value, str | int | HasHtml)": "False",
    },
    "htpy/_elements.py": {
        "        _validate_children(children)\n": "",
        "not isinstance(args[0], Mapping)": "isinstance(args[0], str)",
        "yield from iter_chunks_node(self._children, context)": (
            "yield ''.join(iter_chunks_node(self._children, context))"
        ),
        "def _python_to_html_name(": "@functools.cache\ndef _python_to_html_name(",
    },
    "htpy/_render_sync.py": {
        "    from htpy._elements import BaseElement\n": "",
        "not isinstance(x, BaseElement) and callable(x)": (
            "callable(x) and not hasattr(x, 'iter_chunks')"
        ),
        "isinstance(x, str | HasHtml)": "isinstance(x, str) or hasattr(x, '__html__')",
        "isinstance(x, Generator)": "False",
        "isinstance(x, Iterable) and not isinstance(x, KnownInvalidChildren)": "True",
    },
}
# It would build Excel's fifty named styles from XML. Reading needs only a plain one.
OPENPYXL_EDITS: Edits = {
    "openpyxl/styles/styleable.py": {"from .builtins import styles": ""},
    "openpyxl/styles/stylesheet.py": {
        "from .builtins import styles": "",
        "styles['Normal']": "NamedStyle()",
        "from .named_styles import (": "from .named_styles import (NamedStyle,",
    },
}
# Charts, drawings and pivot tables are over a third of openpyxl's modules. mammoth would fetch a
# linked picture with urllib.request, which would add http and email.
UNUSED_IMPORTS = {
    "openpyxl/": rb"openpyxl\.(?:chart|chartsheet|drawing|pivot)\b[\w.]*|\.drawings",
    "mammoth/": rb"urllib\.request",
}


def apply_edits(sources: Files, edits: Edits) -> Files:
    changed = dict(sources)
    for path, replacements in edits.items():
        for old, new in replacements.items():
            if changed[path].count(old.encode()) != 1:
                raise ToolError(f"This version of {path} does not have {old!r} once.")
            changed[path] = changed[path].replace(old.encode(), new.encode())
    return changed


def patched_stdlib(stdlib: Files) -> Files:
    return apply_edits(stdlib, STDLIB_EDITS) | {"pyodide/_package_loader.py": PACKAGE_LOADER}


def patched_readers(sources: Files) -> Files:
    """Edits the libraries that read deck files. An empty class stands in for each unused import."""
    changed = apply_edits(sources, OPENPYXL_EDITS)
    for package, modules in UNUSED_IMPORTS.items():
        statement = re.compile(rb"(?m)^( *)from (?:%s) import (\w+)\r?$" % modules)
        paths = [path for path in changed if path.startswith(package)]
        if not any(statement.search(changed[path]) for path in paths):
            raise ToolError(f"This version of {package} has none of the imports {modules!r}.")
        changed |= {
            path: statement.sub(rb"\1class \2(list): pass", changed[path]) for path in paths
        }
    return changed
