"""What is positive in every convex figure, and whether equations leave it room to be."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from cardgen.geometry.marks import SEGMENTS, VERTICES
from cardgen.geometry.proofs.facts import TRIANGLES, constant, quantity
from cardgen.geometry.proofs.linear import Rational, Row, Span
from cardgen.geometry.proofs.theorems import spellings

# Every other angle of a quadrilateral, and its supplement, is a sum of these.
_SMALL_ANGLES = tuple(f"angle {name}" for name in ("BAC", "CAD", "ABD", "CBD", "ACB", "ACD", "ADB", "BDC"))


class Inequality(NamedTuple):
    """The sum of `larger`, plus `bonus`, exceeds the sum of `smaller`."""

    name: str
    larger: tuple[str, ...]
    smaller: tuple[str, ...] = ()
    bonus: int = 0

    @property
    def excess(self) -> list[tuple[str | int, Rational]]:
        return [*((name, 1) for name in self.larger), *((name, -1) for name in self.smaller), (1, self.bonus)]

    def is_broken_by(self, span: Span) -> bool:
        """Whether the equations make the excess at most zero, given that every quantity is positive."""
        if self.larger and span.solved.keys().isdisjoint(self.larger + self.smaller):
            return False
        row = span.reduce(self.excess)
        return not any(isinstance(key, str) and times > 0 for key, times in row.items()) and _is_at_most_zero(row)


def _is_at_most_zero(row: Row) -> bool:
    """Of the constant part. Floats only spare the exact test where they see that it would fail."""
    terms = [times * math.sqrt(key) for key, times in row.items() if isinstance(key, int)]
    if all(term < 0 for term in terms):
        return True
    return sum(terms) <= 1e-9 * max(terms) and constant(row) <= 0


@cache
def inequalities(sides: int) -> tuple[Inequality, ...]:
    def names(*segments: str) -> tuple[str, ...]:
        return tuple(sorted(quantity(segment, sides) for segment in segments))

    corners = [xyz for triangle in TRIANGLES[sides] for xyz in spellings(triangle)]
    found = [Inequality("reflex-angle", (), (f"angle {vertex}",), 180) for vertex in VERTICES[sides] if sides == 4]
    found += [Inequality("positive-angle", names(f"angle {xyz}")) for xyz in corners]
    found += [Inequality("positive-length", (segment,)) for segment in SEGMENTS[sides]]
    found += [Inequality("triangle-inequality", names(xyz[:2], xyz[1:]), names(xyz[::2])) for xyz in corners]
    found += [Inequality("positive-length", (f"{segment}²",)) for segment in SEGMENTS[sides]]
    if sides == 4:
        found += [Inequality("diagonals-exceed-sides", ("AC", "BD"), pair) for pair in (("AB", "CD"), ("BC", "DA"))]
    return tuple(dict.fromkeys(found))


def sums_of_angles(span: Span) -> Iterator[Inequality]:
    """Sums of a quadrilateral's angles in which the unknowns cancel one by one (Fourier and Motzkin's method)."""
    sums: list[tuple[str, ...]] = [(name,) for name in _SMALL_ANGLES]
    unknowns: dict[Hashable, None] = dict.fromkeys(key for name in _SMALL_ANGLES for key in span.reduce([(name, 1)]))
    for count, unknown in enumerate((key for key in unknowns if isinstance(key, str)), 1):
        slopes = {angles: span.reduce(Counter(angles).items()).get(unknown, 0) for angles in sums}
        sums = [angles for angles, slope in slopes.items() if not slope]
        for (rising, up), (falling, down) in product(slopes.items(), repeat=2):
            # A sum of more angles than this follows from shorter ones.
            if up > 0 > down and len({*rising, *falling}) <= count + 1:
                ratio = Fraction(-down, up)
                sums.append(tuple(sorted(rising * ratio.numerator + falling * ratio.denominator)))
                yield Inequality("positive-angle", sums[-1])
