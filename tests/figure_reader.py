"""Reads a printed figure back from its SVG, and says what a pupil could misread. Distances come from shapely."""

import cmath
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import shapely
from shapely import LineString, Point, Polygon

from cardgen.figures.marked.figure import draw_figure
from cardgen.geometry.marks import SIDES, parse_marks
from cardgen.paper.colours import INK
from cardgen.paper.fonts import CAP_HEIGHT, PT, standard_fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Size
from cardgen.paper.svg import render_svg


def card(width, height):
    scale = min(width, height) / 48
    return Box(0, 0, width, height).inset(5.2 * scale), Box(1.5 * scale, height - 10.9 * scale, *[9.4 * scale] * 2)


# Each figure's box, the badge that it must avoid, and whether it is always lettered.
PLACES = {
    "square": (*card(48, 48), False),
    "mini": (*card(44, 63), False),
    "bridge": (*card(57, 88), False),
    "poker": (*card(63, 88), False),
    "tarot": (*card(70, 120), False),
    "large": (*card(90, 130), False),
    "smallest card": (*card(30, 30), False),
    "strip": (*card(30, 200), False),
    "smallest board place": (*card(26, 26), False),
    "answer table": (Box(0, 0, 36, 32), None, False),
    "lettered answer table": (Box(0, 0, 36, 32), None, True),
    "fault report": (Box(3, 11, 42, 34), None, True),
    "editor": (Box(4, 4, 56, 56), None, True),
}


def inscribed(arcs, squash, turn):
    """A convex figure on an ellipse, its vertices parted by `arcs`."""
    angles = [2 * math.pi * sum(arcs[:index]) / sum(arcs) for index in range(len(arcs))]
    points = [complex(math.cos(angle), squash * math.sin(angle)) * cmath.rect(6, turn) for angle in angles]
    return {name: (point.real, point.imag) for name, point in zip("ABCD", points, strict=False)}


def measures(points, subjects):
    """A text for each vertex or segment, close to its true measure and unlike the others, so that it can be traced."""
    at, names, texts = {name: complex(*point) for name, point in points.items()}, "".join(points), {}
    for subject in subjects:
        if len(subject) == 1:
            index = names.index(subject)
            arms = [at[names[(index + step) % len(names)]] - at[subject] for step in (1, -1)]
            degrees = max(1, round(abs(math.degrees(cmath.phase(arms[0] / arms[1])))))
            options = (f"{degrees + more}°" for more in range(9) if degrees + more != 90)
        else:
            halves = max(1, round(2 * abs(at[subject[0]] - at[subject[1]])))
            options = (f"{(halves + more) / 2:g}".replace(".", ",") for more in range(9))
        texts[subject] = next(text for text in options if text not in texts.values())
    return texts


def drawing(points, values, others, place):
    box, badge, lettered = PLACES[place]
    typed = [*(f"{'angle ' * (len(name) == 1)}{name} = {text}" for name, text in values.items()), *others]
    marks = [mark for text in typed for mark in parse_marks(text, len(points))]
    look = Look("", "fr", INK, Size(48, 48))
    return lambda pen: draw_figure(pen, points, marks, box, look, lettered, keep_out=badge)


def printed(points, values, others, place):
    return Printed(render_svg(Page(Size(400, 400), drawing(points, values, others, place)), standard_fonts(), False))


class Printed:
    """The outline is the first line without a curve; what comes before it is not the figure."""

    def __init__(self, svg):
        self.vertices, self.lines, self.texts, self.crossing, self.pointers = {}, [], [], None, []
        for element in ElementTree.fromstring(svg).iter():
            if element.tag.endswith("path") and element.get("stroke") and "C" not in element.get("d"):
                self._read_path(element)
            elif element.tag.endswith("text") and self.vertices:
                x, y = map(float, element.get("transform")[:-1].split()[-2:])
                width, height = float(element.get("textLength")) * PT, float(element.get("font-size")) * PT * CAP_HEIGHT
                self.texts.append((" ".join(element.text.split()), shapely.box(x, y, x + width, y + height)))
        self.polygon = Polygon([*self.vertices.values()])
        self.sides = {name: LineString([self.vertices[end] for end in name]) for name in SIDES[len(self.vertices)]}
        self.labels = [(text, box) for text, box in self.texts if re.fullmatch("[A-Z]|[0-9,]+°?", text)]
        self.caption = " ".join(text for text, box in self.texts if (text, box) not in self.labels)

    def _read_path(self, element):
        for contour in element.get("d").split("M")[1:]:
            points = [tuple(map(float, pair.split())) for pair in contour.rstrip("Z").split("L")]
            if not self.vertices:
                self.vertices = dict(zip("ABCD", map(Point, points), strict=False))
                points.append(points[0])
            elif element.get("stroke-dasharray"):
                self.crossing = LineString(points).intersection(self.lines[-1][0]).centroid
            elif self.crossing and len(points) == 2 and self.crossing.distance(Point(points[1])) < 0.2:
                self.pointers.append(LineString(points))
            self.lines.append((LineString(points), float(element.get("stroke-width"))))

    def faults(self, values, room=None, badge=None):
        named = {**self.vertices, **({"O": self.crossing} if self.crossing else {})}
        shown = dict(self.labels)
        for subject, text in values.items():
            if f"{subject} = {text}" in self.caption:
                continue
            readings = [
                [*(self._angle_faults(subject, box, named) if len(subject) == 1 else self._length_faults(subject, box))]
                for label, box in self.labels
                if label == text
            ]
            yield from (f"{text} {fault}" for fault in min(readings, key=len, default=["is missing"]))
        for letter in sorted(set(re.findall("[A-Z]", self.caption)) - set(shown)):
            yield f"{letter} is named but not shown"
        for letter in named.keys() & shown.keys():
            if not (letter == "O" and self.pointers) and _nearest(shown[letter].centroid, named) != letter:
                yield f"{letter} is by another point"
        for text, box in self.texts:
            if any(box.distance(line) <= width / 2 for line, width in self.lines):
                yield f"{text} touches a line"
            if badge and box.intersects(_area(badge)):
                yield f"{text} touches the badge"
            if room and not _area(room.inset(-min(room[2:]) / 40)).covers(box):
                yield f"{text} is out of its box"
        for (text, box), (other, other_box) in combinations(self.texts, 2):
            if {(text, box), (other, other_box)} & {*self.labels} and box.distance(other_box) < 0.5:
                yield f"{text} touches {other}"

    def _angle_faults(self, vertex, box, named):
        centre = box.centroid
        if _nearest(centre, named) != vertex or _nearest(box, named) != vertex:
            yield "is by another corner"
        if not self.polygon.contains(centre):
            middles = {name: side.centroid for name, side in self.sides.items()}
            if _nearest(centre, {vertex: named[vertex], **middles}) != vertex:
                yield "is where a length goes"
        elif self.crossing:
            yield "is in a part of its angle"

    def _length_faults(self, side, box):
        if side not in self.sides or _nearest(box.centroid, self.sides) != side:
            yield "is by another side"
        elif self.polygon.contains(box.centroid):
            yield "is inside the figure"
        elif not 0.3 < self.sides[side].project(box.centroid, normalized=True) < 0.7:
            yield "is by a corner"


def _nearest(shape, others):
    return min(others, key=lambda name: shape.distance(others[name]))


def _area(box):
    return shapely.box(box.x, box.y, box.right, box.top)
