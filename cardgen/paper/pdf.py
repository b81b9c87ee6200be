"""The pen that writes PDF. reportlab is imported only when a file is written, so that checking needs none of it."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from threading import Lock
from typing import Any

from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import PT, Fonts, fira
from cardgen.paper.pen import Contour, Drawing, Page, Style
from cardgen.paper.recording import record
from cardgen.paper.typeface import Typeface
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)

# A form clips what lies outside its box, so the box is larger than any sheet.
_FORM_REACH = 1500
# reportlab's fonts are shared by all documents, and read their file with one cursor.
_ONE_AT_A_TIME = Lock()


def render_pdf(
    parts: Mapping[str, Sequence[Page]], fonts: Fonts, *, title: str, lang: str, grey: bool, flip: str | None = None
) -> bytes:
    """The pages of `parts`, with a bookmark for each part if there are several. The same input gives the same bytes.

    With `flip`, long or short, the file asks to be printed on both sides and turned over on that edge.
    """
    from reportlab import rl_config
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = 0  # streams are compressed anyway, and reportlab's ASCII85 layer is slow
    output = BytesIO()
    pages = [(name, index, page) for name, part in parts.items() for index, page in enumerate(part)]
    with _ONE_AT_A_TIME:
        names = {fira(bold).name: _registered(fira(bold)) for bold in (False, True)}
        if fonts.own:
            names[fonts.own.name] = _registered_subset(fonts.own, fonts, [page for _, _, page in pages])
        canvas = Canvas(output, invariant=1, pageCompression=1, initialFontName=fira(False).name, lang=lang)
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("cardgen")
        canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge")
        pen = PdfPen(canvas, fonts, names, grey)
        for name, index, page in track(pages, T("drawing")):
            canvas.setPageSize((page.size.width / PT, page.size.height / PT))
            if index == 0 and len(parts) > 1:
                anchor = f"page{canvas.getPageNumber()}"
                canvas.bookmarkPage(anchor)
                canvas.addOutlineEntry(name, anchor)
                canvas.showOutline()
            page.draw(pen)
            canvas.showPage()
        canvas.save()
    return output.getvalue()


@cache
def _registered(face: Typeface) -> str:
    return _register(face.name, face.path.read_bytes())


def _registered_subset(face: Typeface, fonts: Fonts, pages: Sequence[Page]) -> str:
    """reportlab reads TrueType alone, and a whole font is slow to convert: only what the pages use is."""
    used = {" "}.union(*(line.text for page in pages for line in record(page, fonts).texts))
    chars = frozenset(char for char in used if char in face)
    return _register(face.subset_name(chars), face.subset(chars))


def _register(name: str, truetype: bytes) -> str:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    registerFont(TTFont(name, BytesIO(truetype)))
    return name


class PdfPen:
    """Paths are written as PDF operators: reportlab's own path objects take several times as long."""

    def __init__(self, canvas: Any, fonts: Fonts, font_names: Mapping[str, str], grey: bool) -> None:
        self._font_names = font_names
        self.fonts = fonts
        self._canvas = canvas
        self._grey = grey
        self._forms: dict[Hashable, str] = {}

    def path(self, contours: Sequence[Contour], style: Style, closed: bool = True) -> None:
        if contours and (style.fill or style.stroke):
            paint = "S" if not style.fill else "B*" if style.stroke else "f*"
            self._canvas.addLiteral(f"{_state(style, self._grey)} {_outline(contours, closed)} {paint}")

    def text(self, x: float, y: float, text: str, size: float, colour: Colour = INK, bold: bool = False) -> None:
        self._canvas.addLiteral(_colour(colour, self._grey))
        left = x / PT
        for face, run in self.fonts.runs(text, bold):
            setter = self._canvas.beginText(left, y / PT)
            setter.setFont(self._font_names[face.name], size)
            setter.textLine(run)
            self._canvas.drawText(setter)
            left += self.fonts.width(run, size, bold) / PT

    @contextmanager
    def placed(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
        self._canvas.addLiteral(f"q {cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {_number(x)} {_number(y)} cm")
        yield
        self._canvas.addLiteral("Q")

    @contextmanager
    def clipped(self, contours: Sequence[Contour]) -> Iterator[None]:
        self._canvas.addLiteral(f"q {_outline(contours, True)} W* n")
        yield
        self._canvas.addLiteral("Q")

    def stamp(self, key: Hashable, draw: Drawing) -> None:
        name = self._forms.get(key)
        if name is None:
            name = self._forms[key] = f"art{len(self._forms)}"
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            draw(self)
            self._canvas.endForm()
        self._canvas.doForm(name)


@lru_cache(maxsize=8192)
def _number(millimetres: float) -> str:
    return f"{millimetres / PT + 0.0:.2f}"


def _outline(contours: Sequence[Contour], closed: bool) -> str:
    words: list[str] = []
    for contour in contours:
        for index, part in enumerate(contour):
            words += map(_number, part)
            words.append("m" if index == 0 else "l" if len(part) == 2 else "c")
        if closed:
            words.append("h")
    return " ".join(words)


def _colour(colour: Colour, grey: bool) -> str:
    """The fill operator; in capitals it sets the stroke."""
    if grey or colour.red == colour.green == colour.blue:
        return f"{colour.lightness:.3f} g"
    return f"{colour.red:.3f} {colour.green:.3f} {colour.blue:.3f} rg"


@lru_cache(maxsize=1024)
def _state(style: Style, grey: bool) -> str:
    state = _colour(style.fill, grey) if style.fill else ""
    if style.stroke:
        dash = " ".join(map(_number, style.dash))
        state += f" {_colour(style.stroke, grey).upper()} {_number(style.width)} w 1 j [{dash}] 0 d"
    return state
