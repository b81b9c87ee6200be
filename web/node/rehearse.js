// node rehearse.js CACHE: runs rehearsal.py under the Pyodide that the page will carry.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { loadGeos } from "../worker/geos.js";

const [cache] = process.argv.slice(2);
// The columns of each instruction serve only to underline a traceback, and are a fifth of the bytecode's size.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: join(cache, "stdlib", "python_stdlib.zip") });
pyodide.registerJsModule("geos_wasm", await loadGeos());
pyodide.mountNodeFS("/cache", cache);
pyodide.mountNodeFS("/site", join(cache, "libraries"));
pyodide.mountNodeFS("/own", join(cache, "own"));
try {
  pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
