"""The pens that write SVG. Either picture stands alone: it needs no font and no other file."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from html import escape

from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.fonts import PT, Fonts
from cardgen.paper.pen import Box, Contour, Drawing, Page, Style, rectangle
from cardgen.paper.typeface import Typeface

# For programs that ignore an embedded font, as word processors do.
_FALLBACKS = "'Fira Sans','Segoe UI',Helvetica,sans-serif"


def render_svg(page: Page, fonts: Fonts, grey: bool) -> str:
    """A picture to keep: its text stays text, in an embedded font."""
    return _TextPen(fonts, grey).picture(page)


def preview_svg(page: Page, fonts: Fonts, grey: bool) -> str:
    """A picture to show at once: its letters are outlines, so that no font has to be cut for it."""
    return _OutlinePen(fonts, grey).picture(page)


class _SvgPen:
    def __init__(self, fonts: Fonts, grey: bool) -> None:
        self.fonts = fonts
        self._grey = grey
        self._elements: list[str] = []
        self._definitions: dict[str, str] = {}
        self._stamps: dict[Hashable, str] = {}

    def picture(self, page: Page) -> str:
        width, height = page.size
        self.path([rectangle(Box(0, 0, width, height))], Style(fill=WHITE))
        page.draw(self)
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
            f' width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">',
            f"<defs>{self._shared()}</defs>",
            f'<g transform="matrix(1 0 0 -1 0 {height:g})" fill-rule="evenodd" stroke-linejoin="round">',
            *self._elements,
            "</g>\n</svg>\n",
        ]
        return "\n".join(lines)

    def path(self, contours: Sequence[Contour], style: Style, closed: bool = True) -> None:
        if not contours or not (style.fill or style.stroke):
            return
        paint = f'fill="{self._paint(style.fill)}"'
        if style.stroke:
            paint += f' stroke="{self._paint(style.stroke)}" stroke-width="{style.width:.3f}"'
        if style.dash:
            paint += f' stroke-dasharray="{_numbers(style.dash)}"'
        self._elements.append(f'<path d="{_outline(contours, closed)}" {paint}/>')

    def text(self, x: float, y: float, text: str, size: float, colour: Colour = INK, bold: bool = False) -> None:
        for face, run in self.fonts.runs(text, bold):
            self._elements.append(self._run(x, y, face, run, size, self._paint(colour), bold))
            x += self.fonts.width(run, size, bold)

    @contextmanager
    def placed(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        moves = f"translate({_numbers((x, y))})"
        moves += f" rotate({angle:.3f})" * bool(angle) + f" scale({scale:.5f})" * (scale != 1)
        self._elements.append(f'<g transform="{moves}">')
        yield
        self._elements.append("</g>")

    @contextmanager
    def clipped(self, contours: Sequence[Contour]) -> Iterator[None]:
        name = self._define("clipPath", f'><path d="{_outline(contours, True)}" clip-rule="evenodd"/></clipPath>')
        self._elements.append(f'<g clip-path="url(#{name})">')
        yield
        self._elements.append("</g>")

    def stamp(self, key: Hashable, draw: Drawing) -> None:
        if key not in self._stamps:
            outer, self._elements = self._elements, []
            draw(self)
            self._stamps[key] = self._define("g", f">{''.join(self._elements)}</g>")
            self._elements = outer
        self._elements.append(f'<use xlink:href="#{self._stamps[key]}"/>')

    def _run(self, x: float, y: float, face: Typeface, run: str, size: float, fill: str, bold: bool) -> str:
        raise NotImplementedError

    def _shared(self) -> str:
        return "\n".join(self._definitions.values())

    def _define(self, tag: str, rest: str) -> str:
        """The id of an element. It comes from the content, so that several pictures can share a web page."""
        name = tag[0] + sha256(rest.encode()).hexdigest()[:10]
        self._definitions[name] = f'<{tag} id="{name}"{rest}'
        return name

    def _paint(self, colour: Colour | None) -> str:
        return "none" if colour is None else (colour.greyed() if self._grey else colour).hex


class _TextPen(_SvgPen):
    def __init__(self, fonts: Fonts, grey: bool) -> None:
        super().__init__(fonts, grey)
        self._used: defaultdict[tuple[Typeface, int], set[str]] = defaultdict(set)

    def _run(self, x: float, y: float, face: Typeface, run: str, size: float, fill: str, bold: bool) -> str:
        weight = 600 if bold else 400
        self._used[face, weight].update(run)
        # The stated length keeps the layout in a fallback font.
        return (
            f'<text transform="matrix({PT:.4f} 0 0 {-PT:.4f} {_numbers((x, y))})" font-size="{size:.2f}"'
            f' font-family="{face.name},{_FALLBACKS}" font-weight="{weight}" fill="{fill}" fill-rule="nonzero"'
            f' xml:space="preserve" textLength="{self.fonts.width(run, size, bold) / PT:.2f}"'
            f' lengthAdjust="spacingAndGlyphs" text-rendering="geometricPrecision">{escape(run)}</text>'
        )

    def _shared(self) -> str:
        rules = "".join(
            f"@font-face{{font-family:{face.name};font-weight:{weight};"
            f"src:url(data:font/ttf;base64,{b64encode(face.subset(frozenset(chars))).decode()})}}"
            for (face, weight), chars in self._used.items()
        )
        return f"<style>{rules}</style>\n" * bool(rules) + super()._shared()


class _OutlinePen(_SvgPen):
    def __init__(self, fonts: Fonts, grey: bool) -> None:
        super().__init__(fonts, grey)
        self._glyphs: dict[tuple[Typeface, str], str] = {}

    def _run(self, x: float, y: float, face: Typeface, run: str, size: float, fill: str, bold: bool) -> str:
        glyphs, left = [], 0.0
        for char in run:
            if outline := face.outline(char):
                if (face, char) not in self._glyphs:
                    self._glyphs[face, char] = self._define("path", f' d="{outline}"/>')
                glyphs.append(f'<use xlink:href="#{self._glyphs[face, char]}" x="{left * face.em:.0f}"/>')
            left += face.advance(char)
        return (
            f'<g transform="translate({_numbers((x, y))}) scale({size * PT / face.em:.5g})" fill="{fill}"'
            f' fill-rule="nonzero" aria-label="{escape(run)}">{"".join(glyphs)}</g>'
        )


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
