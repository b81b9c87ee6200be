"""Draws a figure with its marks. A mark with no sign, or no room for it, is written underneath."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import shapely

from cardgen.games.pikpoly.placing import Glyph, Placer
from cardgen.games.pikpoly.signs import Form, Sign, signs_for
from cardgen.geometry.marks import DIAGONALS, SIDES, VERTICES, Mark
from cardgen.geometry.solver import places_of
from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point, Style
from cardgen.paper.text import Type, fit, wrap, write

_USUAL_SIDE = 36
_SIGN_SCALES = (1.0, 0.85, 0.7)


@dataclass(frozen=True)
class Coded:
    """A figure laid out in its box."""

    outline: list[Point]
    diagonals: list[list[Point]]
    glyphs: list[Glyph]
    words: str
    words_box: Box
    unit: float
    type: Type


def draw_figure(
    pen: Pen,
    points: Mapping[str, Point],
    marks: Sequence[Mark],
    box: Box,
    look: Look,
    lettered: bool = False,
    *,
    colour: Colour = INK,
    fill: Colour | None = None,
    keep_out: Box | None = None,
) -> None:
    """`keep_out` is a corner at the top left that belongs to something else."""
    coded = lay_out(tuple(points.items()), tuple(marks), box, look.lang, pen.fonts, lettered, keep_out)
    unit = coded.unit
    pen.path([coded.outline], Style(colour, 0.55 * unit, fill))
    pen.path(coded.diagonals, Style(INK, max(0.2, 0.27 * unit), dash=(1.1 * unit, 0.7 * unit)), closed=False)
    strokes = [[_point(point) for point in stroke] for glyph in coded.glyphs for stroke in glyph.strokes]
    pen.path(strokes, Style(INK, 0.38 * unit), closed=False)
    for glyph in coded.glyphs:
        if glyph.text:
            write(pen, glyph.at.real, glyph.at.imag - coded.type.cap_height / 2, glyph.text, coded.type)
    if coded.words:
        fit(pen, coded.words_box, coded.words, coded.type)


@lru_cache(maxsize=512)
def lay_out(
    points: tuple[tuple[str, Point], ...],
    marks: tuple[Mark, ...],
    box: Box,
    lang: str,
    fonts: Fonts,
    lettered: bool = False,
    keep_out: Box | None = None,
) -> Coded:
    figure, sides = places_of(dict(points)), len(points)
    signs = signs_for(marks, sides, lang)
    written = [sign for sign in signs if sign.form is Form.WORDS]
    names = {subject for mark in marks for subject in mark.subjects}
    has_diagonals = sides == 4 and any(name in DIAGONALS or "O" in name for name in names)
    if not has_diagonals:
        figure.pop("O", None)
    unit = max(0.7, (box.width + box.height) / 2 / _USUAL_SIDE)
    type = Type(max(6.5, 9 * unit), align="centre")

    while True:
        drawn = [sign for sign in signs if sign not in written]
        words = _words(written, box.width, type, fonts, lang)
        words_height = min(box.height * 0.45, len(wrap(fonts, words, box.width, type)) * type.line_height)
        room = box._replace(y=box.y + words_height, height=box.height - words_height)
        letters = VERTICES[sides] + "O" * ("O" in words or (lettered and has_diagonals)) if words or lettered else ""
        has_text = letters or any(sign.text for sign in drawn)
        at = _fitted(figure, room, type.cap_height + 1.2 * unit if has_text else 0.6 * unit, keep_out)
        diagonals = [(at[name[0]], at[name[1]]) for name in DIAGONALS] if has_diagonals else []
        lines = [(at[name[0]], at[name[1]]) for name in SIDES[sides]] + diagonals
        for scale in _SIGN_SCALES:
            placer = Placer(at, sides, lines, room.inset(-unit), unit * scale, type, fonts)
            crowded = next((sign for sign in drawn if not placer.place(sign)), None)
            if crowded is None:
                for letter in letters:
                    placer.letter(letter)
                outline = [_point(at[name]) for name in VERTICES[sides]]
                dashed = [[_point(end) for end in diagonal] for diagonal in diagonals]
                return Coded(outline, dashed, placer.glyphs, words, box._replace(height=words_height), unit, type)
        assert crowded is not None
        written.append(crowded)


def _words(signs: Sequence[Sign], width: float, type: Type, fonts: Fonts, lang: str) -> str:
    """The marks in letters, each kept on one line if it can be."""
    phrases = [
        sign.words.replace(" ", "\u00a0") if fonts.width(sign.words, type.size) < 0.9 * width else sign.words
        for sign in signs
    ]
    return ("\u00a0; " if lang == "fr" else "; ").join(phrases)


def _fitted(figure: Mapping[str, complex], room: Box, margin: float, keep_out: Box | None) -> dict[str, complex]:
    xs, ys = [point.real for point in figure.values()], [point.imag for point in figure.values()]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    box, step = room.inset(margin), min(room.width, room.height) / 40
    while True:
        scale = 1 / (max((max(xs) - min(xs)) / box.width, (max(ys) - min(ys)) / box.height) or 1)
        at = {name: complex(*box.centre) + (point - middle) * scale for name, point in figure.items()}
        if keep_out is None or min(box.width, box.height) < 12 * step:
            return at
        hull = shapely.multipoints([_point(point) for point in at.values()]).convex_hull
        if hull.distance(shapely.box(keep_out.x, keep_out.y, keep_out.right, keep_out.top)) >= margin + step:
            return at
        box = Box(box.x + step / 2, box.y, box.width - step / 2, box.height - step)


def _point(point: complex) -> Point:
    return point.real, point.imag
