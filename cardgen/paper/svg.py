"""The pen that writes SVG."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from zlib import crc32

from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.fonts import PT, Fonts
from cardgen.paper.pen import Box, Contour, Drawing, Page, Style, rectangle
from cardgen.paper.typeface import Typeface

# For programs that ignore an embedded font, as word processors do.
_FALLBACKS = "'Fira Sans','Segoe UI',Helvetica,sans-serif"


def render_svg(page: Page, fonts: Fonts, grey: bool) -> str:
    width, height = page.size
    pen = SvgPen(fonts, grey)
    pen.path([rectangle(Box(0, 0, width, height))], Style(fill=WHITE))
    page.draw(pen)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}">\n{pen.font_rules()}\n'
        f'<g transform="matrix(1 0 0 -1 0 {height:g})" fill-rule="evenodd" stroke-linejoin="round">\n'
        + "\n".join(pen.elements)
        + "\n</g>\n</svg>\n"
    )


class SvgPen:
    def __init__(self, fonts: Fonts, grey: bool) -> None:
        self.fonts = fonts
        self.elements: list[str] = []
        self._grey = grey
        self._used: defaultdict[tuple[Typeface, int], set[str]] = defaultdict(set)

    def path(self, contours: Sequence[Contour], style: Style, closed: bool = True) -> None:
        paint = f'fill="{self._paint(style.fill)}"'
        if style.stroke:
            paint += f' stroke="{self._paint(style.stroke)}" stroke-width="{style.width:.3f}"'
        if style.dash:
            paint += f' stroke-dasharray="{_numbers(style.dash)}"'
        self.elements.append(f'<path d="{_outline(contours, closed)}" {paint}/>')

    def text(self, x: float, y: float, text: str, size: float, colour: Colour = INK, bold: bool = False) -> None:
        weight = 600 if bold else 400
        for face, run in self.fonts.runs(text, bold):
            self._used[face, weight].update(run)
            width = self.fonts.width(run, size, bold)
            # The stated length keeps the layout in a fallback font.
            self.elements.append(
                f'<text transform="matrix({PT:.4f} 0 0 {-PT:.4f} {_numbers((x, y))})" font-size="{size:.2f}"'
                f' font-family="{face.name},{_FALLBACKS}" font-weight="{weight}" fill="{self._paint(colour)}"'
                f' xml:space="preserve" textLength="{width / PT:.2f}" lengthAdjust="spacingAndGlyphs">'
                f"{escape(run)}</text>"
            )
            x += width

    def font_rules(self) -> str:
        rules = "".join(
            f"@font-face{{font-family:{face.name};font-weight:{weight};"
            f"src:url(data:font/ttf;base64,{b64encode(face.subset(frozenset(chars))).decode()})}}"
            for (face, weight), chars in self._used.items()
        )
        return f"<style>{rules}</style>" if rules else ""

    @contextmanager
    def placed(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        self.elements.append(f'<g transform="translate({_numbers((x, y))}) rotate({angle:.3f}) scale({scale:.5f})">')
        yield
        self.elements.append("</g>")

    @contextmanager
    def clipped(self, contours: Sequence[Contour]) -> Iterator[None]:
        outline = _outline(contours, True)
        # Named after its shape, so that several pictures can share a web page.
        name = f"clip{crc32(outline.encode()):08x}-{len(self.elements)}"
        self.elements.append(
            f'<clipPath id="{name}"><path d="{outline}" clip-rule="evenodd"/></clipPath><g clip-path="url(#{name})">'
        )
        yield
        self.elements.append("</g>")

    def stamp(self, key: Hashable, draw: Drawing) -> None:
        draw(self)

    def _paint(self, colour: Colour | None) -> str:
        return "none" if colour is None else (colour.greyed() if self._grey else colour).hex


def _numbers(values: Sequence[float]) -> str:
    return " ".join(f"{value:.2f}" for value in values)


def _outline(contours: Sequence[Contour], closed: bool) -> str:
    return "".join(
        "".join(
            ("M" if index == 0 else "L" if len(part) == 2 else "C") + _numbers(part)
            for index, part in enumerate(contour)
        )
        + ("Z" if closed else "")
        for contour in contours
    )
