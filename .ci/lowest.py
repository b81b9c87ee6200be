"""Print the lowest versions that pyproject.toml allows, as constraints for pip.

python .ci/lowest.py > lowest.txt
python -m pip install --constraint lowest.txt --editable ".[dev]"
"""

import re
import sys
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
FLOOR = re.compile(r"(?P<name>[\w.-]+)(\[.*\])? *>= *(?P<version>[\w.]+)[^;]*(?P<marker>;.*)?")


def pin(requirement: str) -> str:
    floor = FLOOR.fullmatch(requirement)
    if not floor:
        sys.exit(f"{requirement!r} must start with its lowest version, as in 'name>=1.2'.")
    return f"{floor['name']}=={floor['version']}{floor['marker'] or ''}"


if __name__ == "__main__":
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    print("\n".join(map(pin, project["dependencies"])))
