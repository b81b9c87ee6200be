// node compress.js FROM TO: Zstandard, by the Python that will expand it.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [from, to] = process.argv.slice(2);
const pyodide = await loadPyodide();
const compress = pyodide.runPython("from compression import zstd; lambda data: zstd.compress(data.to_bytes(), 18)");
writeFileSync(to, compress(new Uint8Array(readFileSync(from))).toJs());
