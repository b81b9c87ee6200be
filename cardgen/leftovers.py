"""Hidden files beside those being written, and the removal of those that a killed process left behind.

A writer holds `.cardgen-TOKEN.lock` for as long as it needs its `.cardgen-TOKEN-N.part` files. The system releases the
lock of a process that dies. Unlike a process id, a lock means the same to every computer that shares the folder.
"""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_NAME = re.compile(r"\.cardgen-(?P<token>[0-9a-f]+)(-[0-9a-f]+\.part|\.lock)")
_LONGEST_WRITE = 3600  # seconds after which a file that no lock speaks for is nobody's


@contextmanager
def spare_paths(folder: Path) -> Iterator[Iterator[Path]]:
    """Unused paths in `folder`. Whatever is left at them is removed at the end, or by the next writer after a kill."""
    _sweep(folder)
    token = os.urandom(8).hex()
    lock = _lock_path(folder, token)
    given: list[Path] = []

    def paths() -> Iterator[Path]:
        for number in count():
            given.append(folder / f".cardgen-{token}-{number}.part")
            yield given[-1]

    try:
        with lock.open("xb") as held:
            with suppress(OSError):
                _take(held)
            yield paths()
    finally:
        _remove(given, lock)


def _sweep(folder: Path) -> None:
    by_token: dict[str, list[Path]] = {}
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 (a path for each file of a large folder is slow)
            if match := _NAME.fullmatch(name):
                by_token.setdefault(match["token"], []).append(folder / name)
    for token, paths in by_token.items():
        lock = _lock_path(folder, token)
        with suppress(OSError):
            if _are_abandoned(paths, lock):
                _remove([path for path in paths if path != lock], lock)


def _remove(parts: list[Path], lock: Path) -> None:
    """The lock goes last, and stays if a part does, so that the next writer knows that the part is nobody's."""
    all_gone = True
    for part in parts:
        try:
            part.unlink(missing_ok=True)
        except OSError:
            all_gone = False
    if all_gone:
        with suppress(OSError):
            lock.unlink()


def _lock_path(folder: Path, token: str) -> Path:
    return folder / f".cardgen-{token}.lock"


def _are_abandoned(paths: list[Path], lock: Path) -> bool:
    try:
        with lock.open("r+b") as file:
            _take(file)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # the lock is missing, or the file system has no locks
        return all(time.time() - path.stat().st_mtime > _LONGEST_WRITE for path in paths)
    return True


if sys.platform == "win32":
    import msvcrt

    def _take(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:

    def _take(file: BinaryIO) -> None:
        try:
            import fcntl
        except ImportError as error:  # in a browser
            raise OSError from error
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
