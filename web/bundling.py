"""Scripts and style sheets, each made into one text by esbuild."""

import json
from pathlib import Path

from web.tools import CACHE, WEB, empty, files_in, run

_OUT = CACHE / "bundled"


def worker() -> bytes:
    # Pyodide imports these only under Node.js.
    return _bundle({"entryPoints": [str(WEB / "worker" / "worker.js")], "external": ["node:*", "ws"]})["worker.js"]


def script(static: Path, built: dict[str, object]) -> str:
    """The front end, with page/host.js for its own host.js. That imports `built` as "cardgen:built"."""
    return _bundle({"entryPoints": [str(static / "main.js")]}, built)["main.js"].decode()


def styles(static: Path, *, inline_files: bool) -> dict[str, bytes]:
    """Every style sheet under its own name and, unless they are inside it, the files that it points to."""
    loader = "dataurl" if inline_files else "file"
    suffixes = {path.suffix for path in static.rglob("*.*")} - {".css", ".js", ".html"}
    return _bundle(
        {
            "entryPoints": [str(path) for path in sorted(static.rglob("*.css"))],
            "outbase": str(static),
            "loader": dict.fromkeys(suffixes, loader),
            "assetNames": "files/[name]-[hash]",
            "publicPath": ".",
        }
    )


def _bundle(options: dict[str, object], built: dict[str, object] | None = None) -> dict[str, bytes]:
    empty(_OUT)
    job = {"options": {**options, "outdir": str(_OUT)}, "built": built, "host": str(WEB / "page" / "host.js")}
    (CACHE / "job.json").write_text(json.dumps(job))
    run("node", "node/bundle.js", CACHE / "job.json")
    return files_in(_OUT)
