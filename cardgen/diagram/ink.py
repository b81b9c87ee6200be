"""Puts a scene on paper. Weight and dashes tell the lines apart, so that it survives a black and white copy."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from cardgen.diagram.caption import SMALLEST_TYPE, Notice, sketch_notice
from cardgen.diagram.hand import felt
from cardgen.diagram.labels import HALF_HEIGHT, TYPE_SIZE
from cardgen.diagram.layout import Layout, lay_out
from cardgen.diagram.linework import DOT_RADIUS
from cardgen.diagram.placer import GAP
from cardgen.diagram.portions import draw_badge
from cardgen.diagram.scene import Scene
from cardgen.diagram.squared import draw_grid, grid_lines
from cardgen.geometry.sides import Border, points_of
from cardgen.paper.colours import INK, WHITE, Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.hatching import hatch
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.obstacles import Footprint
from cardgen.paper.pen import Box, Contour, Pen, Point, Size, Style, arc, circle
from cardgen.paper.text import Type, fit, write

_SMOOTH = 16
_SPARING = 0.7
_STEPS_OF_SHRINKING = 40
_SMALLEST_AT_FULL_SIZE = 9.3  # still 9 points, if the layout overflows a little and is reduced


class Diagram(NamedTuple):
    """A layout in its `box`: `zoom` times as large, with its own origin at `origin`."""

    layout: Layout
    box: Box
    origin: complex
    zoom: float
    notice: Notice | None = None
    keep_out: Box | None = None

    def at(self, point: complex) -> complex:
        return self.origin + point * self.zoom

    def strokes(self, strokes: Iterable[Sequence[complex]]) -> list[Contour]:
        return [[_point(self.at(point)) for point in stroke] for stroke in strokes]


def arrange(scene: Scene, box: Box, zoom: float, fonts: Fonts, keep_out: Box | None = None, turn: float = 0) -> Diagram:
    """With values `zoom` times their usual size, or as near to that as fits. `keep_out` is a top left corner."""
    notice, box = (None, box)
    if scene.hand is not None:
        notice, box = sketch_notice(box, keep_out, zoom * (1.4 if scene.large_print else 1), fonts, scene.lang)
    outline = [point * cmath.rect(1, math.radians(turn)) for point in scene.outline]
    is_lettered = scene.callouts or any(letter.shown for letter in scene.letters)
    rooms = _rooms(box) if keep_out else [box]
    room = next(
        (each for each in rooms if _clears(outline, each, (4 if is_lettered else 1) * zoom, keep_out)), rooms[-1]
    )
    smallest = _SMALLEST_AT_FULL_SIZE if zoom >= 1 else SMALLEST_TYPE
    layout = lay_out(scene, room_for(room, zoom), turn, fonts, 0 if scene.may_stretch else smallest / zoom)
    width, height = layout.size
    width = max([width, *(fonts.width(row.text, row.type.size) for row in layout.caption)])
    for each in rooms[rooms.index(room) :]:
        scale = min(zoom, each.width / width, each.height / height)
        origin = complex(*each.centre) - scale * complex(layout.bounds.centre[0], layout.bounds.top - height / 2)
        diagram = Diagram(layout, box, origin, scale, notice, keep_out)
        if not keep_out or not _ink_of(diagram).is_near(Footprint(keep_out), 0.5 * scale):
            break
    return diagram


def room_for(box: Box, zoom: float) -> Size:
    """In whole millimetres, so that boxes of one shape share their layouts."""
    return Size(*(max(1, round(side / zoom)) for side in (box.width, box.height)))


def _rooms(box: Box) -> list[Box]:
    """Each further from the top left corner."""
    step = min(box.width, box.height) / _STEPS_OF_SHRINKING
    shifts = (step * count for count in range(_STEPS_OF_SHRINKING // 2))
    return [Box(box.x + shift / 2, box.y, box.width - shift / 2, box.height - shift) for shift in shifts]


def _clears(outline: Sequence[complex], room: Box, margin: float, keep_out: Box | None) -> bool:
    """Whether the outline is likely to, once it fills the room."""
    if keep_out is None:
        return True
    bounds, room = bounds_of(outline), room.inset(min(margin, 0.35 * min(room.width, room.height)))
    scale = 1 / (max(bounds.width / room.width, bounds.height / room.height) or 1)
    placed = [complex(*room.centre) + (point - complex(*bounds.centre)) * scale for point in outline]
    return not Footprint.of_lines([*placed, placed[0]]).is_near(Footprint(keep_out), margin + 0.5)


def _ink_of(diagram: Diagram) -> Footprint:
    layout, work = diagram.layout, diagram.layout.work
    texts = (each.outline for each in (*layout.labels, *layout.badges))
    strokes = chain(work.straight, work.chords, work.signs, layout.leaders, texts)
    return Footprint.of_lines(*([*map(diagram.at, stroke)] for stroke in strokes))


def draw(pen: Pen, diagram: Diagram, look: Look, colour: Colour = INK, fill: Colour | None = None) -> None:
    layout, zoom, strokes = diagram.layout, diagram.zoom, diagram.strokes
    work, scene = layout.work, layout.scene
    placed = scene._replace(signs=(), callouts=()).moved(diagram.at)
    borders = contours(placed.borders)
    if placed.shaded:
        pen.path(contours([placed.shaded]), Style(fill=look.wash(0.22) or INK.tint(0.1)))
    if placed.circles:
        pen.path(contours(placed.circles), Style(colour, 0.35 * zoom))
    _draw_ground(pen, diagram, borders, look, colour, fill)
    pen.path(strokes(work.cuts), Style(look.accent, 0.4 * zoom, dash=(0.45 * zoom, 0.6 * zoom)), closed=False)
    sparing = _SPARING if look.ink == "low" else 1
    if work.is_freehand:
        # One by one, since a path leaves blank what it covers twice.
        for line in work.solid:
            pen.path(strokes([felt(work.drawn(line, _SMOOTH), 0.64 * sparing)]), Style(fill=colour))
    else:
        pen.path(borders, Style(colour, (0.8 if scene.grid else 0.6 * sparing) * zoom))
        pen.path(strokes(scene.lines), Style(colour, 0.45 * zoom * sparing), closed=False)
    guides = strokes(work.drawn(line, _SMOOTH) for line in work.guides)
    pen.path(guides, Style(INK, 0.28 * zoom, dash=(1.3 * zoom, 0.8 * zoom)), closed=False)
    for lines, width in ((layout.leaders, 0.17), (work.rules, 0.22), (work.signs, 0.38 * work.sign_size)):
        pen.path(strokes(lines), Style(INK, width * zoom), closed=False)
    pen.path(strokes([*work.heads, *(bar for label in layout.labels for bar in label.serifs)]), Style(fill=INK))
    pen.path(
        [circle(_point(diagram.at(centre)), DOT_RADIUS * zoom) for centre in (*work.centres, *scene.dots)],
        Style(fill=INK),
    )
    _write(pen, diagram, look)


def _draw_ground(
    pen: Pen, diagram: Diagram, borders: Sequence[Contour], look: Look, colour: Colour, fill: Colour | None
) -> None:
    layout, zoom = diagram.layout, diagram.zoom
    scene, outline = layout.scene, [*map(diagram.at, layout.scene.outline)]
    if scene.grid:
        texts = (bounds_of([*map(diagram.at, label.corners)]) for label in layout.labels)
        blanks = [taken.inset(-0.45 * zoom) for taken in (diagram.keep_out, *texts) if taken]
        floor = diagram.at(1j * layout.bounds.y).imag if layout.caption else diagram.box.y
        room = diagram.box._replace(y=floor, height=diagram.box.top - floor)
        square = diagram.at(scene.grid[0]), diagram.at(scene.grid[1])
        # A tint under the lines tells the figure from its grid.
        if not fill and (tint := look.wash(0.3 if look.ink == "colour" else 0.2)):
            pen.path(borders, Style(fill=tint))
        draw_grid(pen, grid_lines(square, outline, room), blanks, max(0.15, 0.155 * zoom))
        pen.path([circle(_point(vertex), 0.67 * zoom) for vertex in outline], Style(fill=colour))
    if fill:
        pen.path(borders, Style(fill=fill))
    # Once a photocopier has dropped the tint, nothing else would tell a hole or a bite from part of the figure.
    if look.is_hatched and (len(borders) > 1 or any(side.sweep < 0 for side in layout.work.arcs)):
        hatch(pen, borders, bounds_of(outline).inset(-1), look.accent, spacing=2.2 * zoom)
        with pen.clipped(borders):
            for label in layout.labels:
                pen.path(diagram.strokes([label.corners]), Style(fill or WHITE, 2 * GAP * zoom, fill or WHITE))


def _write(pen: Pen, diagram: Diagram, look: Look) -> None:
    layout, zoom = diagram.layout, diagram.zoom
    for text, centre, heading, _, is_given, _ in layout.labels:
        with pen.placed(*_point(diagram.at(centre)), math.degrees(cmath.phase(heading))):
            write(
                pen,
                0,
                -HALF_HEIGHT * zoom,
                text,
                Type(TYPE_SIZE * zoom, INK if is_given else look.accent, align="centre"),
            )
    for badge in layout.badges:
        draw_badge(pen, diagram.at(badge.centre), badge.text, look, zoom)
    foot = complex(layout.bounds.centre[0], layout.bounds.y)
    for row in layout.caption:
        foot -= 1j * row.height
        baseline = diagram.at(foot + 0.2j * row.type.line_height)
        write(pen, *_point(baseline), row.text, row.type._replace(size=row.type.size * zoom))
    if notice := diagram.notice:
        fit(pen, notice.box, notice.text, notice.type)


def draw_outline(
    pen: Pen, borders: Sequence[Border], box: Box, style: Style, grid: bool = False, letters: Sequence[str] = ()
) -> None:
    """The bare shape, as large as the box allows. On a `grid`, its points are whole numbers.

    Any `letters` name the corners of its first border.
    """
    bounds, box = bounds_of([*points_of(borders)]), box.inset(2.2 * bool(letters))
    scale = 0.98 / max(bounds.width / box.width, bounds.height / box.height)
    scene = Scene("", tuple(borders), grid=(0, 1)).moved(
        lambda at: complex(*box.centre) + (at - complex(*bounds.centre)) * scale
    )
    pen.path(contours(scene.borders), style._replace(width=2.8 * style.width) if grid else style)
    if grid and scene.grid:
        with pen.clipped(contours(scene.borders)):
            draw_grid(pen, grid_lines(scene.grid, [*points_of(scene.borders)], box), (), 0.06)
    corners, type = [side.start for side in scene.borders[0]], Type(6.5, align="centre")
    for letter, corner in zip(letters, corners, strict=False):
        at = corner + cmath.rect(1.6, cmath.phase(corner - sum(corners) / len(corners)))
        write(pen, at.real, at.imag - type.cap_height / 2, letter, type)


def contours(borders: Iterable[Border]) -> list[Contour]:
    found: list[Contour] = []
    for border in borders:
        contour: list[tuple[float, ...]] = [_point(border[0].start)]
        for side in border:
            if side.sweep:
                radius, angle = cmath.polar(side.start - side.centre)
                contour += arc(_point(side.centre), radius, math.degrees(angle), side.sweep)[1:]
            else:
                contour.append(_point(side.end))
        found.append(contour if border[-1].sweep else contour[:-1])
    return found


def _point(point: complex) -> Point:
    return point.real, point.imag
