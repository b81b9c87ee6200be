"""Draws a figure with its marks. A mark with no sign, or no room for it, is written underneath."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cardgen.figures.marked.placing import Glyph, Placer
from cardgen.figures.marked.signs import Form, Sign, signs_for
from cardgen.figures.marked.skeleton import Skeleton
from cardgen.geometry.marks import DIAGONALS, VERTICES, Mark
from cardgen.geometry.solver import places_of
from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.obstacles import Footprint
from cardgen.paper.pen import Box, Pen, Point, Style
from cardgen.paper.text import Type, fit, wrap, write

_USUAL_SIDE = 36
_SIGN_SCALES = (1.0, 0.85, 0.7)
_SMALLEST_TYPE = 6.0


@dataclass(frozen=True)
class Coded:
    """A figure laid out in its box."""

    outline: list[Point]
    diagonals: list[list[Point]]
    glyphs: list[Glyph]
    words: str
    words_box: Box
    words_type: Type
    unit: float
    sign_unit: float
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
    pen.path(strokes, Style(INK, 0.38 * coded.sign_unit), closed=False)
    for glyph in coded.glyphs:
        if glyph.pointer:
            pen.path([[_point(end) for end in glyph.pointer]], Style(INK, 0.15 * unit), closed=False)
        if glyph.text:
            write(pen, glyph.at.real, glyph.at.imag - coded.type.cap_height / 2, glyph.text, coded.type)
    if coded.words:
        fit(pen, coded.words_box, coded.words, coded.words_type)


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
    unit = max(0.7, min((box.width + box.height) / 2, 1.4 * min(box.width, box.height)) / _USUAL_SIDE)
    type = Type(max(6.5, 9 * unit), align="centre")

    while True:
        drawn = [sign for sign in signs if sign not in written]
        words, words_box, words_type = _caption(written, box, type, fonts, lang)
        room = box._replace(y=words_box.top, height=box.height - words_box.height)
        letters = VERTICES[sides] + "O" * ("O" in words or (lettered and has_diagonals)) if words or lettered else ""
        # Texts may stray a little out of the box, but must not join the words.
        reach = room.inset(-0.5 * unit)
        if words:
            reach = reach._replace(y=room.y + 0.5 * unit, height=room.height)
        crowded = None
        for sign_unit, sign_type, margin, outside in _attempts(drawn, bool(letters), has_diagonals, unit, type):
            skeleton = _fitted(figure, room, margin, keep_out)
            placer = Placer(skeleton, reach, keep_out, sign_unit, sign_type, fonts)
            if placer.letter(letters, drawn):
                crowded = placer.place(drawn, outside)
                if crowded is None:
                    break
        else:
            if drawn:
                written.append(crowded or drawn[-1])
                continue
        outline = [_point(vertex) for vertex in skeleton.outline]
        dashed = [[_point(end) for end in diagonal] for diagonal in skeleton.diagonals.values()]
        return Coded(outline, dashed, placer.glyphs, words, words_box, words_type, unit, placer.unit, placer.type)


def _attempts(
    signs: Sequence[Sign], lettered: bool, has_diagonals: bool, unit: float, type: Type
) -> Iterator[tuple[float, Type, float, bool]]:
    """Best first: the signs' unit and type, the figure's margin, and whether angles' values may stand outside."""
    sizes = [(unit * scale, replace(type, size=max(_SMALLEST_TYPE, type.size * scale))) for scale in _SIGN_SCALES]
    forms = {sign.form for sign in signs}
    texts_around = lettered or Form.LENGTH in forms
    if Form.ANGLE in forms and not has_diagonals:
        for small, small_type in sizes[:2]:
            yield small, small_type, small_type.cap_height + 1.2 * small if texts_around else 0.6 * unit, False
    margins = (1, 2) if Form.ANGLE in forms or texts_around else (0,)
    for small, small_type in sizes:
        for lines in margins:
            yield small, small_type, lines * small_type.cap_height + 1.2 * small if lines else 0.6 * unit, True


def _caption(signs: Sequence[Sign], box: Box, type: Type, fonts: Fonts, lang: str) -> tuple[str, Box, Type]:
    """The marks in letters, at the foot of the box. Long ones are set smaller, to leave the figure its room."""
    for scale in _SIGN_SCALES:
        small = replace(type, size=max(_SMALLEST_TYPE, type.size * scale))
        words = _words(signs, box.width, small, fonts, lang)
        height = len(wrap(fonts, words, box.width, small)) * small.line_height
        if height <= 0.2 * box.height:
            break
    return words, box._replace(height=min(height, 0.4 * box.height)), small


def _words(signs: Sequence[Sign], width: float, type: Type, fonts: Fonts, lang: str) -> str:
    """The marks in letters, each kept on one line if it can be."""
    phrases = [
        sign.words.replace(" ", "\u00a0") if fonts.width(sign.words, type.size) < 0.9 * width else sign.words
        for sign in signs
    ]
    return ("\u00a0; " if lang == "fr" else "; ").join(phrases)


def _fitted(figure: Mapping[str, complex], room: Box, margin: float, keep_out: Box | None) -> Skeleton:
    xs, ys = [point.real for point in figure.values()], [point.imag for point in figure.values()]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    shortest = min(room.width, room.height)
    box, step = room.inset(min(margin, 0.35 * shortest)), shortest / 40
    while True:
        scale = 1 / (max((max(xs) - min(xs)) / box.width, (max(ys) - min(ys)) / box.height) or 1)
        at = {name: complex(*box.centre) + (point - middle) * scale for name, point in figure.items()}
        if keep_out is None or min(box.width, box.height) < 12 * step:
            return Skeleton(at)
        outline = [point for name, point in at.items() if name != "O"]
        if not Footprint.of_lines([*outline, outline[0]]).is_near(Footprint(keep_out), margin + step):
            return Skeleton(at)
        box = Box(box.x + step / 2, box.y, box.width - step / 2, box.height - step)


def _point(point: complex) -> Point:
    return point.real, point.imag
