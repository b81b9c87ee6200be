"""Reads a measured figure back from its ink, as a pupil does, and works out its area and perimeter from that alone."""

import cmath
import math
import re
from itertools import combinations, pairwise, product

import numpy as np
from shapely import LineString, Point, Polygon

from cardgen.figures.card import View
from cardgen.geometry.units import parse_quantity, parse_unit
from cardgen.paper.colours import INK
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box
from cardgen.paper.recording import RecordingPen

LOOK = Look("", "en", INK, (63, 88))
POKER_ROOM = Box(5.5, 16, 52, 56)


def drawn(card, box=POKER_ROOM, view=View.QUESTION, look=LOOK, keep_out=None):
    pen = RecordingPen(standard_fonts())
    card.draw(pen, box, look, view, keep_out)
    return pen


def shapely_line(points):
    return LineString([(point.real, point.imag) for point in points])


def flattened(contour, closed):
    points = [complex(*contour[0])]
    for part in contour[1:]:
        ends = [points[-1], *map(complex, part[::2], part[1::2])]
        for t in np.linspace(0, 1, 9 if len(part) > 2 else 2)[1:]:
            order = len(ends) - 1
            points.append(sum(math.comb(order, k) * t**k * (1 - t) ** (order - k) * end for k, end in enumerate(ends)))
    return points + points[:1] * closed


def distance(point, line):
    start, end = line
    return abs(point - start - min(1, max(0, ((point - start) / (end - start)).real)) * (end - start))


def is_parallel(one, other):
    return abs(math.sin(cmath.phase((one[1] - one[0]) / (other[1] - other[0])))) < 1e-6


