"""Writing what cardgen prints. It replaces or removes only a file that it wrote itself, and that has not changed since.

With `force` it replaces any file, but still removes none of those.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.errors import CardgenError
from cardgen.files import content_of, is_read_only, refuse_obstacle, write_files
from cardgen.kit.seals import is_unsealed_forerunner, label_of, seal_holds
from cardgen.words import Catalog

T = Catalog(__file__)


def folder_of(out: Path, deck: str) -> Path:
    # The stem of a file named "...yaml" would lead out of the folder.
    return out / (Path(deck).name.strip(". ") or "deck")


def write_deck_files(out: Path, deck: str, files: Mapping[str, bytes], *, force: bool, within: str = "") -> list[Path]:
    """Write sealed files, given by name, into the folder of `deck`, or into one `within` it."""
    folder = folder_of(out, deck) / within
    _write([(folder / name, label_of(deck, name), content) for name, content in files.items()], folder, force)
    return [folder / name for name in files]


def write_sheet(path: Path, label: str, content: bytes, *, force: bool) -> None:
    """Write a sealed PDF that belongs to no deck's folder, under whatever name the user chose."""
    _write([(path, label, content)], path.parent, force)


def remove_own(paths: Iterable[Path], deck: str) -> None:
    """Remove those that are the deck's own and unchanged. A link or a read-only file is the user's doing, and stays."""
    for path in paths:
        with suppress(OSError):
            is_guarded = path.is_symlink() or is_read_only(path)
            if not is_guarded and seal_holds(path.read_bytes(), label_of(deck, path.name)):
                path.unlink()


def _write(files: Iterable[tuple[Path, str, bytes]], folder: Path, force: bool) -> None:
    contents, foreign = {}, []
    for path, label, content in files:
        refuse_obstacle(path)
        is_own = _is_own(path, label, content)
        if not is_own and os.path.lexists(path):
            foreign.append(path.name)
        # A link to cardgen's own file is followed. Any other gives way, so that what it leads to is never lost.
        contents[path.resolve() if is_own and path.is_symlink() else path] = content
    if foreign and not force:
        raise CardgenError(T("not-own-files", folder=folder.absolute(), names=foreign, count=len(foreign)))
    write_files(contents)


def _is_own(path: Path, label: str, new: bytes) -> bool:
    old = content_of(path)
    return old is not None and (seal_holds(old, label) or is_unsealed_forerunner(old, new))
