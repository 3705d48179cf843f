// Usage: run.mjs SITE SITE_PACKAGES PYTEST_ARGUMENT...
// Runs pytest in a built site's own Pyodide, on its own bundles and cut standard library.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const [site, packages, ...options] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));
const files = resolve(site, "static");
const shipped = (prefix) => join(files, readdirSync(files).find((name) => name.startsWith(prefix)));

const { loadPyodide } = await import(pathToFileURL(join(shipped("pyodide-"), "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: shipped("python_stdlib."),
  env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
});
try {
  pyodide.FS.writeFile("/app.zst", readFileSync(shipped("app.")));
  pyodide.FS.writeFile("/extras.zst", readFileSync(shipped("extras.")));
  pyodide.mountNodeFS("/checkout", root);
  pyodide.mountNodeFS("/site", resolve(site));
  pyodide.mountNodeFS("/spare/packages", packages);
  const stock = readFileSync(join(root, "node_modules/pyodide/python_stdlib.zip"));
  pyodide.FS.writeFile("/spare/library.zip", stock);
  pyodide.FS.writeFile("inside.py", readFileSync(new URL("inside.py", import.meta.url)));
  process.exitCode = pyodide.pyimport("inside").main(options);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
