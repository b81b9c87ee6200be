"""Writing a folder of pictures, and clearing it of those that no card has any more.

Each picture carries a seal, a digest of its name and content. A file whose seal holds is as cardgen wrote it; one that
was renamed, retouched or made by anything else has none that holds, and is never removed.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardgen.files import write_files
from cardgen.kit.pictures import FORMAT, STEM_PREFIX
from cardgen.paper import png
from cardgen.words import Catalog, Message

T = Catalog(__file__)


def write_pictures(pictures: Mapping[Path, bytes]) -> None:
    write_files({path: _sealed(path.name, picture) for path, picture in pictures.items()})
    for path in _strays(pictures):
        with suppress(OSError):
            if not path.is_symlink() and _seal_holds(path.name, path.read_bytes()):
                path.unlink()


def stray_notes(pictures: Collection[Path]) -> list[Message]:
    names = [path.name for path in _strays(pictures)]
    return [T("stray-pictures", names=names, count=len(names))] if names else []


def _strays(pictures: Collection[Path]) -> list[Path]:
    """The files beside these pictures that look like a card's, in any format, and belong to none of their cards."""
    by_stem = {path.stem.lower(): path for path in pictures}

    def has_card(path: Path) -> bool:
        # Where case does not count, card-A.svg may be the file that was just written as card-a.svg.
        twin = by_stem.get(path.stem.lower())
        return twin is not None and (own := twin.with_suffix(path.suffix)).exists() and own.samefile(path)

    folders = {path.parent for path in pictures}
    found = (path for each in folders for format in FORMAT.choices for path in each.glob(f"{STEM_PREFIX}*.{format}"))
    return sorted(path for path in found if path.is_file() and not has_card(path))


def _sealed(name: str, picture: bytes) -> bytes:
    ending = _ending(name)
    return picture.removesuffix(ending) + _seal(name, picture) + ending


def _seal_holds(name: str, content: bytes) -> bool:
    ending = _ending(name)
    picture = content[: -len(_seal(name, b"") + ending)] + ending
    return content == _sealed(name, picture)


def _seal(name: str, picture: bytes) -> bytes:
    digest = sha256(name.lower().encode(errors="replace") + picture).hexdigest()[:32].encode()
    return png.chunk(b"tEXt", b"cardgen\0" + digest) if name.endswith(".png") else b"<!-- cardgen %s -->\n" % digest


def _ending(name: str) -> bytes:
    return png.END if name.endswith(".png") else b""
