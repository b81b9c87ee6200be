"""The figure beside a lesson. A rule's is the plainest in stock that obeys it, with the rule's own facts for marks."""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, NamedTuple

from cardgen.diagram.ink import arrange, contours, draw
from cardgen.diagram.scene import Callout, Form, Letter, Scene, Sign
from cardgen.diagram.signs import Signer
from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import (
    Between,
    Equation,
    Fact,
    HasNature,
    Incidence,
    Joined,
    Parallel,
    Perpendicular,
)
from cardgen.geometry.figure import Figure
from cardgen.geometry.lettering import PLAIN
from cardgen.geometry.natures import Nature
from cardgen.geometry.residuals import Places, miss
from cardgen.geometry.sides import Border, Role, Side
from cardgen.paper.colours import INK
from cardgen.paper.look import Look
from cardgen.paper.obstacles import point_to_segment
from cardgen.paper.pen import Box, Pen, Style
from cardgen.proofs.rules import Rule, read_fact
from cardgen.proofs.speller import Speller
from cardgen.words import Catalog

DRAWINGS = Catalog(__file__, "drawings")
T = Catalog(__file__)

TOLERANCE = 1e-3
"""Coordinates have four decimals."""
_ZOOM = 0.72
# How far a line runs past its points, in the units of drawings.toml.
_OVERRUN = 1.7
# What each way to lie draws, by the positions of its letters.
_PATHS = {"corner": "102", "around": "102 03", "adjacent": "012 13", "between": "02", "triangles": "0120 3453"}


class Specimen(NamedTuple):
    """drawings.toml explains the fields. `sum` is the equality of the angles that it labels."""

    places: Places
    outline: Sequence[str] = ()
    lines: Sequence[str] = ()
    open: Sequence[str] = ()
    dashed: Sequence[str] = ()
    circles: Sequence[str] = ()
    arcs: Sequence[str] = ()
    marks: Sequence[Fact] = ()
    labels: Mapping[str, str] = {}
    letters: str = ""
    dots: str = ""
    grid: bool = False
    sum: str = ""


def drawn(name: str) -> Specimen:
    entry: dict[str, Any] = {**DRAWINGS.entries[name]}
    marks = [read_fact(text, tuple(entry.get("outline", [""])[0])) for text in entry.pop("marks", ())]
    return Specimen(_places(entry.pop("points")), marks=marks, **entry)


def of_rule(rule: Rule, definitions: Mapping[Nature, Rule]) -> Specimen:
    where, facts = ", ".join(map(" ".join, rule.where)), [*rule.premises, *rule.conclusions]
    stock: Any = DRAWINGS.entries["stock"]
    candidates = (_places(points) for each in stock if where in each["where"] for points in each["points"])
    places = next(each for each in candidates if miss(each, facts) < TOLERANCE)
    if "triangles" in where:
        facts = [*rule.premises]
    for nature in (each.natures[0] for each in rule.premises if isinstance(each, HasNature)):
        # A quadrilateral has no room for its own marks beside those of its property.
        if nature.sides == 3 or isinstance(rule.conclusions[0], HasNature):
            facts += definitions[nature].premises
    outline = [letters for lie, letters in rule.where if lie in ("polygon", "triangle")]
    paths = [
        "".join(letters[int(at)] for at in path)
        for lie, letters in rule.where
        for path in _PATHS.get(lie, "01" if lie == "segment" else "").split()
    ]
    crossed = [
        "".join(ends) for lie, path in rule.where if lie in ("same-side", "alternate") for ends in pairwise(path)
    ]
    paths += [ends for fact in facts for ends in _segments(fact)]
    # Ticks cannot go on diagonals that cross, but they can on their halves.
    halves = [read_fact("OA = OC"), read_fact("OB = OD")]
    facts += halves if read_fact("AC = BD") in facts and miss(places, halves) < TOLERANCE else []
    labels, total = _labelled(facts)
    named = {letter for _, letters in rule.where for letter in letters} | (
        {"O"} if {"AC", "BD"} <= {*paths} and outline else set()
    )
    return Specimen(
        {name: places[name] for name in sorted(named)}, outline, paths, crossed, marks=facts, labels=labels, sum=total
    )


def _labelled(facts: Sequence[Fact]) -> tuple[dict[str, str], str]:
    """The angles of a sum get small letters."""
    for fact in facts:
        if isinstance(fact, Equation) and fact.is_angular and fact.is_sum:
            names = ["".join(each.points) for each in fact.magnitudes]
            labels = dict(zip(names, ascii_lowercase, strict=False))
            return labels, f"{' + '.join(labels.values())} = {fact.value}°"
    return {}, ""


def _segments(fact: Fact) -> list[str]:
    if isinstance(fact, Parallel | Perpendicular):
        return ["".join(fact.first), "".join(fact.second)]
    return ["".join(each.points) for each in fact.magnitudes] if isinstance(fact, Equation) else []


