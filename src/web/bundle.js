// Puts the page, its style, its script, the worker and the library into one file.
//
//     node bundle.js LIBRARY.wasm PAGE.html
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// They are the first with container queries, the unit svh and WebAssembly's vectors.
const OLDEST_BROWSERS = ["chrome108", "firefox110", "safari16.4"];

const [library = "", page = ""] = process.argv.slice(2);
const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/** esbuild escapes any end tag in what it writes. */
function bundle(/** @type {string} */ name, define = {}) {
  const options = { bundle: true, minify: true, target: OLDEST_BROWSERS, define };
  return (
    buildSync({ ...options, entryPoints: [here(name)], write: false }).outputFiles[0]?.text ?? ""
  );
}

const script = bundle("main.ts", {
  WORKER_SOURCE: JSON.stringify(bundle("worker.ts")),
  LIBRARY_CODE: JSON.stringify(readFileSync(library, "base64")),
});
writeFileSync(
  page,
  readFileSync(here("page.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${bundle("page.css")}</style>`)
    .replace("<!-- script -->", () => `<script>${script}</script>`),
);
