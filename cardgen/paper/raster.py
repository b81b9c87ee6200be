"""Pictures of pages, by way of PDF. Only this module knows PDFium, and it is imported only for PNG."""

from contextlib import closing
from threading import Lock

import pypdfium2

from cardgen.paper import png
from cardgen.paper.fonts import Fonts
from cardgen.paper.pdf import render_pdf
from cardgen.paper.pen import Page
from cardgen.paper.plates import PlatePen

DOTS_PER_INCH = 300

_ONE_AT_A_TIME = Lock()  # PDFium is not thread-safe


def render_png(page: Page, fonts: Fonts, grey: bool) -> bytes:
    content = render_pdf({"": [page]}, PlatePen(fonts, grey=grey), title="", lang="en")
    with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(content)) as document:
        # On a white ground PDFium gives three bytes a pixel, blue first unless reversed.
        bitmap = document[0].render(scale=DOTS_PER_INCH / 72, rev_byteorder=True)
        pixels, length = bytes(bitmap.buffer), 3 * bitmap.width
        rows = [pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride)]
    return png.encode(rows, DOTS_PER_INCH)
