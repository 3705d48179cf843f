// Starts Pyodide on library.zip in the current folder, and runs compiler.py on that folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  stdLibURL: resolve("library.zip"),
  // Column numbers only serve to underline source in a traceback, and no source is shipped.
  env: { PYTHONNODEBUGRANGES: "1" },
});
try {
  const atStart = pyodide.runPython("import sys; set(sys.modules)");
  pyodide.mountNodeFS("/job", process.cwd());
  pyodide.FS.writeFile("compiler.py", readFileSync(new URL("compiler.py", import.meta.url)));
  pyodide.pyimport("compiler").compile_folder("/job", atStart);
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's minified source line.
  console.error(error.message);
  process.exitCode = 1;
}
