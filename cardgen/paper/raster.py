"""Pictures of pages, by way of PDF."""

from io import BytesIO
from threading import Lock

import pypdfium2

from cardgen.paper.fonts import Fonts
from cardgen.paper.pdf import render_pdf
from cardgen.paper.pen import Page

DOTS_PER_INCH = 300

_ONE_AT_A_TIME = Lock()  # PDFium is not thread-safe


def render_png(page: Page, fonts: Fonts, grey: bool) -> bytes:
    content, output = render_pdf({"": [page]}, fonts, title="", lang="en", grey=grey), BytesIO()
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(content)
        try:
            picture = document[0].render(scale=DOTS_PER_INCH / 72).to_pil()
            picture.save(output, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
        finally:
            document.close()
    return output.getvalue()
