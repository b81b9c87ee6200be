"""Other people's code, from the registries that pip and npm are set to use. Both check each file against its hash."""

import re
import tomllib
from itertools import groupby
from pathlib import Path

from web.tools import CACHE, NODE_MODULES, ROOT, WEB, BuildError, pip, remake, run

PINS = WEB / "requirements.txt"
WHEELS = CACHE / "wheels"
# docs/web.md says how the page does without each.
NATIVE_ONLY = {"pillow", "pypdfium2", "shapely", "waitress"}

_PYTHON = "3.14"
# Pure wheels, but for these. The last two have none, yet work once their compiled accelerator is taken out.
_PLATFORMS = {
    "python-calamine": "pyemscripten_2026_0_wasm32",
    "markupsafe": "manylinux_2_28_x86_64",
    "pyyaml": "manylinux_2_28_x86_64",
}


def node_packages() -> None:
    def install() -> None:
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")

    remake(NODE_MODULES, install, WEB / "package-lock.json")


def wheels() -> list[Path]:
    def download_all() -> None:
        for platform, lines in groupby(sorted(pins().values(), key=platform_of), platform_of):
            (listed := WHEELS / f"{platform}.txt").write_text("\n".join(lines))
            download(platform, WHEELS, "--require-hashes", "--requirement", listed)

    if unpinned := sorted(dependencies().keys() - pins().keys()):
        raise BuildError(f"{PINS.name} lacks {', '.join(unpinned)}. Run: python -m web.pin")
    remake(WHEELS, download_all, PINS)
    return sorted(WHEELS.glob("*.whl"))


def download(platform: str, folder: Path, *what: str | Path) -> None:
    target = ("--python-version", _PYTHON, "--implementation", "cp", "--platform", platform)
    pip("download", "--no-deps", "--only-binary", ":all:", *target, "--dest", folder, *what)


def dependencies() -> dict[str, str]:
    """What cardgen declares and the page needs, by name."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    return {name_of(each): each for each in declared if name_of(each) not in NATIVE_ONLY}


def pins() -> dict[str, str]:
    return {name_of(line): line for line in PINS.read_text().splitlines() if line and not line.startswith("#")}


def platform_of(requirement: str) -> str:
    return _PLATFORMS.get(name_of(requirement), "any")


def name_of(requirement: str) -> str:
    return re.sub(r"[_.]", "-", re.split(r"[^\w.-]", requirement)[0].lower())
