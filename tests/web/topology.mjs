// Answers, a line at a time, calls to cardgen/geometry/topology.py under Pyodide, where it asks GEOS in WebAssembly.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";
import { loadGeos } from "../../web/worker/geos.js";

const pyodide = await loadPyodide();
pyodide.registerJsModule("geos_wasm", await loadGeos());
pyodide.runPython(readFileSync(new URL("../../cardgen/geometry/topology.py", import.meta.url), "utf8"));
const call = pyodide.runPython("import json; lambda name, given: json.dumps(globals()[name](*json.loads(given)))");

for await (const line of createInterface({ input: process.stdin })) console.log(call(...line.split("\t")));
