"""Reads built PDFs back, in millimetres from the top left corner of the page."""

from functools import cache
from io import BytesIO

import numpy as np
import pdfplumber
import pypdfium2

import cardgen
from cardgen.kit.assembly import lay_out

MM = 72 / 25.4


@cache
def checked(name):
    return cardgen.check(name)


@cache
def kit(name, **options):
    return cardgen.build(checked(name), None, **options).files


def pages(content):
    return pdfplumber.open(BytesIO(content)).pages


def texts(content):
    """Each page's text, with plain spaces."""
    with pypdfium2.PdfDocument(content) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pictures(content, dpi=50):
    """Each page as rows of red, green and blue."""
    with pypdfium2.PdfDocument(content) as document:
        return [np.array(page.render(scale=dpi / 72).to_pil().convert("RGB")) for page in document]


def size(shape):
    return round(float(shape["width"]) / MM, 1), round(float(shape["height"]) / MM, 1)


def centre(shape):
    return (shape["x0"] + shape["x1"]) / 2 / MM, (shape["top"] + shape["bottom"]) / 2 / MM


def cut_outlines(page, card):
    """The outlines to cut of cards of this size, either way round."""
    return [shape for shape in page.rects if shape["stroke"] and sorted(size(shape)) == sorted(card)]


def text_within(page, point, reach):
    x, y = point
    return "".join(
        char["text"] for char in page.chars if abs(centre(char)[0] - x) < reach and abs(centre(char)[1] - y) < reach
    )


def bounds(shape):
    return shape["x0"], shape["top"], shape["x1"], shape["bottom"]


def assert_same_pages(first, second):
    """By what they show, since another version of a library may write the same pages in other bytes."""
    if first != second:
        assert texts(first) == texts(second)
        for one, other in zip(pictures(first), pictures(second), strict=True):
            assert np.abs(one.astype(int) - other).max() <= 16


def kit_pages(report, options):
    """The pages of kit.pdf, or of the parts asked for, and the kit's notes."""
    layout = lay_out(report, options)
    return [leaf.page for leaf in layout.leaves], layout.notes


def track_numbers(board):
    """On a board's sheets, the digits in bold that are not white, as a start's are."""
    words = [word for sheet in board for word in sheet.extract_words(extra_attrs=["fontname", "non_stroking_color"])]
    bold = (word for word in words if "Regular" not in word["fontname"] and word["non_stroking_color"] != (1,))
    return sorted(int(word["text"]) for word in bold if word["text"].isdigit())
