"""Points for the lines that a construction only says to draw: heights, medians and bisectors."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from math import nan
from string import ascii_uppercase
from typing import Literal

from cardgen.cards.lettered.layouts import TooOpenError
from cardgen.cards.lettered.naming import Namer, fault
from cardgen.cards.lettered.statement import SentenceError, read_statement
from cardgen.cards.lettered.working import speller_for
from cardgen.errors import CardgenError
from cardgen.geometry.configuration import NoSuchAngleError
from cardgen.geometry.facts import Points
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.exercises import Exercise, Sentence
from cardgen.notation.wording import worded
from cardgen.solving.construction.verdict import construct
from cardgen.solving.verdict import Undetermined

_NIL = 1e-9


@lru_cache(maxsize=256)
def with_lines(exercise: Exercise) -> Exercise:
    """A figure has no line but through two of its points, so each line that is only to be drawn is given them."""
    lines, spent = _lines_to_draw(exercise.facts)
    if not lines:
        return exercise
    sentences = (
        each._replace(facts=tuple(fact for fact in each.facts if fact not in spent))
        for each in exercise.sentences
        if isinstance(each.facts, tuple)
    )
    rest = exercise._replace(sentences=(*sentences,))
    tracer = _Tracer(rest, {point for fact in exercise.facts for name in f.names_in(fact) for point in name})
    try:
        facts = (*tracer.centres, *(fact for line, letters in lines.items() for fact in tracer.facts(line, letters)))
    except CardgenError as error:
        raise SentenceError(error, None) from None
    return rest._replace(sentences=(*rest.sentences, Sentence(0, "", facts, rest.sentences[0].field)))


def _lines_to_draw(facts: f.Facts) -> tuple[dict[f.Traced, Points], list[f.Fact]]:
    """Each with any letters that do no more than name it, as those of « la médiatrice (d) » do; and their facts."""
    lines: dict[f.Traced, Points] = {each: () for each in facts if isinstance(each, f.Traced)}
    spent: list[f.Fact] = [*lines]
    for fact in facts:
        own: list[f.Fact] = [fact]
        if isinstance(fact, f.Bisects) and (square := f.Perpendicular((fact.line, fact.segment))) in facts:
            line, letters, own = f.Traced("perpendicular-bisector", fact.segment), fact.line, [fact, square]
        elif isinstance(fact, f.AngleBisector) and fact.ray[0] == fact.angle[len(fact.angle) // 2]:
            line, letters = f.Traced("angle-bisector", fact.angle), fact.ray[1:]
        else:
            continue
        others = (name for each in facts if each not in own for name in f.names_in(each))
        if all({*letters}.isdisjoint(name) for name in (line.subject, *others)):
            lines[line] = letters
            spent += own
    return lines, spent


class _Tracer:
    """It measures the figure without its lines only to choose their points, since two letters cannot be one point.

    What it then says of them is checked like any given.
    """

    def __init__(self, exercise: Exercise, used: set[str]) -> None:
        statement = read_statement(exercise, Unit.CM)
        self._layout, self._used, self._namer = statement.layout, used, Namer(exercise.facts)
        self._at: dict[str, complex] = {}
        typed = {point for fact in exercise.facts for name in f.names_in(fact) for point in name}
        # A line may go through the crossing of two diagonals, which must then keep the letter that it was lent.
        self.centres = [
            f.Centre(point, of=f.Polygon(each, 4))
            for each in self._layout.polygons
            if len(each) == 4
            for point in (self._layout.line_through(*each[::2]) & self._layout.line_through(*each[1::2])) - used
        ]
        typed |= {each.point for each in self.centres}
        self._used |= typed
        with suppress(TooOpenError, NoSuchAngleError):
            cases = self._layout.cases()
            verdict = construct(cases, speller_for(statement, cases[0], Unit.CM), ()) if cases else None
            witness = verdict.first if isinstance(verdict, Undetermined) else getattr(verdict, "witness", None)
            self._at = {name: at for name, at in witness.places.items() if name in typed} if witness else {}

    def facts(self, line: f.Traced, letters: Points) -> Iterator[f.Fact]:
        if line.kind == "perpendicular-bisector":
            return self._perpendicular_bisector(line.subject, letters)
        if line.kind == "angle-bisector":
            return self._angle_bisector(self._namer.angle(line.subject), letters)
        return self._cevian(line, line.kind)

    def _spots(self, points: Points) -> list[complex]:
        """None is a number if the figure could not be measured."""
        return [self._at.get(each, complex(nan, nan)) for each in points]

    def _point(self, spot: complex, liked: Sequence[str], own: Points = ()) -> str:
        """The one that is there, or else a new one."""
        there = (name for name, at in self._at.items() if abs(at - spot) < _NIL)
        name = next(there, "") or next(each for each in (*own, *liked, *ascii_uppercase) if self._is_free(each, own))
        self._used.add(name)
        self._at.setdefault(name, spot)
        return name

    def _is_free(self, letter: str, own: Points) -> bool:
        return letter not in (self._at if letter in own else self._used)

    def _on_ray(self, start: complex, way: complex) -> str:
        seen = ((name, (at - start) * way.conjugate()) for name, at in self._at.items())
        return next((name for name, at in seen if abs(at.imag) < _NIL < at.real), "")

    def _cevian(self, line: f.Traced, kind: Literal["height", "median"]) -> Iterator[f.Fact]:
        triangles = [each for each in self._layout.polygons if len(each) == 3 and {*line.subject} < {*each}]
        if len(triangles) != 1:
            raise fault("which-triangle", fact=worded((line,)))
        others = tuple(each for each in triangles[0] if each not in line.subject)
        (vertex,), side = sorted((line.subject, others), key=len)
        a, b, c = self._spots((vertex, *side))
        share = ((a - b) / (c - b)).real if kind == "height" else 0.5
        foot = self._point(b + share * (c - b), "HKL" if kind == "height" else "IJK")
        yield f.Perpendicular(((vertex, foot), side)) if foot in side else f.Cevian(kind, (vertex, foot), vertex, side)

    def _angle_bisector(self, angle: Points, letters: Points) -> Iterator[f.Fact]:
        (first, vertex, last), (b, a, c) = angle, self._spots(angle)
        way = (b - a) / abs(b - a) + (c - a) / abs(c - a)
        if not letters and (end := self._on_ray(a, way)):
            pass
        elif self._layout.is_drawn((first, last)):
            end = self._point(b + (c - b) * abs(b - a) / (abs(b - a) + abs(c - a)), "KLM", letters)
            yield f.On(end, (first, last), "segment")
        else:
            end = self._point(a + abs(b - a) * way / (abs(way) or nan), "KLM", letters)
            yield f.EqualLengths(((vertex, first), (vertex, end)))
        yield f.AngleBisector((vertex, end), angle)

    def _perpendicular_bisector(self, ends: Points, letters: Points) -> Iterator[f.Fact]:
        """It is drawn as long as its segment, or else as far as a point of the figure that is on it."""
        a, b = self._spots(ends)
        middle, way = (a + b) / 2, 1j * (b - a) / 2
        heights = {name: ((at - middle) * way.conjugate()).real for name, at in self._at.items()}
        aside = max(heights, key=lambda name: abs(heights[name]), default="")
        aside = aside if aside and abs(heights[aside]) > _NIL else ""
        way *= -1 if aside and heights[aside] < 0 else 1
        centre = self._point(middle, "IJK")
        yield f.Midpoint(centre, ends)
        if not (first := self._on_ray(middle, way)):
            first = self._point(middle + way, "MNP", letters)
            yield f.EqualLengths(((centre, ends[0]), (centre, first)))
            yield from [f.Astride((first, aside), ends, is_astride=False)] * bool(aside)
        last = self._point(2 * middle - self._at[first], "MNP", letters)
        yield f.Midpoint(centre, (first, last))
        yield f.Perpendicular(((first, last), ends))
