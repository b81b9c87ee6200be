"""Puts signs on a figure so that no two collide. Points are complex numbers here, in millimetres."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from cardgen.figures.marked import spots
from cardgen.figures.marked.signs import Form, Sign, corner_at
from cardgen.figures.marked.skeleton import Skeleton, direction
from cardgen.geometry.marks import VERTICES
from cardgen.paper.fonts import Fonts
from cardgen.paper.obstacles import Footprint, Obstacles, beside_point
from cardgen.paper.pen import Box, Size
from cardgen.paper.text import Type

Strokes = tuple[tuple[complex, ...], ...]

_BETWEEN_SIGNS = 0.55
_AROUND_LINES = 0.7
# Closer than this, "4" and "35°" would read as one number.
_BETWEEN_TEXTS = 1.5
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
_ARC_STEP = math.radians(12)
_TALL_CHARACTERS = frozenset(",/√()")


@dataclass(frozen=True)
class Glyph:
    """Lines, or a text centred on `at`, which may have a `pointer` to what it names."""

    strokes: Strokes = ()
    text: str = ""
    at: complex = 0
    pointer: tuple[complex, ...] = ()


class Placer:
    """`unit` scales the signs: 1 suits a figure about 35 mm across."""

    def __init__(self, figure: Skeleton, room: Box, keep_out: Box | None, unit: float, type: Type, fonts: Fonts):
        self.figure, self.unit, self.type, self.fonts = figure, unit, type, fonts
        self.glyphs: list[Glyph] = []
        self._lines = {name: Footprint.of_lines(line) for name, line in figure.lines.items()}
        self._radii: dict[str, float] = {}
        # A sign touches its own lines, and a text none, so each kind has its own obstacles.
        self._for_signs, self._for_texts = Obstacles(room.inset(-2 * unit)), Obstacles(room)
        for footprint in [*self._lines.values(), *([Footprint(keep_out)] if keep_out else [])]:
            self._for_texts.add(footprint, _AROUND_LINES * unit)

    def letter(self, names: str, signs: Sequence[Sign]) -> bool:
        """Whether there was room. Words under the figure need the letters, so they are written even if not."""
        valued_outside = {sign.on[0] for sign in signs if sign.form is Form.ANGLE and self.figure.diagonals}
        placed = [self._letter(name, name in valued_outside) for name in names]
        return all(placed)

    def place(self, signs: Sequence[Sign], outside: bool) -> Sign | None:
        """The first sign that finds no room, if any. With `outside`, an angle's value may leave the figure."""
        for sign in signs:
            if not all(self._draw(subject, sign) for subject in sign.on):
                return sign
        # A length has one place to go, and an angle's value many.
        for sign in sorted((sign for sign in signs if sign.text), key=lambda sign: sign.form is Form.ANGLE):
            if not self._write(sign.text, self._spots(sign, outside)):
                return sign
        return None

    def _letter(self, name: str, shared: bool) -> bool:
        size = self._size(name)
        if name != "O":
            if self._write(name, spots.by_vertex(self.figure, name, size, self.unit, shared)):
                return True
            self._add_text(name, spots.at_tip(self.figure, name, size, self.unit))
            return False
        return self._write(name, spots.by_crossing(self.figure, size, self.unit)) or self._point_at_crossing(size)

    def _point_at_crossing(self, size: Size) -> bool:
        crossing = self.figure.points["O"]

        def pointer(box: Box) -> tuple[complex, complex]:
            centre = complex(*box.centre)
            # By symmetry, a label beside this one's middle has its own middle just past this one's edge.
            start = beside_point(size, centre, direction(crossing - centre), 0.4 * self.unit)
            return complex(*start.centre), crossing

        boxes = [*spots.facing_crossing(self.figure, size, self.unit)]
        clear = (box for box in boxes if self._for_signs.is_free(Footprint.of_lines(pointer(box))))
        free = self._for_texts.first_free(clear)
        self._add_text("O", free or boxes[0], pointer(free or boxes[0]))
        return free is not None

    def _spots(self, sign: Sign, outside: bool) -> Iterable[Box]:
        (name,), size = sign.on, self._size(sign.text)
        if sign.form is Form.LENGTH:
            return spots.along_side(self.figure, name, size, self.unit)
        ways = (spots.inside_angle, spots.outside_angle) if outside else (spots.inside_angle,)
        return chain.from_iterable(way(self.figure, name, size, self._radii[name], self.unit) for way in ways)

    def _size(self, text: str) -> Size:
        height = self.type.cap_height * (1 if _TALL_CHARACTERS.isdisjoint(text) else 1.3)
        return Size(self.fonts.width(text, self.type.size, self.type.bold), height)

    def _write(self, text: str, candidates: Iterable[Box]) -> bool:
        box = self._for_texts.first_free(candidates)
        if box:
            self._add_text(text, box)
        return box is not None

    def _add_text(self, text: str, box: Box, pointer: tuple[complex, ...] = ()) -> None:
        self.glyphs.append(Glyph(text=text, at=complex(*box.centre), pointer=pointer))
        self._for_texts.add(Footprint(box), _BETWEEN_TEXTS * self.unit)
        self._for_signs.add(Footprint(box), _AROUND_LINES * self.unit)
        if pointer:
            self._add_lines(Footprint.of_lines(pointer))

    def _add_lines(self, footprint: Footprint) -> None:
        self._for_texts.add(footprint, _AROUND_LINES * self.unit)
        self._for_signs.add(footprint, _BETWEEN_SIGNS * self.unit)

    def _draw(self, subject: str, sign: Sign) -> bool:
        match sign.form:
            case Form.SQUARE:
                return self._take(self._squares(subject), subject[1])
            case Form.ARCS:
                return self._draw_arcs(subject, sign.count)
            case Form.ANGLE:
                return subject in self._radii or self._draw_arcs(subject, 1)
            case Form.TICKS | Form.CHEVRONS:
                # Ticks right beside chevrons read as one blot, so ample room is sought first.
                return any(self._take(self._crossings(subject, sign), subject, room) for room in (2.0, 0))
            case _:
                return True

    def _take(self, candidates: Iterable[Strokes], on: str, room: float = 0) -> bool:
        """A sign touches no line but those through the points that it is `on`, or it would mark that line too."""
        own = self.figure.lines_through(on)
        others = [line for name, line in self._lines.items() if name not in own]
        for strokes in candidates:
            footprint = Footprint.of_lines(*strokes)
            if self._for_signs.is_free(footprint, room * self.unit) and not any(
                line.is_near(footprint, _AROUND_LINES * self.unit) for line in others
            ):
                self.glyphs.append(Glyph(strokes))
                self._add_lines(footprint)
                return True
        return False

    def _squares(self, name: str) -> Iterator[Strokes]:
        polygon_corners = [corner_at(vertex, self.figure.sides) for vertex in VERTICES[self.figure.sides]]
        for side in (2.5 if name == "AOB" else 3, 2):
            # Where diagonals cross, any of the four corners will do.
            for each in ("AOB", "COD", "BOC", "AOD") if name == "AOB" else (name,):
                vertex, first, second = corner = self.figure.corner(each)
                if corner.shortest_arm > 1.5 * side * self.unit:
                    u, v = side * self.unit * direction(first), side * self.unit * direction(second)
                    outer = (vertex + u, vertex + u + v, vertex + v)
                    # Along dashed diagonals, a square needs all four sides to look like one.
                    yield (outer if each in polygon_corners else (vertex, *outer, vertex),)

    def _draw_arcs(self, name: str, count: int) -> bool:
        corner = self.figure.corner(corner_at(name, self.figure.sides))
        start = direction(corner.first)
        steps = 2 + int(abs(corner.sweep) / _ARC_STEP)
        turns = [start * cmath.rect(1, corner.sweep * step / steps) for step in range(steps + 1)]
        # A narrow angle needs a longer radius for its arc to show, and a wide one leaves its value more room.
        usual = min(7.0, max(2.6, 3.6 / max(abs(corner.sweep), 0.1) ** 0.75))
        for radius in (usual, 0.75 * usual, usual + 1.8, max(1.6, 0.5 * usual)):
            radii = [(radius + 0.9 * ring) * self.unit for ring in range(count)]
            arcs = tuple(tuple(corner.vertex + each * turn for turn in turns) for each in radii)
            if radii[-1] < 0.6 * corner.shortest_arm and self._take([arcs], name):
                self._radii[name] = radii[-1]
                return True
        return False

    def _crossings(self, segment: str, sign: Sign) -> Iterator[Strokes]:
        start, end = self.figure.segment(segment)
        along = direction(end - start) * self.unit
        shape: tuple[complex, ...]
        if sign.form is Form.CHEVRONS:
            # Chevrons on parallel sides all point the same way.
            tail, head = self.figure.segment(sign.on[0])
            along *= math.copysign(1, (along / direction(head - tail)).real)
            shape, spacing = (-0.75 + 1.4j, 0.75, -0.75 - 1.4j), 1.7
        else:
            shape, spacing = (0.4 + 1.4j, -0.4 - 1.4j), 0.95
        offsets = [spacing * (index - (sign.count - 1) / 2) for index in range(sign.count)]
        for share in _ALONG:
            if min(share, 1 - share) * abs(end - start) > (offsets[-1] + 1.6) * self.unit:
                at = start + share * (end - start)
                yield tuple(tuple(at + (offset + point) * along for point in shape) for offset in offsets)
