"""The embedded fonts: Fira Sans, or the user's own with Fira Sans for the characters that it lacks."""

import hashlib
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

import fontpkg_fira_sans
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cardgen.errors import UsageError
from cardgen.words import Catalog

T = Catalog(__file__)

PT = 25.4 / 72
CAP_HEIGHT = 0.69
MAX_FONT_BYTES = 64 * 2**20

# Characters that Fira Sans lacks. Some are spelt another way; the others are drawn, as polygons in ems.
_RESPELT = str.maketrans({"\u202f": "\u00a0", "\u2009": " ", "∥": "//", "⟂": "⊥", "\t": " ", "\n": " ", "\u200b": ""})
DRAWN = {
    "⊥": ((0.05, 0), (0.75, 0), (0.75, 0.08), (0.44, 0.08), (0.44, 0.69), (0.36, 0.69), (0.36, 0.08), (0.05, 0.08)),
    "◣": ((0.05, 0), (0.75, 0), (0.05, 0.7)),
    "◢": ((0.05, 0), (0.75, 0), (0.75, 0.7)),
    "◥": ((0.75, 0), (0.75, 0.7), (0.05, 0.7)),
    "◤": ((0.05, 0), (0.75, 0.7), (0.05, 0.7)),
}
_DRAWN_WIDTH = 0.8


class Fonts:
    def __init__(self, extra: Path | None = None) -> None:
        own = [_user_font(extra)] if extra else []
        self._faces = {False: [*own, _fira("Regular")], True: [*own, _fira("SemiBold")]}
        self._widths: dict[bool, dict[str, float]] = {False: {}, True: {}}

    @property
    def default_name(self) -> str:
        return str(self._faces[False][0].fontName)

    def respell(self, text: str) -> str:
        return text.translate(_RESPELT)

    def missing(self, text: str) -> list[str]:
        """The characters of `text` that would print as a box."""
        return [char for char in dict.fromkeys(self.respell(text)) if char not in DRAWN and not self._face(char, False)]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        widths, total = self._widths[bold], 0.0
        for char in self.respell(text):
            if char not in widths:
                widths[char] = self._advance(char, bold)
            total += widths[char]
        return total * size * PT

    def runs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """The text cut where its font changes, each part after its font's name. A missing character becomes `?`."""
        printable = (char if self._face(char, bold) else "?" for char in text)
        return [
            (face.fontName, "".join(chars)) for face, chars in groupby(printable, lambda char: self._face(char, bold))
        ]

    def _face(self, char: str, bold: bool) -> Any:
        for face in self._faces[bold]:
            if face.face.charToGlyph.get(ord(char)):
                return face
        return None

    def _advance(self, char: str, bold: bool) -> float:
        if char in DRAWN:
            return _DRAWN_WIDTH
        face = self._face(char, bold)
        return float(face.stringWidth(char, 1)) if face else self._advance("?", bold)


@cache
def standard_fonts() -> Fonts:
    return Fonts()


@cache
def _fira(weight: str) -> Any:
    font = TTFont(f"FiraSans-{weight}", str(fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{weight}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def _user_font(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FONT_BYTES)
        font = TTFont(f"user-{hashlib.sha256(content).hexdigest()[:16]}", BytesIO(content))
        font.face.makeSubset([ord("a")])
    except Exception as error:  # reportlab fails in many ways on what is not a TrueType font
        raise UsageError(T("bad-font", path=path)) from error
    pdfmetrics.registerFont(font)
    return font
