"""Facts as a card spells them: in its letters and its unit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Angle,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasArea,
    HasNature,
    Impossible,
    Inequality,
    Length,
    Magnitude,
    Not,
    Parallel,
    Perpendicular,
    Points,
    Proportion,
    Ratio,
    Rational,
    Solved,
    corner,
    is_squared,
    unsquared,
)
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.natures import Nature
from cardgen.geometry.spelling import spell_number
from cardgen.geometry.terms import DEGREES, Term, number
from cardgen.geometry.units import AREA, LENGTH
from cardgen.proofs.equations import expression
from cardgen.proofs.rules import rules
from cardgen.proofs.writing import in_degrees, in_words
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)


class Speller(NamedTuple):
    """An angle of the triangle `within` is named by that triangle's vertices, and the rest as its card `named` it.

    `words` are those in which the card gave some of its marks.
    """

    configuration: Configuration
    lettering: Lettering
    within: Points = ()
    named: Mapping[Magnitude, Points] = {}
    words: Sequence[Defined] = ()

    def name(self, points: Iterable[str]) -> str:
        return self.lettering.outer("".join(points))

    def shape(self, points: Points) -> str:
        """A segment or a triangle. Where lines cross comes first, and a side runs as its polygon does: OA, DA."""
        configuration = self.configuration
        if not self.lettering.has_lone_polygon:
            own = [self.named.get(Length.of(*points), ())] if len(points) == 2 else configuration.polygons
            return self.name(next((each for each in own if {*each} == {*points}), sorted(points)))
        if len(points) == 2:
            closing = [(each[-1], each[0]) for each in configuration.polygons if len(each) > 3]
            if side := next((each for each in closing if set(each) == set(points)), None):
                return self.name(side)
        inner = [point for _, point, _ in configuration.between]
        return self.name(sorted(points, key=lambda point: (inner.count(point) < 4, configuration.points.index(point))))

    def magnitude(self, magnitude: Magnitude) -> Text:
        if not isinstance(magnitude, Angle):
            return self.shape(magnitude.points) + "²" * is_squared(magnitude)
        return self.letters(self.angle(magnitude))

    def letters(self, letters: Points) -> Text:
        """The name of the angle of these points."""
        hatted = self.lettering._replace(hats=True).angle(letters)
        return hatted if self.lettering.hats else T("angle", en=self.name(letters), fr=hatted)

    def angle(self, angle: Angle) -> Points:
        """Its letters, before the card's are put in: the vertex alone for the corner of a lone polygon."""
        configuration, vertex = self.configuration, angle.vertex
        (polygon, *others) = configuration.polygons or [()]
        is_corner = self.lettering.has_lone_polygon and vertex in polygon and corner(polygon, vertex) == angle
        if is_corner and not others and (len(polygon) > 3 or len(configuration.rays(vertex)) == 2):
            return (vertex,)
        ends = [point for point in self.within if point != vertex]
        if {*self.named.get(angle, "?")} <= {*self.within}:
            return self.named[angle]
        if len(ends) == 2 and configuration.angle(ends[0], vertex, ends[1]) == angle:
            first, last = sorted(ends, key=lambda end: configuration.ray(vertex, end))
            return first, vertex, last
        return self.named.get(angle, angle.points)

    def order(self, magnitude: Magnitude) -> str:
        """What lists are sorted by, whatever the card's letters are."""
        plain = self._replace(lettering=Lettering(has_lone_polygon=self.lettering.has_lone_polygon))
        return "".join(plain.angle(magnitude)) if isinstance(magnitude, Angle) else plain.shape(magnitude.points)

    def value(self, magnitude: Magnitude, value: Exact) -> Text:
        if isinstance(magnitude, Angle):
            return in_degrees(value)
        return self.lettering.length(value, AREA if is_squared(magnitude) else LENGTH)

    def term(self, magnitude: Magnitude, value: Exact) -> Term:
        """For a calculation. As in textbooks, a length that is to be squared is a bare number."""
        power = DEGREES if isinstance(magnitude, Angle) else 0 if is_squared(magnitude) else LENGTH
        return replace(
            number(value, power), name=self.magnitude(unsquared(magnitude)), shown=self.lettering.as_found(value)
        )

    def fact(self, fact: Fact) -> Text:
        match fact:
            case Equation() | Inequality():
                return self._comparison(fact)
            case HasNature(polygon, natures, at):
                return T("figure-is", figure=self.name(polygon), natures=one_of(natures, self.name(at)))
            case Impossible():
                return T("no-figure")
            case Proportion():
                return T("equation", left=[self.ratio(fact.first)], right=[self.ratio(fact.second)])
            case HasArea(polygon, value):
                return T("area-is", figure=self.name(polygon), value=self.lettering.length(value, AREA))
            case Expressed(magnitude):
                return T("equation", left=[self.magnitude(magnitude)], right=[in_words(expression(fact))])
            case Solved(letter, value):
                return T("equation", left=[letter], right=[spell_number(value)])
            case Defined():
                return self._defined(fact)
            case Not(denied):
                return self._denied(denied)
        first, second = self._lines(fact)
        return f"({first}) {'//' if isinstance(fact, Parallel) else '⊥'} ({second})"

    def ratio(self, ratio: Ratio) -> str:
        """From the end that its two segments share, if they do: AM/AB."""
        shared = set(ratio[0].points) & set(ratio[1].points)
        ends = (sorted(each.points, key=lambda point: point not in shared) for each in ratio)
        return "/".join(self.name(each) if shared else self.shape(tuple(each)) for each in ends)

    def _lines(self, fact: Parallel | Perpendicular) -> list[str]:
        return [*map(self.shape, sorted((fact.first, fact.second), key=self._replace(lettering=Lettering()).shape))]

    def _defined(self, fact: Defined) -> Message:
        first, *others = fact.points
        given = fact.means[0]
        return rules()[fact.name].book(
            f"{fact.name}/given",
            first=self.name([first]),
            second=self.name(others[:1]),
            others=self.name(others),
            all=self.name(fact.points),
            each=[self.name([point]) for point in others],
            angle=self.letters(fact.points[-3:]),
            line=self.name(fact.points[-2:]),
            triangle=self.shape((first, *fact.points[-2:])),
            sources=[self.name([point]) for point in others[::2]],
            images=[self.name([point]) for point in others[1::2]],
            pairs=len(others) // 2,
            value=self.lettering.length(given.value) if isinstance(given, Equation) else "",
        )

    def _denied(self, fact: Fact) -> Message:
        if isinstance(fact, Parallel | Perpendicular):
            first, second = self._lines(fact)
            return T("not-parallel" if isinstance(fact, Parallel) else "not-perpendicular", first=first, second=second)
        said = self.fact(fact)
        assert isinstance(said, Message)
        return T(f"not-{said.key}", **said.values)

    def _comparison(self, fact: Equation | Inequality) -> Message:
        terms, value = sorted(fact.terms, key=lambda term: self.order(term[0])), fact.value
        if isinstance(fact, Equation) and terms[0][1] < 0:
            terms, value = [(each, -times) for each, times in terms], -value
        left, right = (
            [self._multiple(each, sign * times) for each, times in terms if sign * times > 0] for sign in (1, -1)
        )
        if value or not right:
            (right if value >= 0 else left).append(self.value(terms[0][0], abs(value)))
        is_multiple = [times for _, times in terms[1:]] == [-1] and terms[0][1] != 1
        if isinstance(fact, Equation) and not value and (len(left) > 1 or is_multiple):
            left, right = right, left
        return T(
            "equation" if isinstance(fact, Equation) else "exceeds", left=joined("+", left), right=joined("+", right)
        )

    def _multiple(self, magnitude: Magnitude, times: Rational) -> Text:
        name = self.magnitude(magnitude)
        return name if times == 1 else T("multiple", times=spell_number(Exact(times)), quantity=name)


def one_of(natures: Sequence[Nature], vertices: str = "") -> Message:
    return T("one-of", natures=[nature.named(vertices) for nature in natures])


def joined(sign: str, terms: list[Text]) -> list[Text]:
    return [piece for term in terms for piece in (sign, term)][1:]
