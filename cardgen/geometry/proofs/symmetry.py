"""The ways to letter one figure. Deciding on a single one of them makes a verdict independent of the letters."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from cardgen.geometry.marks import VERTICES, Mark
from cardgen.geometry.proofs.facts import Equation, Fact, parse_fact, quantity
from cardgen.geometry.solver import Points


@dataclass(frozen=True)
class Lettering:
    """Renames A, B, C (and D) as `letters`."""

    letters: str

    @cached_property
    def _table(self) -> dict[int, int]:
        return str.maketrans(VERTICES[len(self.letters)], self.letters)

    @property
    def inverse(self) -> "Lettering":
        vertices = VERTICES[len(self.letters)]
        return Lettering("".join(vertices[self.letters.index(vertex)] for vertex in vertices))

    def text(self, text: str) -> str:
        return text.translate(self._table)

    def quantity(self, name: str) -> str:
        return quantity(self.text(name), len(self.letters))

    def mark(self, mark: Mark) -> Mark:
        subjects = (self.text(name) if len(name) == 1 else self.quantity(name) for name in mark.subjects)
        return Mark(mark.kind, tuple(sorted(subjects)), mark.value)

    def fact(self, fact: Fact) -> Fact:
        if isinstance(fact, str):
            return parse_fact(self.text(fact), len(self.letters))
        return Equation.of({self.quantity(key) if isinstance(key, str) else key: times for key, times in fact.terms})

    def points(self, points: Points) -> Points:
        return dict(sorted((self.text(name), point) for name, point in points.items()))


@cache
def letterings(sides: int) -> tuple[Lettering, ...]:
    """From each vertex, either way round."""
    rounds = (VERTICES[sides], VERTICES[sides][::-1])
    return tuple(Lettering(order[start:] + order[:start]) for order in rounds for start in range(sides))


def standard_form(sides: int, marks: Iterable[Mark]) -> tuple[tuple[Mark, ...], Lettering]:
    """The marks in one order and lettering, whichever they came in, and the way back to their own letters."""
    values = {mark: str(mark.value) for mark in marks}
    forms = []
    for lettering in letterings(sides):
        renamed = ((lettering.mark(mark), value) for mark, value in values.items())
        by_spelling = {(mark.kind, mark.subjects, value): mark for mark, value in renamed}
        forms.append((sorted(by_spelling), by_spelling, lettering))
    spellings, by_spelling, lettering = min(forms, key=lambda form: form[0])
    return tuple(by_spelling[spelling] for spelling in spellings), lettering.inverse
