"""Why a polygon is no more special than its nature, where its measures let a pupil show it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.geometry.facts import IMPOSSIBLE, Equation, Fact, Length, Magnitude, Points, measure, sides_of
from cardgen.geometry.figure import Figure
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.proofs import pythagoras
from cardgen.proofs.moves import CHECK, Move
from cardgen.proofs.search import Search
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Step
from cardgen.proofs.wording import Wording
from cardgen.words import Catalog, Message

T = Catalog(__file__, "checks")

# Each has, at its middle letter, the angle that would be right.
_CORNERS = [*map(tuple, ("ABC", "BCD", "CDA", "DAB"))]
_CROSSINGS = [*map(tuple, ("AOB", "BOC", "COD", "DOA"))]
_WOULD_BE = {
    Nature.PARALLELOGRAM: ((Nature.RECTANGLE, _CORNERS), (Nature.RHOMBUS, _CROSSINGS)),
    Nature.RHOMBUS: ((Nature.SQUARE, _CORNERS),),
    Nature.RECTANGLE: ((Nature.SQUARE, _CROSSINGS),),
}


class Checks(NamedTuple):
    """`steps` need no Pythagoras. `by_pythagoras` follow them, and show that the figure is none of `unlike`."""

    steps: tuple[Step, ...] = ()
    by_pythagoras: tuple[Step, ...] = ()
    unlike: tuple[Nature, ...] = ()


NO_CHECKS = Checks()


def ruled_out(nature: Nature, figure: Figure, speller: Speller) -> Checks:
    has_lengths = any(isinstance(fact, Equation) and fact.is_measure and not fact.is_angular for fact in figure.givens)
    if nature is Nature.SCALENE_TRIANGLE and figure.givens:
        return _Checker(figure, speller, Level.SIXIEME).plain_triangle()
    if nature is Nature.ISOSCELES_TRIANGLE and has_lengths:
        return _Checker(figure, speller, Level.SIXIEME).isosceles_triangle()
    if nature in _WOULD_BE and has_lengths:
        return _Checker(figure, speller, Level.CINQUIEME).parallelogram(nature)
    return NO_CHECKS


class _Checker:
    def __init__(self, figure: Figure, speller: Speller, level: Level) -> None:
        self.speller, self.search = speller, Search(figure, level)
        self.search.reach(IMPOSSIBLE)
        self.values, self.configuration = self.search.values, figure.configuration
        self.polygon = figure.configuration.polygons[0]
        self.name = speller.name(self.polygon)

    def plain_triangle(self) -> Checks:
        if self._knows(*(angles := self.configuration.angles_of(self.polygon))):
            found, known = self._found(angles)
            lines = [T("known", facts=known), T("two-equal-angles"), T("unequal-angles")]
            return Checks((*found, Step("unequal-angles", Level.SIXIEME, lines)))
        if not self._knows(*(sides := self._sides(self.polygon))):
            return NO_CHECKS
        found, known = self._found(sides)
        unequal = Step("unequal-sides", Level.CM1, [T("known", facts=known), T("unequal-sides", figure=self.name)])
        return self._not_right()._replace(steps=(*found, unequal))

    def isosceles_triangle(self) -> Checks:
        """Only a base that is longer than the two other sides could be a hypotenuse."""
        sides = self._sides(self.polygon)
        if not self._knows(*sides) or any(map(self._knows, self.configuration.angles_of(self.polygon))):
            return NO_CHECKS
        _, middle, longest = sorted(self.values[side] for side in sides)
        if middle == longest:
            return NO_CHECKS
        checks = self._not_right()
        return checks._replace(by_pythagoras=(*self._found(sides)[0], *checks.by_pythagoras))

    def parallelogram(self, nature: Nature) -> Checks:
        steps: list[Step] = []
        unlike = []
        legs = next((pair for each in _CORNERS if self._knows(*(pair := self._sides(each)[:2]))), None)
        for special, triangles in _WOULD_BE[nature]:
            if triangles is _CROSSINGS and legs:
                steps += self._unequal_sides(legs, special) if steps else ()
            elif triangle := self._measured(triangles):
                steps += self._no_right_angle(triangle, special)
                unlike.append(special)
        halves = self._sides(_CROSSINGS[0])[:2]
        if steps and nature is Nature.PARALLELOGRAM and Nature.RECTANGLE not in unlike and self._knows(*halves):
            steps += self._unequal_sides(halves, Nature.RECTANGLE, "unequal-diagonals")
        return Checks((), tuple(steps), tuple(unlike))

    def _sides(self, triangle: Points) -> list[Length]:
        """The last faces its middle letter."""
        *legs, facing = (Length.of(*ends) for ends in sides_of(triangle))
        return [*sorted(legs, key=self.speller.order), facing]

    def _measured(self, triangles: Sequence[Points]) -> Points | None:
        """The one whose three sides are known most directly, unless the angle is known itself."""
        if any(self._knows(self.configuration.angle(*triangle)) for triangle in triangles):
            return None
        known = (triangle for triangle in triangles if self._knows(*self._sides(triangle)))
        return min(known, key=lambda each: len(self.search.path_to(*self._facts(self._sides(each)))), default=None)

    def _not_right(self) -> Checks:
        *legs, longest = sorted(self._sides(self.polygon), key=self.values.__getitem__)
        opening = T("longest-side", triangle=self.name, side=self.speller.magnitude(longest))
        step = self._contrapositive((*sorted(legs), longest), opening, T("not-right", triangle=self.name))
        return Checks((), (step,), (Nature.RIGHT_TRIANGLE,))

    def _no_right_angle(self, triangle: Points, special: Nature) -> tuple[Step, ...]:
        speller, sides, name = self.speller, self._sides(triangle), self.speller.shape(triangle)
        found, known = self._found(sides)
        is_longest = all(self.values[sides[2]] > self.values[leg] for leg in sides[:2])
        key = "known-in/longest" if is_longest else "known-in"
        opening = T(key, triangle=name, facts=known, side=speller.magnitude(sides[2]))
        conclusion = T("not-right-at", triangle=name, vertex=speller.name(triangle[1]))
        rule = "would-have-right-angles" if triangle in _CORNERS else "would-have-square-diagonals"
        so = [T(rule, nature=special.label), T("is-not", figure=self.name, nature=special.label)]
        return *found, self._contrapositive(sides, opening, conclusion), Step("not-special", Level.CINQUIEME, so)

    def _unequal_sides(self, sides: Sequence[Length], special: Nature, key: str = "is-not-either") -> tuple[Step, ...]:
        first, second = map(self.speller.magnitude, sides)
        conclusion = T(key, first=first, second=second, figure=self.name, nature=special.label)
        return *self._found(sides)[0], Step(
            "unequal-sides" if key == "is-not-either" else "not-special", Level.CM1, [conclusion]
        )

    def _contrapositive(self, sides: Sequence[Length], opening: Message, conclusion: Message) -> Step:
        """The last of the `sides` would be the hypotenuse."""
        *legs, longest = (self.speller.term(side.squared, self.values[side]) for side in sides)
        squares = pythagoras.compared(longest, legs)
        observed = T("they-differ", first=squares[0].sought, second=squares[1].sought)
        return Step("pythagoras-contrapositive", Level.QUATRIEME, [opening], squares, [observed, conclusion])

    def _found(self, magnitudes: Sequence[Magnitude]) -> tuple[list[Step], Message]:
        """The steps that give these their values, and those values in a list."""
        facts = self._facts(magnitudes)
        wording = Wording(self.speller, self.search.path_to(*facts))
        return wording.steps(), T("listed", facts=wording.known(Move(CHECK, facts)))

    def _facts(self, magnitudes: Sequence[Magnitude]) -> tuple[Fact, ...]:
        return tuple(measure(each, self.values[each]) for each in magnitudes)

    def _knows(self, *magnitudes: Magnitude) -> bool:
        return all(each in self.values for each in magnitudes)
