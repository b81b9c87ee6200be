"""A card's sentences, as facts about named points."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import combinations, pairwise

from cardgen.cards.lettered.circles import Circles
from cardgen.cards.lettered.layouts import Way
from cardgen.cards.lettered.naming import Namer, fault
from cardgen.cards.lettered.relations import Relations
from cardgen.geometry.configuration import letterings
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Alike,
    Angle,
    Defined,
    Equation,
    Fact,
    HasArea,
    HasNature,
    Length,
    Perpendicular,
    Points,
    corner,
    equality,
    measure,
    sides_of,
)
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.geometry.polygon.definitions import ways_to_have
from cardgen.geometry.units import AREA, LENGTH, Unit, parse_quantity
from cardgen.notation import facts as f
from cardgen.notation.unlettered import placing
from cardgen.notation.wording import worded

_ONE_WAY = (Nature.PARALLELOGRAM, Nature.RHOMBUS, Nature.RECTANGLE, Nature.SQUARE)


class Stater:
    """It gathers a `layout`. `words` are those that the layout has only as marks. Its methods raise `CardgenError`."""

    def __init__(self, namer: Namer, unit: Unit | None) -> None:
        self.namer, self._unit = namer, unit
        self.layout = namer.layout
        self.relations = Relations(namer, unit)
        self.circles = Circles(namer, self.relations)
        self.words: list[Defined] = []
        self._halved: list[f.Bisects] = []
        self._pairs: list[f.AnglePair] = []
        self._placed_before: list[Set[frozenset[Fact]]] = []
        self._is_free_to_turn = namer.is_unlettered

    def state(self, fact: f.Fact) -> None:
        layout = self.layout
        match fact:
            case f.Polygon():
                self._polygon(fact)
            case f.Regular(of):
                self._regular(self.namer.polygon(of))
            case f.Circle():
                self.circles.add(fact)
            case f.Centre("", False, of):
                self._diagonals(of)
            case f.Traced():
                raise fault("unnamed-line", fact=worded((fact,)))
            case f.Centre(point, symmetry, of):
                self._centre(point or self.namer.spare(), self.namer.polygon(of, least=4), symmetry)
            case f.Parts():
                self._parts(fact)
            case f.Diagonal(segment) | f.Drawn(segment):
                layout.segments.append(segment)
            case f.Midpoint(point, segment):
                self.namer.put_on(point, segment)
                layout.facts.append(_halves(point, segment))
                if fact.is_mirror:
                    self._half_turn(point, segment)
            case f.Bisects():
                self._halved.append(fact)
            case f.On(point, ends, extent):
                self.namer.put_on(point, ends, extent)
            case f.Crossing(point, lines, extents):
                shared = {*lines[0]} & {*lines[1]}
                point = point or min(shared, default="") or self.namer.spare()
                for line, extent in zip(lines, extents, strict=True):
                    self.namer.put_on(point, line, extent) if point not in line else layout.segments.append(line)
            case f.Aligned(points, in_order):
                self.namer.distinct(points)
                layout.rows.append(points)
                layout.inner += combinations(points, 3) if in_order else ()
            case f.AngleBisector(ray, angle):
                self._bisector(ray, self.namer.angle(angle))
            case f.OnBisector(point, ends):
                self._equidistant(point, ends)
            case f.Cevian():
                self._cevian(fact)
            case f.Inside():
                self._inside(fact)
            case f.Astride((one, other), (a, b), is_astride):
                layout.segments.append((a, b))
                layout.sides.append(Alike(((a, b, one), (b, a, other) if is_astride else (a, b, other))))
            case f.AnglePair():
                self._pairs.append(fact)
            case f.Congruent(figures) if all(len(each) == 3 for each in figures):
                sides = ([Length.of(*side) for side in sides_of(each)] for each in figures)
                layout.facts += [equality(*pair) for same in zip(*sides, strict=True) for pair in pairwise(same)]
            case f.Asked():
                pass
            case _:
                layout.facts += self.relations.of(fact)

    def finish(self) -> None:
        """What could not be placed until all else was known."""
        for fact in self._halved:
            self._bisects(fact)
        for pair in self._pairs:
            self._pair(pair)
        self.circles.finish()

    def nature(self, polygon: f.Polygon) -> HasNature | None:
        vertices = self.namer.polygon(polygon)
        at = polygon.at or tuple(each for each in vertices if polygon.facing and each not in polygon.facing)
        if not {*at, *polygon.facing} <= {*vertices}:
            raise fault("unknown-vertex", name="".join(vertices))
        return (
            HasNature(vertices, (polygon.nature,), at)
            if polygon.nature and polygon.nature not in PLAIN_NATURES
            else None
        )

    def _polygon(self, polygon: f.Polygon) -> None:
        """A triangle's nature is shown by its signs, as a textbook does."""
        if fact := self.nature(polygon):
            ways = [Way((fact,))] if polygon.nature in _ONE_WAY else [*map(Way, ways_to_have(fact))]
            if not ways:
                raise fault("cannot-show", fact=worded((polygon,)))
            self._choose(ways)
            equal = tuple(each for each in ways[0].facts if isinstance(each, Equation) and each.is_equality)
            if equal and len(fact.polygon) == 3 and not ways[1:]:
                name = "apex-has-equal-sides" if fact.at else "equilateral-has-equal-sides"
                self.words.append(Defined(name, (*dict.fromkeys(fact.at + fact.polygon),), equal))

    def _half_turn(self, centre: str, ends: Points) -> None:
        """One sentence says all that it does."""
        said = (each for each in self.words if each.name == "half-turn" and each.points[0] == centre)
        old = next(said, Defined("half-turn", (centre,), ()))
        if (halves := _halves(centre, ends)) not in old.means:
            new = Defined(old.name, old.points + ends, (*old.means, halves))
            self.words = [*(each for each in self.words if each != old), new]

    def _choose(self, ways: Sequence[Way]) -> None:
        """A figure that had no letters takes them to suit its first choice."""
        if len(ways) == 1 or self._is_free_to_turn:
            self.layout.facts += ways[0].facts
            self.layout.sides += [each for each in ways[0].incidences if isinstance(each, Alike)]
            self._is_free_to_turn &= len(ways) == 1
        else:
            self.layout.choices.append(ways)

    def _regular(self, polygon: Points) -> None:
        if len(polygon) < 5:
            nature = Nature.EQUILATERAL_TRIANGLE if len(polygon) == 3 else Nature.SQUARE
            return self._polygon(f.Polygon(polygon, len(polygon), nature))
        sides, corners = [Length.of(*each) for each in sides_of(polygon)], [corner(polygon, each) for each in polygon]
        means = (equality(each[0], other) for each in (sides, corners) for other in each[1:])
        self.layout.facts.append(Defined("regular-polygon", polygon, tuple(means)))
        return None

    def _diagonals(self, of: f.Polygon | None) -> None:
        is_unsaid = not self.layout.polygons
        polygon = self.namer.polygon(of, least=4) if is_unsaid or 4 in map(len, self.layout.polygons) else ()
        if len(polygon) != 4:
            raise fault("no-diagonals")
        self.layout.segments += [polygon[::2], polygon[1::2]]

    def _centre(self, point: str, polygon: Points, symmetry: bool) -> None:
        layout, count = self.layout, len(polygon)
        if count > 4:
            if not any(isinstance(each, Defined) and each.points == polygon for each in layout.facts):
                raise fault("no-centre", name="".join(polygon))
            radii = [Length.of(point, each) for each in polygon]
            angles = [measure(Angle(point, *side), Exact(360, count)) for side in sides_of(polygon)]
            means = (*(equality(radii[0], each) for each in radii[1:]), *angles)
            layout.facts.append(Defined("centre-of-a-regular-polygon", (point, *polygon), means))
            layout.segments += [each.points for each in radii]
            layout.sides.append(Alike((polygon[:3], *((*side, point) for side in sides_of(polygon)))))
        for ends in zip(polygon, polygon[count // 2 :], strict=False) if count % 2 == 0 else ():
            self.state(f.Midpoint(point, ends) if symmetry else f.On(point, ends, "segment"))

    def _parts(self, parts: f.Parts) -> None:
        layout = self.layout
        if parts.noun in ("radius", "diameter") and self.circles.all and len(parts.values) == 1 and not parts.qualities:
            self.circles.add_size(parts)
        elif parts.noun in ("area", "perimeter") and len(parts.values) == 1 and not parts.values[0].letter:
            polygon, is_area = self.namer.polygon(parts.of), parts.noun == "area"
            quantity = parts.values[0].quantity
            parse_quantity(parts.values[0].text, AREA if is_area else LENGTH, decimal_point=True)
            if quantity.number.has_pi or quantity.digits is not None:
                raise fault("inexact", "bad-number", value=parts.values[0].text)
            value = quantity._replace(power=AREA if is_area else LENGTH).to(self._unit)
            whole = Equation.of(((Length.of(*side), 1) for side in sides_of(polygon)), value)
            layout.facts.append(HasArea(polygon, value) if is_area else Defined("perimeter", polygon, (whole,)))
        else:
            self._placed(parts)

    def _placed(self, parts: f.Parts) -> None:
        """Words that name no corner may be about any."""
        polygon = self.namer.polygon(parts.of, 4 if parts.noun == "diagonal" else 3)
        nature = self.namer.nature_of(polygon)
        if 3 <= len(parts.values) <= len(polygon) > 3 and self.namer.is_in_any_order(parts):
            for side, value in zip(sides_of(polygon), parts.values, strict=False):
                self.state(f.Length(side, value) if parts.noun == "side" else f.AngleSize((side[:1],), value))
            return
        together = [placing(replace(each, of=parts.of or nature)) for each in self.namer.dimensions(parts)]
        if (placed := together[0]) is None or placed.sides not in (0, len(polygon)) or placed.readings(polygon)[1:]:
            raise fault("cannot-show", fact=worded((parts,)))
        if not placed.vagueness:
            for fact in placed.readings(polygon)[0]:
                self.state(replace(fact, of=nature) if isinstance(fact, f.Centre) else fact)
            return
        stated = (
            [
                new
                for each in filter(None, together)
                for fact in each.readings(order)[0]
                for new in self.relations.of(fact)
            ]
            for order in letterings(polygon)
        )
        ways = {frozenset(facts): Way(tuple(facts)) for facts in reversed([*stated])}
        if ways.keys() not in self._placed_before or not together[1:]:
            self._placed_before.append(ways.keys())
            self._choose([*ways.values()][::-1])

    def _bisector(self, ray: Points, angle: Points) -> None:
        first, vertex, last = angle
        if vertex not in ray:
            raise fault("bisector-elsewhere", vertex=vertex)
        end = ray[ray[0] == vertex]
        self.namer.distinct((*angle, end))
        halves = equality(Angle(vertex, first, end), Angle(vertex, end, last))
        self.layout.facts.append(Defined("angle-bisector", (vertex, end, *angle), (halves,)))
        self.layout.segments += [(vertex, each) for each in (first, end, last)]
        self.layout.sides.append(Alike(((vertex, first, end), (vertex, end, last), (vertex, first, last))))

    def _equidistant(self, point: str, ends: Points) -> None:
        self.namer.distinct((point, *ends))
        means = equality(*(Length.of(point, end) for end in ends))
        self.layout.facts.append(Defined("on-a-perpendicular-bisector", (point, *ends), (means,)))
        self.layout.segments += [ends, *((point, end) for end in ends)]

    def _bisects(self, fact: f.Bisects) -> None:
        shared = self.layout.line_through(*fact.line) & self.layout.line_through(*fact.segment)
        halves = [row[1] for row in self.layout.inner if {row[0], row[2]} == {*fact.segment}]
        known = [each for each in halves if _halves(each, fact.segment) in self.layout.facts]
        point = min(shared or known, default="") or self.namer.spare()
        self.state(f.Midpoint(point, fact.segment))
        self.state(f.On(point, fact.line, "line") if point not in fact.line else f.Drawn(fact.line))
        if fact.is_mirror:
            means = (_halves(point, fact.segment), *_square(point, fact.line, fact.segment))
            self.words.append(Defined("reflection", (*fact.segment, *fact.line), means))

    def _cevian(self, cevian: f.Cevian) -> None:
        known = {*cevian.side, *filter(None, [cevian.vertex])}
        triangles: list[Points] = [
            each
            for each in self.layout.polygons
            if len(each) == 3 and known <= {*each} and len({*cevian.ends} - {*each}) == 1
        ]
        named = cevian.of.vertices if cevian.of else ()
        triangles = [each for each in triangles if {*each} == {*named}] or triangles
        if len(known) == 3:
            triangles = [(*known,)]
        if len(triangles) != 1:
            raise fault("which-triangle", fact=worded((cevian,)))
        own = {*triangles[0]}
        vertices = (
            own & {*cevian.ends} | {*filter(None, [cevian.vertex])} | (own - {*cevian.side} if cevian.side else set())
        )
        if len(vertices) != 1 or len(feet := {*cevian.ends} - own) != 1:
            raise fault("which-triangle", fact=worded((cevian,)))
        (vertex,), (foot,), side = vertices, feet, tuple(sorted(own - vertices))
        self.layout.segments.append((vertex, foot))
        self.state(f.On(foot, side, "line") if cevian.kind == "height" else f.Midpoint(foot, side))
        self.layout.facts += [Perpendicular((vertex, foot), side)] * (cevian.kind == "height")
        means = _square(foot, (vertex, foot), side) if cevian.kind == "height" else (_halves(foot, side),)
        self.words.append(Defined(cevian.kind, (vertex, foot, *side), means))

    def _inside(self, fact: f.Inside) -> None:
        polygon = self.namer.polygon(fact.polygon)
        shared = [side for side in sides_of(polygon) if {*side} <= {*fact.points}]
        for point in (each for each in fact.points if each not in polygon):
            if fact.is_inside:
                self.layout.sides.append(Alike((polygon[:3], *((*side, point) for side in sides_of(polygon)))))
            else:
                # A triangle that stands outside, on a side, is beyond that side.
                own = [
                    side
                    for side in sides_of(polygon)
                    if any({*side, point} == {*each} for each in self.layout.polygons)
                ]
                beyond = (
                    Alike((polygon[:3], (last, first, point))) for first, last in shared or own or sides_of(polygon)
                )
                self._choose([Way((), (each,)) for each in beyond])

    def _is_flat(self, angles: Sequence[Points]) -> bool:
        """Whether they are said to add up to 180°: two adjacent angles then stand on one line."""
        both = [Angle(vertex, *sorted((first, last))) for first, vertex, last in angles]
        equations = [each for each in self.layout.facts if isinstance(each, Equation)]
        sizes = {each.magnitudes[0]: each.value for each in equations if each.is_measure}
        is_measured = sizes.keys() >= {*both} and sizes[both[0]] + sizes[both[1]] == 180
        return is_measured or Equation.of(((each, 1) for each in both), Exact(180)) in equations

    def _pair(self, pair: f.AnglePair) -> None:
        layout, ((a, vertex, b), (c, other, d)) = self.layout, pair.angles
        layout.segments += [(vertex, a), (vertex, b), (other, c), (other, d)]
        if pair.kind == "vertical":
            # Where it has not been said which arms go on into which, either way gives the same angles.
            c, d = (d, c) if d in layout.line_through(a, vertex) or c in layout.line_through(b, vertex) else (c, d)
            self.namer.put_on(vertex, (a, c))
            self.namer.put_on(vertex, (b, d))
            return
        shared = {a, b} & {c, d} if vertex == other else layout.line_through(vertex, other)
        ends = [end for end in (a, b, c, d) if end not in shared]
        if len(ends) != 2 or len({a, b} & {*ends}) != 1:
            raise fault("no-such-pair", fact=worded((pair,)))
        line = (vertex, min(shared - {vertex}))
        if vertex == other and self._is_flat(pair.angles):
            self.namer.put_on(vertex, (*ends,))
            return
        self.state(f.Astride((ends[0], ends[1]), line, pair.kind != "corresponding"))


def _halves(point: str, ends: Points) -> Fact:
    return equality(*(Length.of(point, end) for end in ends))


def _square(foot: str, one: Points, other: Points) -> tuple[Fact, ...]:
    """That two lines are perpendicular, and the right angles that they make."""
    arms = ((a, b) for a in one for b in other if foot not in (a, b))
    return Perpendicular(one, other), *(measure(Angle(foot, *ends), Exact(90)) for ends in arms)
