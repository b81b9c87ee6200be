"""A card's sentences, as facts about named points."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise

from cardgen.cards.lettered.layouts import Way
from cardgen.cards.lettered.naming import Namer, fault
from cardgen.geometry.configuration import letterings
from cardgen.geometry.exact import ZERO, Exact
from cardgen.geometry.facts import (
    Alike,
    Angle,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasArea,
    HasNature,
    Length,
    Magnitude,
    Parallel,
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
from cardgen.notation.values import Value
from cardgen.notation.wording import worded

_ONE_WAY = (Nature.PARALLELOGRAM, Nature.RHOMBUS, Nature.RECTANGLE, Nature.SQUARE)


class Stater:
    """It gathers a `layout`. `typed` has each measure as it was typed, and `circles` the card's circles.

    `words` are those that the layout has only as marks. Its methods raise `CardgenError`.
    """

    def __init__(self, namer: Namer, unit: Unit | None) -> None:
        self.namer, self._unit = namer, unit
        self.layout = namer.layout
        self.typed: dict[Fact, Value] = {}
        self.circles: list[f.Circle] = []
        self.words: list[Defined] = []
        self.has_part_of_a_disc = False
        self._sizes: list[tuple[int, f.Parts]] = []
        self._halved: list[f.Bisects] = []
        self._pairs: list[f.AnglePair] = []
        self._is_free_to_turn = namer.is_unlettered

    def state(self, fact: f.Fact) -> None:
        layout = self.layout
        match fact:
            case f.Polygon():
                self._polygon(fact)
            case f.Regular(of):
                self._regular(self.namer.polygon(of))
            case f.Circle():
                self._circle(fact)
            case f.Centre(point, symmetry, of):
                self._centre(point or self.namer.spare(), self.namer.polygon(of, least=4), symmetry)
            case f.Parts():
                self._parts(fact)
            case f.Diagonal(segment) | f.Drawn(segment):
                layout.segments.append(segment)
            case f.Midpoint(point, segment):
                self._on(point, segment)
                layout.facts.append(_halves(point, segment))
                if fact.is_mirror:
                    self._half_turn(point, segment)
            case f.Bisects():
                self._halved.append(fact)
            case f.On(point, ends, extent):
                self._on(point, ends, extent)
            case f.Crossing(point, lines, extents):
                shared = {*lines[0]} & {*lines[1]}
                point = point or min(shared, default="") or self.namer.spare()
                for line, extent in zip(lines, extents, strict=True):
                    self._on(point, line, extent) if point not in line else layout.segments.append(line)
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
                layout.facts += self.relations(fact)

    def relations(self, fact: f.Fact) -> list[Fact]:
        """Of one that says nothing of where points lie."""
        angle, length = self.namer.magnitude, self.namer.length
        match fact:
            case f.EqualLengths(segments):
                return [equality(*pair) for pair in pairwise(map(length, segments))]
            case f.EqualAngles(angles):
                return [equality(*pair) for pair in pairwise(map(angle, angles))]
            case f.Parallel(lines) | f.Perpendicular(lines):
                kind = Parallel if isinstance(fact, f.Parallel) else Perpendicular
                return [kind(*pair) for pair in pairwise(length(line).points for line in lines)]
            case f.Length(segment, value):
                return [self._measure(length(segment), value)]
            case f.AngleSize((one,), value):
                return [self._measure(angle(one), value)]
            case f.Symbol(letter, (value,), numbered=False) if letter.isupper():
                return [self._measure(angle((letter,)), value)]
            case f.AngleSize(angles, value):
                return [self._sum([(Fraction(1), each) for each in angles], [(Fraction(-1), value)])]
            case f.Ratio(segment, times, other):
                return [self._sum([(Fraction(1), segment), (-times.quantity.number.fraction, other)], [])]
            case f.Linear(terms, values) if not any(isinstance(each, str) for _, each in terms):
                return [self._sum([(times, (*map(str.upper, each),)) for times, each in terms], values)]
            case f.SumOfSquares(terms, whole):
                return [Equation.of([*((length(each).squared, 1) for each in terms), (length(whole).squared, -1)])]
        raise fault("cannot-show", fact=worded((fact,)))

    def finish(self) -> None:
        """What could not be placed until all else was known."""
        for fact in self._halved:
            self._bisects(fact)
        for pair in self._pairs:
            self._pair(pair)
        self.circles = [
            self._round(circle, [each for at, each in self._sizes if at == rank])
            for rank, circle in enumerate(self.circles)
        ]

    def _number(self, value: Value, is_angle: bool) -> Exact:
        quantity = value.quantity
        if is_angle and quantity.unit:
            raise fault("length-for-angle", "bad-number", value=value.text)
        if not is_angle and (not value.letter or value.degrees):
            value.length()
        if quantity.number.has_pi or quantity.digits is not None:
            raise fault("inexact", "bad-number", value=value.text)
        if value.letter and not is_angle and quantity.unit not in (None, self._unit):
            raise fault("unknown-in-other-unit", "wrong-unit", value=value.text)
        return quantity.number if is_angle else quantity.to(self._unit)

    def _measure(self, magnitude: Magnitude, value: Value) -> Fact:
        number = self._number(value, isinstance(magnitude, Angle))
        fact = Expressed(magnitude, value.letter, value.times, number) if value.letter else measure(magnitude, number)
        for other in (each for each in self.typed if isinstance(each, Expressed) and value.letter):
            if other.letter != value.letter or type(other.magnitude) is not type(magnitude):
                raise fault("two-unknowns")
        if not value.letter and (number <= 0 or (isinstance(magnitude, Angle) and number >= 180)):
            raise fault(
                "no-such-angle" if isinstance(magnitude, Angle) else "no-such-length",
                "impossible-marks",
                value=value.text,
            )
        self.typed[fact] = value
        return fact

    def _sum(self, terms: Sequence[tuple[Fraction, Points]], values: Sequence[tuple[Fraction, Value]]) -> Equation:
        is_angular = len(terms[0][1]) != 2
        if any(value.letter for _, value in values):
            raise fault("unknown-in-sum")
        named = (
            (self.namer.magnitude(each) if is_angular else self.namer.length(each), times) for times, each in terms
        )
        equation = Equation.of(named, -sum((times * self._number(each, is_angular) for times, each in values), ZERO))
        if not equation.terms:
            raise fault("repeats-itself")
        if len(equation.terms) == 1:
            return measure(equation.magnitudes[0], equation.value / equation.terms[0][1])
        return equation

    def _on(self, point: str, ends: Points, extent: str = "segment") -> None:
        self.namer.distinct((ends[0], point, ends[1]))
        self.namer.names.insert(0, ends)
        self.layout.rows.append((ends[0], point, ends[1]))
        self.layout.inner += [(ends[0], point, ends[1])] * (extent == "segment")
        self.layout.not_inner += [(point, *ends)] * (extent == "ray")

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
        if parts.noun in ("radius", "diameter") and self.circles and len(parts.values) == 1 and not parts.qualities:
            self._sizes.append((len(self.circles) - 1, parts))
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
        placed = placing(replace(parts, of=parts.of or nature))
        if placed is None or placed.sides not in (0, len(polygon)) or placed.readings(polygon)[1:]:
            raise fault("cannot-show", fact=worded((parts,)))
        if not placed.vagueness:
            for fact in placed.readings(polygon)[0]:
                self.state(replace(fact, of=nature) if isinstance(fact, f.Centre) else fact)
            return
        stated = (
            [each for fact in placed.readings(order)[0] for each in self.relations(fact)]
            for order in letterings(polygon)
        )
        self._choose([*{frozenset(facts): Way(tuple(facts)) for facts in reversed([*stated])}.values()][::-1])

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

    def _pair(self, pair: f.AnglePair) -> None:
        layout, ((a, vertex, b), (c, other, d)) = self.layout, pair.angles
        layout.segments += [(vertex, a), (vertex, b), (other, c), (other, d)]
        if pair.kind == "vertical":
            # Where it has not been said which arms go on into which, either way gives the same angles.
            c, d = (d, c) if d in layout.line_through(a, vertex) or c in layout.line_through(b, vertex) else (c, d)
            self._on(vertex, (a, c))
            self._on(vertex, (b, d))
            return
        shared = {a, b} & {c, d} if vertex == other else layout.line_through(vertex, other)
        ends = [end for end in (a, b, c, d) if end not in shared]
        if len(ends) != 2 or len({a, b} & {*ends}) != 1:
            raise fault("no-such-pair", fact=worded((pair,)))
        line = (vertex, min(shared - {vertex}))
        self.state(f.Astride((ends[0], ends[1]), line, pair.kind != "corresponding"))

    def _circle(self, circle: f.Circle) -> None:
        """What is said of « le cercle » is said of the last one."""

        def is_same(other: f.Circle) -> bool:
            is_named = (circle.centre and other.centre) or (circle.diameters and other.diameters)
            shared = {*map(frozenset, circle.diameters)} & {*map(frozenset, other.diameters)}
            return bool(shared or (circle.centre and circle.centre == other.centre) or not is_named)

        if circle.part not in ("", "half-disc"):
            raise fault("cannot-show", fact=worded((circle,)))
        self.has_part_of_a_disc |= bool(circle.part)
        rank = next((at for at in reversed(range(len(self.circles))) if is_same(self.circles[at])), len(self.circles))
        old = (*self.circles, f.Circle())[rank]
        points, diameters = (
            dict.fromkeys(old.points + circle.points),
            {frozenset(d): d for d in old.diameters + circle.diameters},
        )
        self.circles[rank : rank + 1] = [f.Circle((*points,), old.centre or circle.centre, (*diameters.values(),))]

    def _round(self, circle: f.Circle, sizes: Sequence[f.Parts]) -> f.Circle:
        layout, diameters = self.layout, circle.diameters
        points = (*dict.fromkeys((*(end for ends in diameters for end in ends), *circle.points)),)
        centre = circle.centre or (self.namer.spare() if len(diameters) != 1 else "")
        if not points or (not circle.centre and not diameters and len(points) < 3):
            raise fault("loose-circle")
        for ends in diameters:
            self._on(centre, ends) if centre else layout.segments.append(ends)
            for point in (each for each in points if each not in ends):
                right = measure(Angle(point, *ends), Exact(90))
                if not centre or all(layout.is_drawn((point, end)) for end in ends):
                    layout.segments += [(point, end) for end in ends]
                    layout.facts.append(Defined("on-a-half-circle", (point, *ends), (right,)))
        if centre:
            self.namer.distinct((centre, *points))
            radii = [Length.of(centre, each) for each in points]
            layout.facts += [
                Defined("on-a-circle", (centre, *points), tuple(equality(*pair) for pair in combinations(radii, 2)))
            ] * bool(points[1:])
            layout.segments += (
                [] if any(centre in ends for ends in (*layout.drawn, *layout.rows)) else [(centre, points[0])]
            )
            layout.segments += [(centre, each) for each in points if each not in layout.points]
        for parts in sizes:
            (value,) = parts.values
            drawn = [each for each in points if layout.is_drawn((centre, each))] or points
            ends = diameters[0] if diameters and (parts.noun == "diameter" or not centre) else (centre, drawn[0])
            times = Fraction(1 + (ends in diameters), 1 + (parts.noun == "diameter"))
            layout.facts.append(
                self._measure(
                    Length.of(*ends),
                    replace(value, quantity=value.quantity._replace(number=value.quantity.number * times)),
                )
            )
        return f.Circle(points, centre, diameters)


def _halves(point: str, ends: Points) -> Fact:
    return equality(*(Length.of(point, end) for end in ends))


def _square(foot: str, one: Points, other: Points) -> tuple[Fact, ...]:
    """That two lines are perpendicular, and the right angles that they make."""
    arms = ((a, b) for a in one for b in other if foot not in (a, b))
    return Perpendicular(one, other), *(measure(Angle(foot, *ends), Exact(90)) for ends in arms)
