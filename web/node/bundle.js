// node bundle.js JOB: bundles scripts and style sheets as the JSON file JOB says. See bundling.py.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { options, built, host } = JSON.parse(readFileSync(process.argv[2], "utf8"));

const forThePage = {
  name: "page",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/host\.js$/ }, () => ({ path: host }));
    onResolve({ filter: /^cardgen:built$/ }, () => ({ path: "built", namespace: "cardgen" }));
    onLoad({ filter: /^built$/, namespace: "cardgen" }, () => ({ contents: JSON.stringify(built), loader: "json" }));
  },
};

const usual = { bundle: true, format: "esm", minify: true, charset: "utf8", logLevel: "error" };
await build({ ...usual, ...options, plugins: [forThePage] }).catch(() => (process.exitCode = 1));
