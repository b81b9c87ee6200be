"""The wheels and the standard library, made smaller. No module is left out, but for test suites."""

import ast
import re
import warnings
from concurrent.futures import ProcessPoolExecutor
from email import message_from_bytes
from email.message import Message
from pathlib import Path
from zipfile import ZipFile

from web.fetch import PINS
from web.tools import CACHE, NODE_MODULES, WEB, files_in, remake, unzipped, write_files, zipped

LIBRARIES = CACHE / "libraries"
STANDARD_LIBRARY = CACHE / "stdlib" / "python_stdlib.zip"

_LEFT_OUT = re.compile(
    r"""
      /(tests|benchmarks|test-examples)/ | \.data/ | \.dist-info/(?!METADATA)
    | \.(c|h|pyi|pyx|pxd)$ | -linux-gnu\.so$
    | ^reportlab/fonts/ | ^werkzeug/debug/shared/
    """,
    re.VERBOSE,
)
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_FONT = re.compile(r"fontpkg_fira_sans/files/FiraSans-(\w+)\.ttf")


def unpack(wheels: list[Path]) -> None:
    def make() -> None:
        files: dict[str, bytes] = {}
        for wheel in wheels:
            files |= {name: content for name, content in unzipped(wheel).items() if not _LEFT_OUT.search(name)}
        write_files(LIBRARIES, _slimmed(files) | files_in(WEB / "stand_ins"))

    remake(LIBRARIES, make, PINS, Path(__file__), *sorted((WEB / "stand_ins").rglob("*.py")))


def unpack_standard_library() -> None:
    def make() -> None:
        STANDARD_LIBRARY.write_bytes(zipped(_slimmed(unzipped(original))))

    original = NODE_MODULES / "pyodide" / STANDARD_LIBRARY.name
    remake(STANDARD_LIBRARY.parent, make, original, Path(__file__))


def carried(own: dict[str, bytes]) -> dict[str, bytes]:
    """The libraries' files, with only those weights of the font that a module which imports it names."""
    # The front end's fonts, which that module serves, are in the page itself.
    printing = (content for name, content in own.items() if name != "cardgen/editor/assets.py")
    users = b" ".join(content for content in printing if b"fontpkg_fira_sans" in content)
    words = set(re.findall(r"\w+", users.decode()))
    files = files_in(LIBRARIES)
    return {name: files[name] for name in files if not (font := _FONT.match(name)) or font[1] in words}


def _slimmed(files: dict[str, bytes]) -> dict[str, bytes]:
    modules = {name: content for name, content in files.items() if name.endswith(".py")}
    with ProcessPoolExecutor() as pool:
        return files | dict(zip(modules, pool.map(without_prose, modules.values(), chunksize=20), strict=True))


def without_prose(source: bytes) -> bytes:
    """The same module with no comments or docstrings. Unlike `python -OO`, this keeps the assertions."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False) is not None:
                node.body = node.body[1:] or [ast.Pass()]
        return ast.unparse(tree).encode()
    except (SyntaxError, RecursionError):
        return source  # too new or too deep for the Python that runs the build


def metadata(wheel: Path) -> Message:
    with ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        return message_from_bytes(archive.read(name))
