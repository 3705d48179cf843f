// Usage: compile.mjs FOLDER [--strip]. Runs compiler.py in Pyodide on FOLDER/sources.zip.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, flag] = process.argv.slice(2);
const library = join(folder, "library.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(library) ? library : undefined,
  // Column numbers only serve to underline source in a traceback, and no source is shipped.
  env: { PYTHONNODEBUGRANGES: "1" },
});
try {
  const atStart = pyodide.runPython("import sys; sorted(sys.modules)");
  pyodide.FS.writeFile("compiler.py", readFileSync(new URL("compiler.py", import.meta.url)));
  pyodide.FS.writeFile("sources.zip", readFileSync(join(folder, "sources.zip")));
  pyodide.pyimport("compiler").compile_zip("sources.zip", "out.zip", atStart, flag === "--strip");
  writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("out.zip"));
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's minified source line.
  console.error(error.message);
  process.exitCode = 1;
}
