"""Writes requirements.txt from pyproject.toml. Versions already pinned stay, unless `--upgrade` is given."""

import hashlib
import sys
import tempfile
from email.message import Message
from pathlib import Path

from web import fetch
from web.libraries import metadata
from web.tools import BuildError

_HEADING = "# The wheels that the page carries. Written by: python -m web.pin [--upgrade]"


def pin(upgrade: bool) -> None:
    kept = {} if upgrade else {name: line.split()[0] for name, line in fetch.pins().items()}
    wanted, lines = list(fetch.dependencies().values()), dict[str, str]()
    while wanted:
        requirement = wanted.pop()
        name = fetch.name_of(requirement)
        if name not in lines and name not in fetch.NATIVE_ONLY:
            about, sha256 = _look_at(kept.get(name, requirement))
            lines[name] = f"{name}=={about['Version']} --hash=sha256:{sha256}"
            # One with a marker is for an extra, another system or an older Python.
            wanted += [each for each in about.get_all("Requires-Dist", []) if ";" not in each]
    fetch.PINS.write_text("\n".join([_HEADING, *sorted(lines.values()), ""]), newline="\n")


def _look_at(requirement: str) -> tuple[Message, str]:
    with tempfile.TemporaryDirectory() as folder:
        fetch.download(fetch.platform_of(requirement), Path(folder), requirement)
        (wheel,) = Path(folder).iterdir()
        return metadata(wheel), hashlib.sha256(wheel.read_bytes()).hexdigest()


if __name__ == "__main__":
    try:
        pin("--upgrade" in sys.argv)
    except BuildError as error:
        sys.exit(str(error))
