"""The baseline: an empty page on the same PyScript and Pyodide, as they are published."""

import shutil
from pathlib import Path

from cluegiver.tools.paths import npm_folder

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" src="main.py" config="pyscript.toml"></script></body>
</html>
"""
MAIN = 'import js\njs.document.documentElement.setAttribute("data-ready", "")\n'


def write_stock_site(folder: Path) -> Path:
    shutil.copytree(npm_folder("pyodide"), folder / "pyodide")
    shutil.copytree(npm_folder("@pyscript/core") / "dist", folder / "pyscript")
    (folder / "index.html").write_text(PAGE)
    (folder / "main.py").write_text(MAIN)
    (folder / "pyscript.toml").write_text('interpreter = "pyodide/pyodide.mjs"\n')
    return folder
