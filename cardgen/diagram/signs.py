"""The scene of a figure with named points: which sign stands for which facts, or else which words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cardgen.diagram.scene import Callout, Corner, Form, Letter, Scene, Sign
from cardgen.geometry.facts import Angle, Equation, Fact, Length, Magnitude, Parallel, Perpendicular, Points, sides_of
from cardgen.geometry.figure import Figure
from cardgen.geometry.groups import tied
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.sides import Role, polygon
from cardgen.paper.lines import sweep_of, uncovered
from cardgen.paper.obstacles import Segment
from cardgen.proofs.speller import Speller
from cardgen.words import Text, render


class Typed(NamedTuple):
    """A fact as its card gives it: in words, and the measure alone if it is one."""

    words: Text
    measure: Text = ""


def scene_of(
    figure: Figure,
    places: Mapping[str, complex],
    lang: str,
    lettering: Lettering = PLAIN,
    typed: Callable[[Fact], Typed] | None = None,
) -> Scene:
    """Its first polygon is its region, and its diagonals are dashed."""
    signer = Signer(figure, places, lang, Speller(figure.configuration, lettering._replace(hats=lang == "fr")), typed)
    border = polygon([places[name] for each in figure.configuration.polygons[:1] for name in each])
    solid = (signer.segment(line) for line in signer.lines if line not in signer.dashed)
    return Scene(
        lang,
        (border,),
        tuple(part for line in solid for part in uncovered(line, [side[:2] for side in border])),
        tuple(map(signer.segment, signer.dashed)),
        signs=tuple(signer.signs()),
        callouts=tuple(signer.callouts()),
        letters=tuple(Letter(places[name], lettering.outer(name)) for name in figure.configuration.points),
    )


class Signer:
    """The lines that are `dashed` are by default its polygons' diagonals."""

    def __init__(
        self,
        figure: Figure,
        places: Mapping[str, complex],
        lang: str,
        speller: Speller,
        typed: Callable[[Fact], Typed] | None,
        dashed: Sequence[Points] | None = None,
    ) -> None:
        self._facts, self._places, self._lang, self._speller = figure.givens, places, lang, speller
        self._typed, self._configuration = typed or self._spelt, figure.configuration
        self._equations = [fact for fact in self._facts if isinstance(fact, Equation)]
        self.lines = sorted(self._ends(line) for line in figure.configuration.lines)
        polygons = figure.configuration.polygons
        sides = [set(side) for each in polygons for side in sides_of(each)]
        diagonals = [
            line for line in self.lines if set(line) not in sides and any({*line} <= {*each} for each in polygons)
        ]
        self.dashed = diagonals if dashed is None else dashed

    def segment(self, ends: Points) -> Segment:
        return self._places[ends[0]], self._places[ends[1]]

    def signs(self) -> list[Sign]:
        """Each once, those with the least freedom first."""
        signs = {(sign.form, sign.on, sign.text, not sign.on and sign.words): sign for sign in self._signs()}
        return sorted(signs.values(), key=lambda sign: sign.form.value)

    def _signs(self) -> Iterator[Sign]:
        valued = {fact.magnitudes[0]: fact for fact in self._equations if fact.is_measure and fact.is_angular}
        # A measured angle has a single arc, which then cannot also mean "equal".
        rings = 1 + any(fact.value != 90 for fact in valued.values())
        signs = [sign for fact in self._facts if (sign := self._sign(fact))]
        for count, group in enumerate(self._equal(Angle), rings):
            corners = tuple(self._corner(angle.points) for angle in group)
            signs.append(Sign(Form.ARCS, corners, self._chain(group), count))
        for sign in signs:
            # The value of a whole corner could be taken for that of a part which has a sign too.
            parts = (each for other in signs for each in other.on if sign.on and _is_part(each, sign.on[0]))
            yield Sign(Form.WORDS, (), sign.words) if sign.form is Form.ANGLE and any(parts) else sign
        yield from (*self._ticks(), *self._chevrons())

    def callouts(self) -> Iterator[Callout]:
        middle = sum(self._places[name] for name in self._configuration.points) / len(self._configuration.points)
        for fact in self._equations:
            if fact.is_measure and not fact.is_angular and self._is_solid(ends := fact.magnitudes[0].points):
                start, end = self.segment(ends)
                start, end = (start, end) if ((middle - start) / (end - start)).imag > -1e-9 else (end, start)
                yield Callout(Role.SIDE, start, end, self._say(self._typed(fact).measure), words=self._words(fact))

    def _sign(self, fact: Fact) -> Sign | None:
        """Of one that is not tied to others by equalities or parallels."""
        if isinstance(fact, Parallel) or (isinstance(fact, Equation) and fact.is_equality):
            return None
        words = self._words(fact)
        if isinstance(fact, Perpendicular):
            one, other = (self._configuration.on_line(*line) for line in (fact.first, fact.second))
            for vertex in one & other if one != other else ():
                return Sign(Form.SQUARE, (self._square(min(one - {vertex}), vertex, min(other - {vertex})),), words)
        if isinstance(fact, Equation) and fact.is_measure:
            points = fact.magnitudes[0].points
            if fact.is_angular and fact.value == 90:
                return Sign(Form.SQUARE, (self._square(*points),), words)
            if fact.is_angular:
                return Sign(Form.ANGLE, (self._corner(points),), words, text=self._say(self._typed(fact).measure))
            if self._is_solid(points):
                return None
        return Sign(Form.WORDS, (), words)

    def _ticks(self) -> Iterator[Sign]:
        groups, count = self._equal(Length), 0
        halves: dict[Magnitude, Magnitude] = {
            Length.of(first, last): Length.of(first, point)
            for first, point, last in sorted(self._configuration.between)
            if any({Length.of(first, point), Length.of(point, last)} <= {*group} for group in groups)
        }
        # Equal segments that each have their midpoint show as equal halves.
        halved = [group for group in groups if {*group} <= halves.keys()]
        for group in self._equal(Length, ([halves[each] for each in group] for group in halved)):
            # Ticks on a segment that a point parts would be read as ticks on one piece.
            whole = [each for each in group if not self._is_plain(each.points)]
            if (ticked := [each for each in group if each not in whole])[1:]:
                count += 1
                yield Sign(Form.TICKS, tuple(self.segment(each.points) for each in ticked), self._chain(ticked), count)
            if whole and group not in halved:
                yield Sign(Form.WORDS, (), self._chain(ticked[:1] + whole))

    def _chevrons(self) -> Iterator[Sign]:
        groups = tied((fact.first, fact.second) for fact in self._facts if isinstance(fact, Parallel))
        for count, group in enumerate(sorted(map(sorted, groups)), 1):
            words = " // ".join(f"({self._speller.shape(line)})" for line in group)
            is_drawn = all(map(self._is_solid, group))
            yield (
                Sign(Form.CHEVRONS, tuple(map(self.segment, group)), words, count)
                if is_drawn
                else Sign(Form.WORDS, (), words)
            )

    def _equal(self, kind: type[Magnitude], more: Iterable[list[Magnitude]] = ()) -> list[list[Magnitude]]:
        pairs = (fact.magnitudes for fact in self._equations if fact.is_equality and isinstance(fact.terms[0][0], kind))
        groups = (sorted(group, key=self._speller.order) for group in tied([*pairs, *more]))
        return sorted(groups, key=lambda group: self._speller.order(group[0]))

    def _corner(self, angle: Points) -> Corner:
        """Each arm stops at the first point on it."""
        first, vertex, last = angle
        between = self._configuration.between
        arms = ([end, *(point for a, point, b in between if (a, b) == (vertex, end))] for end in (first, last))
        at = self._places[vertex]
        return at, *(min(map(self._places.__getitem__, arm), key=lambda place: abs(place - at)) for arm in arms)

    def _square(self, first: str, vertex: str, last: str) -> Corner:
        """The same for any of the right angles that two lines make."""
        ends = (min(self._configuration.on_line(vertex, end) - {vertex}) for end in (first, last))
        one, other = sorted(self._configuration.ray(vertex, end) for end in ends)
        return self._corner((one, vertex, other))

    def _ends(self, line: Iterable[str]) -> Points:
        return max(combinations(sorted(line), 2), key=lambda ends: abs(self._places[ends[0]] - self._places[ends[1]]))

    def _is_solid(self, ends: Points) -> bool:
        line = self._configuration.on_line(*ends)
        return bool(line) and self._ends(line) not in self.dashed

    def _is_plain(self, ends: Points) -> bool:
        is_parted = any((first, last) == ends for first, _, last in self._configuration.between)
        return bool(self._configuration.on_line(*ends)) and not is_parted

    def _spelt(self, fact: Fact) -> Typed:
        is_measure = isinstance(fact, Equation) and fact.is_measure
        value = self._speller.value(fact.magnitudes[0], fact.value) if isinstance(fact, Equation) and is_measure else ""
        return Typed(self._speller.fact(fact), value)

    def _words(self, fact: Fact) -> str:
        return self._say(self._typed(fact).words)

    def _chain(self, group: Iterable[Magnitude]) -> str:
        return " = ".join(self._say(self._speller.magnitude(each)) for each in group)

    def _say(self, text: Text) -> str:
        return render(text, self._lang)


def _is_part(corner: tuple[complex, ...], whole: Corner) -> bool:
    if len(corner) < 3 or corner[0] != whole[0]:
        return False
    shares = [sweep_of((whole[0], whole[1], end)) / sweep_of(whole) for end in corner[1:]]
    return all(-1e-6 < share < 1 + 1e-6 for share in shares) and any(1e-6 < share < 1 - 1e-6 for share in shares)
