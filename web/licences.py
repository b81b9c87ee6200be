"""One text with the licence of everything that the page carries."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

from web.libraries import metadata
from web.tools import NODE_MODULES, ROOT, BuildError

# Pyodide's npm package has no licence file, so these are given in the words of the SPDX list.
_IN_PYODIDE = {
    "Python-2.0.1": "Python, copyright Python Software Foundation",
    "MIT": "Emscripten, musl, libffi, Expat and HACL*, copyright their authors",
    "Zlib": "zlib, copyright Jean-loup Gailly and Mark Adler",
    "bzip2-1.0.6": "bzip2, copyright Julian Seward",
    "BSD-2-Clause": "libmpdec, copyright Stefan Krah",
    "BSD-3-Clause": "Zstandard, copyright Meta Platforms",
}


def text(wheels: list[Path]) -> str:
    pyodide, geos = (
        json.loads((NODE_MODULES / name / "package.json").read_bytes()) for name in ("pyodide", "geos-wasm")
    )
    sections = {
        "cardgen": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        f"Pyodide {pyodide['version']}, unchanged. Its source: {pyodide['repository']['url']}": _spdx("MPL-2.0"),
        **{f"Inside Pyodide: {what}": _spdx(licence) for licence, what in _IN_PYODIDE.items()},
        f"GEOS {geos['GEOS_VERSION']}, unchanged. Its source: https://libgeos.org": _spdx("LGPL-2.1-only"),
        f"geos-wasm {geos['version']}, unchanged. Its source is in its npm package": _spdx(geos["license"]),
        **dict(map(_of_wheel, wheels)),
    }
    return "\n\n".join(f"{'=' * 79}\n{heading}\n{'=' * 79}\n\n{body.strip()}\n" for heading, body in sections.items())


def _spdx(licence: str) -> str:
    return str(
        json.loads((NODE_MODULES / "spdx-license-list/licenses" / f"{licence}.json").read_bytes())["licenseText"]
    )


def _of_wheel(wheel: Path) -> tuple[str, str]:
    about = metadata(wheel)
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if re.search(r"\.dist-info/(.*/)?(LICEN|COPYING|NOTICE)", name)]
        texts = [archive.read(name).decode(errors="replace") for name in names]
    if not texts and not about["License-Expression"]:
        raise BuildError(f"{wheel.name} states no licence.")
    return f"{about['Name']} {about['Version']}", "\n\n".join(texts) or _spdx(about["License-Expression"])