class Reading:
    """`rings` hold (start, end, centre or None). `values` pairs each written length with its two points."""

    def __init__(self, pen):
        self.pen = pen
        [border] = [path for path in pen.paths if path.closed and path.style.stroke and not path.style.fill]
        self.weight = border.style.width
        self.slack = self.weight / 100
        self.rings = [self._ring(contour) for contour in border.contours]
        self.curves = [flattened(contour, True) for contour in border.contours]
        self.sides = [(start, end) for ring in self.rings for start, end, centre in ring if centre is None]
        solid = [each for path in pen.paths if path.closed and not path.style.stroke for each in self._inked(path)]
        tips = [complex(*contour[0]) for contour in solid if len(contour) == 3]
        self.dots = [np.mean(flattened(contour, False)[:-1]) for contour in solid if len(contour) == 5]
        strokes = [
            (path.style, flattened(each, False)) for path in pen.paths if not path.closed for each in path.contours
        ]
        self.dashes = [tuple(points) for style, points in strokes if style.dash and style.width < 0.5 * self.weight]
        plain = [(style.width / self.weight, tuple(points)) for style, points in strokes if not style.dash]
        self.squares = [points for _, points in plain if len(points) == 3]
        self.ticks = [points for width, points in plain if len(points) == 2 and width > 0.45]
        self.leaders = [points for width, points in plain if width < 0.3]
        self.arrows = [points for width, points in plain if 0.3 < width < 0.45]
        assert all(any(abs(tip - line[1]) < self.slack for tip in tips) for line in self.arrows)
        self.notes = " ".join(text.text for text in pen.texts if text.text.endswith("."))
        self.badges = [text for text in pen.texts if text.bold]
        self.labels = [text for text in pen.texts if not text.bold and not text.text.endswith(".")]
        self._carried = {line: ends for line in self.arrows if (ends := self._extensions(line))}
        self.lines = self.sides + self.dashes + [line for line in self.arrows if line not in self._carried]
        self.values = [(text.text, self._measured_by(text)) for text in self.labels]

    @property
    def is_to_scale(self):
        return "not to scale" not in self.notes

    def lengths(self, unit):
        """Each value in `unit`, with its two points."""
        noted = re.search(r"Lengths are in (\w+)", self.notes)
        assert not noted or parse_unit(noted[1]) == unit
        quantities = [(parse_quantity(text), ends) for text, ends in self.values]
        assert noted or not unit or all(quantity.unit for quantity, _ in quantities)
        return [(float(quantity.to(unit)), ends) for quantity, ends in quantities]

    def collisions(self):
        """The texts that touch a line or one another."""
        boxes = [(text.text, Polygon(text.points)) for text in self.pen.texts]
        ink = [
            shapely_line(flattened(contour, path.closed)).buffer(path.style.width / 2 if path.style.stroke else 1e-6)
            for path in self.pen.paths
            for contour in path.contours
        ]
        crossed = [text for text, box in boxes if any(box.distance(line) < self.weight / 4 for line in ink)]
        return crossed + [
            (a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.distance(other) < self.weight
        ]

    def _inked(self, path):
        return path.contours if path.style.fill == INK else []

    def _ring(self, contour):
        ring, start = [], complex(*contour[0])
        for part in contour[1:]:
            end, centre = complex(*part[-2:]), None
            if len(part) > 2:  # A quarter of a circle.
                turn = 1j if ((end - start) / (complex(*part[:2]) - start)).imag > 0 else -1j
                centre = (start + end + turn * (end - start)) / 2
            ring.append((start, end, centre))
            start = end
        return ring

    def _extensions(self, arrow):
        """The points of the figure that extension lines carry to the ends of an arrow."""
        points = [point for line in self.sides + self.dashes + self.arrows if line != arrow for point in line]
        points += [each[0] for ring in self.rings for each in ring] + self.dots
        across = (0, 1j * (arrow[1] - arrow[0]))
        found = [[], []]
        for end, carried in zip(arrow, found, strict=True):
            for start, tip in (line for line in self.leaders if is_parallel(line, across)):
                if distance(end, (start, tip)) < self.slack < abs(start - end):
                    gap = self.weight * 7 / 6 * (start - end) / abs(start - end)
                    carried += [point for point in points if abs(point - start - gap) < self.slack]
        stops = [any(0 < abs(tip - end) < 1.5 * self.weight for _, tip in self.leaders) for end in arrow]
        return all(stops) and next((pair for pair in product(*found) if is_parallel(pair, arrow)), ())

    def _measured_by(self, text):
        """By its pointer if it has one; else the line that it is plainly nearest to."""
        box, centre = Polygon(text.points), np.mean([complex(*point) for point in text.points])
        lines = self.sides + self.dashes + self.arrows
        for start, end in self.leaders:
            aims = abs(cmath.phase((centre - end) / (end - start))) < 1e-3
            if aims and box.distance(Point(end.real, end.imag)) < 2 * self.weight:
                [line] = [line for line in lines if distance(start, line) < self.slack]
                return line
        own, *others = sorted(lines, key=lambda line: distance(centre, line))
        rivals = [distance(centre, line) for line in others]
        rivals += [distance(centre, chord) for chord in self._arc_chords()]
        assert min(rivals, default=math.inf) > distance(centre, own) + self.weight / 2, f"whose is {text.text}?"
        assert 0.25 < ((centre - own[0]) / (own[1] - own[0])).real < 0.75, f"{text.text} is not by the middle"
        return self._carried.get(own, own)

    def _arc_chords(self):
        chords = (chord for curve in self.curves for chord in pairwise(curve) if abs(chord[1] - chord[0]) > 1e-9)
        return [chord for chord in chords if self._is_off_sides(sum(chord) / 2)]

    def _is_off_sides(self, point):
        return all(distance(point, side) > 1e-9 for side in self.sides)


class Reckoning:
    """Rebuilds the figure from the values and signs that were read, starting from a drawing that is shaken.

    What the card does not fix keeps the shake, and spoils the result. With `trusts_directions`, lines that are drawn
    parallel or perpendicular are taken to be so, as they are on a plan.
    """

    def __init__(self, reading, unit, trusts_directions):
        self.reading, self.points = reading, []
        self.lengths = [(value, self._pair(ends)) for value, ends in reading.lengths(unit)]
        self.equal, self.angles = [], []
        lines = reading.lines
        self.rings = [
            [[None if at is None else self._name(at) for at in each] for each in ring] for ring in reading.rings
        ]
        for line in lines:
            self._pair(line)
        self._read_arcs()
        self._read_signs()
        for line in lines:
            inner = [point for point in self.points if distance(point, line) < reading.slack < abs(point - line[0])]
            self.angles += [(self._pair(line), self._pair((line[0], point))) for point in inner]
        for one, other in combinations(lines, 2):
            prolongs = is_parallel(one, other) and set(self._pair(one)) & set(self._pair(other))
            is_square = is_parallel(one, other) or is_parallel(one, [1j * end for end in other])
            if prolongs or (trusts_directions and is_square):
                self.angles.append((self._pair(one), self._pair(other)))

    def area_and_perimeter(self):
        points, area, perimeter = self._solved(), 0, 0
        for start, end, centre in (each for ring in self.rings for each in ring):
            a, b = points[start], points[end]
            if centre is None:
                area, perimeter = area + (a.conjugate() * b).imag / 2, perimeter + abs(b - a)
            else:
                c = points[centre]
                radius, angle = abs(a - c), cmath.phase((b - c) / (a - c))
                area += ((a.conjugate() * c).imag + (c.conjugate() * b).imag + angle * radius**2) / 2
                perimeter += abs(angle) * radius
        return area, perimeter

    def _name(self, point):
        for name, known in enumerate(self.points):
            if abs(known - point) < self.reading.slack:
                return name
        self.points.append(point)
        return len(self.points) - 1

    def _pair(self, line):
        return self._name(line[0]), self._name(line[1])

    def _read_arcs(self):
        for start, end, centre in (each for ring in self.rings for each in ring if each[2] is not None):
            at = self.points[centre]
            assert any(abs(dot - at) < self.reading.slack for dot in self.reading.dots), "a centre is not marked"
            self.angles.append(((centre, start), (centre, end)))
            for name, point in enumerate(self.points):
                spokes = [(point - at) / (self.points[tip] - at) for tip in (start, end)]
                if all(abs(abs(spoke) - 1) < 1e-6 and spoke.real > -1e-6 for spoke in spokes):
                    self.equal.append(((centre, start), (centre, name)))

    def _read_signs(self):
        reading = self.reading
        for one, middle, other in reading.squares:
            corner = one + other - middle
            arms = [
                next(
                    line
                    for line in reading.lines
                    if distance(corner, line) < reading.slack and is_parallel(line, (corner, tip))
                )
                for tip in (one, other)
            ]
            assert is_parallel(arms[0], [1j * end for end in arms[1]]) or not reading.is_to_scale
            self.angles.append(tuple(map(self._pair, arms)))
        counts = {
            side: sum(distance(sum(tick) / 2, side) < reading.slack for tick in reading.ticks) for side in reading.lines
        }
        ticked = [side for side in reading.lines if counts[side]]
        self.equal += [(self._pair(a), self._pair(b)) for a, b in combinations(ticked, 2) if counts[a] == counts[b]]

    def _solved(self):
        def vectors(points, pairs):
            pairs = np.array(pairs, int).reshape(-1, 2)
            return points[..., pairs[:, 1]] - points[..., pairs[:, 0]]

        def ratios(points, couples):
            return vectors(points, [one for one, _ in couples]) / vectors(points, [other for _, other in couples])

        drawing = np.array(self.points)
        measured = [pair for _, pair in self.lengths]
        as_drawn, as_written = np.log(abs(vectors(drawing, measured))), np.log([value for value, _ in self.lengths])
        turns = 1j ** np.round(np.angle(ratios(drawing, self.angles)) / (math.pi / 2))
        scale = np.mean(as_written - as_drawn)

        def misfit(points, wanted):
            lengths = np.log(abs(vectors(points, measured))) - wanted
            equal, angles = np.log(abs(ratios(points, self.equal))), np.angle(ratios(points, self.angles) / turns)
            return np.concatenate([lengths, equal, angles], axis=-1)

        nearest = min(abs(a - b) for a, b in combinations(self.points, 2))
        points = drawing + 0.03 * nearest * np.random.default_rng(0).normal(size=(len(drawing), 2)) @ [1, 1j]
        nudges = 1e-7 * np.concatenate([np.eye(len(points)), 1j * np.eye(len(points))])
        # Out of scale, the lengths go from the drawn to the written ones by degrees, so that the figure never flips.
        for share in [*np.linspace(0, 1, 2 if self.reading.is_to_scale else 40), *[1] * 30]:
            wanted = as_drawn + share * (as_written - scale - as_drawn)
            error = misfit(points, wanted)
            if share == 1 and max(abs(error)) < 1e-11:
                break
            slopes = (misfit(points + nudges, wanted) - misfit(points - nudges, wanted)) / 2
            points = points - np.linalg.lstsq(slopes.T, error, rcond=1e-6)[0] @ nudges
        assert max(abs(error)) < 1e-7, "no figure has the printed dimensions"
        return points * math.exp(scale)