def _places(text: str) -> Places:
    return {name: complex(float(x), float(y)) for name, x, y in map(str.split, text.split(","))}


def draw_specimen(pen: Pen, specimen: Specimen, box: Box, look: Look, zoom: float = _ZOOM) -> None:
    # A copier would turn a tint into speckles behind the marks.
    fill = look.wash(0.16) if look.ink == "colour" else look.wash(0.3, INK.tint(0.5)) if specimen.grid else None
    diagram = arrange(scene_of(specimen, look.lang), box, zoom, pen.fonts)
    # First, so that a grid shows through.
    pen.path(contours(diagram.layout.scene.moved(diagram.at).borders), Style(fill=fill))
    draw(pen, diagram, look)


def scene_of(specimen: Specimen, lang: str) -> Scene:
    places, borders = specimen.places, tuple(_border(path, specimen.places) for path in specimen.outline)
    sides = [ends for path in specimen.outline if path.isalpha() for ends in pairwise(path + path[0])]
    solid, dashed = _pieces(specimen.lines), _pieces(specimen.dashed)
    signer = _signer(specimen, [*sides, *solid, *dashed, *_pieces(specimen.open)], lang)

    def reach(end: str, other: str) -> complex:
        return places[end] + _OVERRUN * (way := places[end] - places[other]) / abs(way)

    lines = [(reach(one, other), reach(other, one)) for one, other in _pieces(specimen.open)]
    for ends in sorted(solid, key=lambda ends: -abs(places[ends[0]] - places[ends[1]])):
        known = [*lines, *(side[:2] for border in borders for side in border if not side.sweep)]
        if not any(all(point_to_segment(places[end], line) < TOLERANCE for end in ends) for line in known):
            lines.append(signer.segment(ends))
    angles = [
        Sign(Form.ANGLE, ((places[name[1]], places[name[0]], places[name[2]]),), text=label)
        for name, label in specimen.labels.items()
        if len(name) == 3
    ]
    return Scene(
        lang,
        borders,
        tuple(lines),
        tuple(map(signer.segment, dashed)),
        signs=(*(sign._replace(words="") for sign in signer.signs() if sign.on), *angles),
        callouts=tuple(
            Callout(_role(label, ends, dashed), *signer.segment(tuple(ends)), _said(label, lang))
            for ends, label in specimen.labels.items()
            if len(ends) == 2
        ),
        letters=tuple(Letter(at, name, name in specimen.letters) for name, at in places.items()),
        grid=(0, 1) if specimen.grid else None,
        circles=(
            *(_circle(*map(places.__getitem__, each)) for each in specimen.circles),
            *(_arc(*map(places.__getitem__, each)) for each in specimen.arcs),
        ),
        dots=tuple(places[name] for name in specimen.dots),
        sign_size=1,
    )


def _signer(specimen: Specimen, segments: Sequence[tuple[str, str]], lang: str) -> Signer:
    places = specimen.places
    between = [
        Between(first, point, last)
        for first, last in segments
        for point in places.keys() - {first, last}
        if point_to_segment(places[point], (places[first], places[last])) < TOLERANCE
    ]
    incidences: tuple[Incidence, ...] = (*(Joined(*ends) for ends in segments), *sorted(between, key=repr))
    configuration = Configuration(incidences)
    signed = (configuration.canonical(each) for each in specimen.marks if not isinstance(each, HasNature))
    figure = Figure(incidences, tuple(dict.fromkeys(filter(None, signed))))
    return Signer(figure, places, lang, Speller(configuration, PLAIN), None, ())


def _pieces(paths: Iterable[str]) -> list[tuple[str, str]]:
    return [ends for path in paths for ends in pairwise(path)]


def _role(label: str, ends: str, dashed: Sequence[tuple[str, str]]) -> Role:
    return Role(label) if label in (Role.RADIUS, Role.DIAMETER) else Role.HEIGHT if (*ends,) in dashed else Role.SIDE


def _said(label: str, lang: str) -> str:
    return T(label).render(lang) if label in T.entries else label


def _circle(centre: complex, point: complex) -> Border:
    return Side(point, 2 * centre - point, 180), Side(2 * centre - point, point, 180)


def _arc(centre: complex, point: complex) -> Border:
    """There and back, since a border is closed."""
    start, end = (centre + (point - centre) * cmath.rect(1, math.radians(turn)) for turn in (-15, 15))
    return Side(start, end, 30), Side(end, start, -30)


def _border(path: str, places: Places) -> Border:
    """Its letters, or else each with the sweep of the arc that leaves it: `O A:90 B`."""
    corners = [each.partition(":") for each in (path if path.isalpha() else path.split())]
    ends = zip(corners, [*corners[1:], corners[0]], strict=True)
    return tuple(Side(places[start], places[end], float(sweep or 0)) for (start, _, sweep), (end, _, _) in ends)
