"""A user's font, in each form that fonts come in, and the fonts that an SVG carries."""

import base64
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from printed import checked, pictures, texts

import cardgen
from cardgen.paper.colours import BLACK
from cardgen.paper.fonts import PT, Fonts
from cardgen.paper.pdf import render_pdf
from cardgen.paper.pen import Page, Size
from cardgen.paper.plates import PlatePen


def make_font(path, form="cff", *, em=1000, height=0.5, licence=0):
    """Its only letters, `a` and `★`, are a dome one em wide: a parabola, so two thirds of its box."""
    builder, cff = FontBuilder(em, isTTF=form == "ttf"), form != "ttf"
    builder.setupGlyphOrder([".notdef", "dome"])
    builder.setupCharacterMap({ord("a"): "dome", ord("★"): "dome"})
    pens = {name: T2CharStringPen(em, None) if cff else TTGlyphPen(None) for name in (".notdef", "dome")}
    pens["dome"].moveTo((0, 0))
    pens["dome"].qCurveTo((em / 2, 2 * height * em), (em, 0))
    pens["dome"].closePath()
    if cff:
        builder.setupCFF("Dome", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (em, 0)))
    builder.setupHorizontalHeader(ascent=em, descent=0)
    builder.setupNameTable({"familyName": "Dome", "styleName": "Regular", "psName": "Dome"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    builder.font.flavor = "woff" if form == "woff" else None
    if form == "collection":
        collection = TTCollection()
        collection.fonts = [builder.font]
        collection.save(path)
    else:
        builder.save(path)
    return path


def printed(font, text):
    page = Page(Size(70, 30), lambda pen: pen.text(2, 5, text, 20 / PT, BLACK))
    return render_pdf({"": [page]}, PlatePen(Fonts(font), grey=False), title="", lang="en")


def inked_area(content):
    return (1 - pictures(content, dpi=254)[0][..., 0] / 255).sum() / 100


@pytest.mark.parametrize(
    ("form", "em"), [("cff", 1000), ("cff", 2048), ("ttf", 2048), ("woff", 1000), ("collection", 1000)]
)
def test_a_font_prints_its_own_shapes_and_its_text_stays_text(tmp_path, form, em):
    font = make_font(tmp_path / "font.otf", form, em=em)
    assert inked_area(printed(font, "a★")) == pytest.approx(2 * (2 / 3 * 20 * 10), rel=0.02)
    assert texts(printed(font, "aé★")) == ["aé★"]


def test_two_fonts_of_one_name_are_not_mixed_up(tmp_path):
    low, high = (make_font(tmp_path / f"{height}.ttf", "ttf", height=height) for height in (0.3, 0.6))
    assert inked_area(printed(high, "a")) == pytest.approx(2 * inked_area(printed(low, "a")), rel=0.02)


def test_a_kit_in_opentype_is_the_same_each_time(tmp_path):
    font = make_font(tmp_path / "font.otf")
    first, second = (cardgen.build(checked("pikpoly"), None, only="rules", font=font).files for _ in range(2))
    assert first == second
    assert b"+Dome" in first["rules.pdf"]


def test_a_font_that_forbids_embedding_is_refused_for_that(tmp_path):
    with pytest.raises(cardgen.UsageError, match="licence"):
        Fonts(make_font(tmp_path / "font.otf", licence=2))


@pytest.mark.parametrize("form", ["cff", "ttf"])
def test_a_damaged_font_prints_or_is_refused_without_a_traceback(tmp_path, form):
    path, refused = make_font(tmp_path / "font.otf", form), 0
    whole = path.read_bytes()
    for start in range(0, len(whole), 56):
        path.write_bytes(whole[:start] + b"\xff" * 8 + whole[start + 8 :])
        try:
            printed(path, "a★")
        except cardgen.UsageError:
            refused += 1
    assert refused


@pytest.mark.parametrize("own_font", [False, True])
def test_an_svg_keeps_its_text_and_carries_just_the_glyphs_for_it(tmp_path, own_font):
    svg = cardgen.draw(
        checked("pikpoly"), "1", correction=True, font=make_font(tmp_path / "f.otf") if own_font else None
    )
    rules = re.findall(r"font-family:([\w-]+);font-weight:(\d+);src:url\(data:font/ttf;base64,(.*?)\)", svg.decode())
    carried = {
        (family, weight, chr(code))
        for family, weight, data in rules
        for code in TTFont(BytesIO(base64.b64decode(data))).getBestCmap()
    }
    used = {
        (text.get("font-family").split(",")[0], text.get("font-weight"), char)
        for text in ElementTree.fromstring(svg).iterfind(".//{*}text")
        for char in text.text
    }
    assert carried == used != set()
    assert len(svg) < 20_000
