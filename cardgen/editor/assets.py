"""The page's own files. A request picks one from a list made beforehand: it never names a path."""

from functools import cache
from pathlib import Path

import fontpkg_fira_sans
from flask import Blueprint, Response, abort, send_file

# Left to itself Python asks the Windows registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_WEIGHTS = ("Regular", "Medium", "SemiBold")

assets = Blueprint("assets", __name__)


@cache
def page_files() -> dict[str, Path]:
    static = Path(__file__).with_name("static")
    own = {path.relative_to(static).as_posix(): path for path in static.rglob("*") if path.suffix in _TYPES}
    fonts = fontpkg_fira_sans.ROOT / "files"
    return own | {f"fonts/{weight.lower()}.ttf": fonts / f"FiraSans-{weight}.ttf" for weight in _WEIGHTS}


@assets.get("/")
@assets.get("/static/<path:name>")
def asset(name: str = "index.html") -> Response:
    path = page_files().get(name) or abort(404)
    return send_file(path, _TYPES[path.suffix])
