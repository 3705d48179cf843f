// Renders icon.svg, in the current folder, as PNG files.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
await initWasm(readFileSync(wasm));

const rounded = readFileSync("icon.svg", "utf8");
// Where the system cuts its own shape, the sky must reach the corners.
const square = rounded.replace(/(id="sky"[^>]*) rx="\d+"/, "$1");
const icons = {
  "icon-192": [rounded, 192],
  "icon-512": [rounded, 512],
  "icon-maskable": [square, 512],
  "icon-apple": [square, 180],
};
for (const [name, [drawing, value]] of Object.entries(icons)) {
  const image = new Resvg(drawing, { fitTo: { mode: "width", value } }).render();
  writeFileSync(`${name}.png`, image.asPng());
}
