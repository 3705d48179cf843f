"""Drops what Pyodide holds only to link compiled packages, which the site never loads.

Its WebAssembly exports 8,500 names for them, and its script links each one at every start.
"""

import json
import re
from collections.abc import Iterable

from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import npm_folder
from cluegiver.tools.site.files import Files
from cluegiver.tools.site.node import run_node

# `var _malloc,…;function assignWasmExports(wasmExports){_malloc=…=wasmExports["malloc"];…}`
LINKING = re.compile(rb"var [\w,]+;function assignWasmExports\(wasmExports\)\{([^}]+)\}")
EXPORT = re.compile(rb'wasmExports(?:\.|\[")(\w+)')
VARIABLE = re.compile(rb"(\w+)=")
MAIN = b"__main_argc_argv"  # Looked up by a computed name.

# Those that the module already uses. Given more, binaryen may write what Safari 16.4 cannot read.
FEATURES = (
    "bulk-memory",
    "bulk-memory-opt",
    "call-indirect-overlong",
    "exception-handling",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
)


def slim_interpreter() -> Files:
    loader = (npm_folder("pyodide") / "pyodide.mjs").read_bytes()
    script = (npm_folder("pyodide") / "pyodide.asm.mjs").read_bytes()
    if len(LINKING.findall(script)) != 1:
        raise ToolError("This version of Pyodide links its exports in another way.")
    before, assignments, after = LINKING.split(script)
    words = set(re.findall(rb"\w+", loader + before + after))
    direct = {MAIN, *EXPORT.findall(before + after)}
    used = b";".join(
        assignment
        for assignment in assignments.split(b";")
        if words.intersection(VARIABLE.findall(assignment))
        or direct.intersection(EXPORT.findall(assignment))
    )
    variables = b",".join(VARIABLE.findall(used))
    linking = b"var %b;function assignWasmExports(wasmExports){%b}" % (variables, used)
    return {
        "pyodide.mjs": loader,
        "pyodide.asm.mjs": before + linking + after,
        "pyodide.asm.wasm": _wasm_with_only_exports(
            map(bytes.decode, {*direct, *EXPORT.findall(used)})
        ),
    }


def _wasm_with_only_exports(names: Iterable[str]) -> bytes:
    """The module with no other exports, and without the code that only those could reach."""
    graph = json.dumps([{"name": name, "export": name, "root": True} for name in sorted(names)])
    inputs = {
        "whole": (npm_folder("pyodide") / "pyodide.asm.wasm").read_bytes(),
        "roots": graph.encode(),
    }
    arguments = ["whole", "--graph-file", "roots", "--output", "slim", "--mvp-features"]
    arguments += (f"--enable-{feature}" for feature in FEATURES)
    return run_node("wasm", npm_folder("binaryen") / "bin/wasm-metadce", inputs, *arguments)["slim"]
