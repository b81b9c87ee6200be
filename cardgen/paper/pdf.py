"""Pages as a PDF. reportlab is imported only when a file is written, so that checking needs none of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any

from cardgen.paper.fonts import PT, fira
from cardgen.paper.pen import Page
from cardgen.paper.plates import Plate, PlatePen, SetText
from cardgen.paper.typeface import Typeface
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)

# The first that has the keys Duplex and PickTrayByPDFSize.
_VERSION = (1, 7)
# A form clips what lies outside its box, so the box is larger than any sheet.
_FORM_REACH = 1500
# reportlab's fonts are shared by all documents, and read their file with one cursor.
_ONE_AT_A_TIME = Lock()


def render_pdf(
    parts: Mapping[str, Sequence[Page]], pen: PlatePen, *, title: str, lang: str, flip: str | None = None
) -> bytes:
    """The pages of `parts`, with a bookmark for each part if there are several. The same input gives the same bytes.

    With `flip`, long or short, the file asks to be printed on both sides and turned over on that edge; without it,
    on one side. Files that are given one `pen` draw only once what they have in common.
    """
    from reportlab import rl_config
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = False  # Spelling streams in ASCII makes them a quarter larger.
    output = BytesIO()
    pages = [(name, index, page) for name, part in parts.items() for index, page in enumerate(part)]
    plates = [pen.plate(page.draw, page.draw) for _, _, page in track(pages, T("drawing"))]
    with _ONE_AT_A_TIME:
        names = {fira(bold).name: _registered(fira(bold)) for bold in (False, True)}
        if own := pen.fonts.own:
            names[own.name] = _registered_subset(own, plates)
        canvas = Canvas(
            output, pdfVersion=_VERSION, invariant=1, pageCompression=1, initialFontName=fira(False).name, lang=lang
        )
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("cardgen")
        # setViewerPreference would refuse the tray's key.
        canvas.setCatalogEntry("ViewerPreferences", _print_requests(flip))
        writer = _PlateWriter(canvas, names)
        for (name, index, page), plate in zip(pages, plates, strict=True):
            canvas.setPageSize((page.size.width / PT, page.size.height / PT))
            if index == 0 and len(parts) > 1:
                anchor = f"page{canvas.getPageNumber()}"
                canvas.bookmarkPage(anchor)
                canvas.addOutlineEntry(name, anchor)
                canvas.showOutline()
            writer.write(plate)
            canvas.showPage()
        canvas.save()
    return output.getvalue()


def _print_requests(flip: str | None) -> dict[str, str]:
    sides = f"/DuplexFlip{flip.title()}Edge" if flip else "/Simplex"
    return {"Duplex": sides, "PickTrayByPDFSize": "true", "PrintScaling": "/None"}


@cache
def _registered(face: Typeface) -> str:
    return _register(face.name, face.path.read_bytes())


def _registered_subset(face: Typeface, plates: Sequence[Plate]) -> str:
    """reportlab reads TrueType alone, and a whole font is slow to convert: only what the pages use is."""
    used = {" "}.union(*_texts(plates, set()))
    chars = frozenset(char for char in used if char in face)
    return _register(face.subset_name(chars), face.subset(chars))


def _texts(plates: Iterable[Plate], seen: set[Plate]) -> Iterator[str]:
    for plate in plates:
        if plate not in seen:
            seen.add(plate)
            yield from (item.text for item in plate.content if isinstance(item, SetText))
            yield from _texts((item for item in plate.content if isinstance(item, Plate)), seen)


def _register(name: str, truetype: bytes) -> str:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    # By default every file would embed all of ASCII, used or not.
    registerFont(TTFont(name, BytesIO(truetype), asciiReadable=False))
    return name


class _PlateWriter:
    """A stamped plate becomes a form, which the file holds once."""

    def __init__(self, canvas: Any, font_names: Mapping[str, str]) -> None:
        self._canvas = canvas
        self._font_names = font_names
        self._forms: dict[Plate, str] = {}
        self._shown = cache(self._show)

    def write(self, plate: Plate) -> None:
        operators: list[str] = []
        for item in plate.content:
            if isinstance(item, str):
                operators.append(item)
            elif isinstance(item, SetText):
                x, y, face, size, text = item
                operators.append(f"q 1 0 0 1 {x:.3f} {y:.3f} cm {self._shown(face, size, text)} Q")
            else:
                self._canvas.addLiteral("\n".join(operators))
                operators.clear()
                self._canvas.doForm(self._forms.get(item) or self._form(item))
        self._canvas.addLiteral("\n".join(operators))

    def _form(self, plate: Plate) -> str:
        name = self._forms[plate] = f"art{len(self._forms)}"
        self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        self.write(plate)
        self._canvas.endForm()
        return name

    def _show(self, face: Typeface, size: float, text: str) -> str:
        """At the origin, so that the operators serve wherever the same text comes again."""
        shown = self._canvas.beginText()
        shown.setFont(self._font_names[face.name], size)
        shown.textLine(text)
        return str(shown.getCode())
