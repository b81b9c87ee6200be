"""Writing files so that a failure or Ctrl-C leaves either the old content or the new, never a part."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.errors import CardgenError
from cardgen.words import Catalog

T = Catalog(__file__)


def write_file(path: Path, content: bytes, *, replace: bool) -> None:
    if not replace and os.path.lexists(path):
        raise CardgenError(T("file-exists", path=path))
    write_files({path: content})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write everything aside first, so that a full disk or one locked file changes none of the targets."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in contents.items():
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            aside = staged[target] = target.with_name(f".cardgen-{os.getpid()}-{os.urandom(4).hex()}.part")
            aside.write_bytes(content)
            if target.exists():
                _ensure_unlocked(target)
                shutil.copymode(target, aside)
        for path, aside in staged.items():
            aside.replace(path)
    except OSError as error:
        locked = isinstance(error, PermissionError) and os.path.isfile(path)  # noqa: PTH113 (never raises)
        raise CardgenError(T("file-locked" if locked else "cannot-write", path=path, cause=error.strerror)) from error
    finally:
        for aside in staged.values():
            with suppress(OSError):
                aside.unlink()


def _ensure_unlocked(path: Path) -> None:
    # On Windows a viewer's lock makes this fail as the rename would, but before any file has been replaced.
    path.open("r+b").close()
