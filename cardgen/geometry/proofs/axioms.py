"""What holds in every triangle and every convex quadrilateral, before any mark."""

from functools import cache
from typing import NamedTuple

from cardgen.geometry.marks import SEGMENTS, VERTICES
from cardgen.geometry.proofs.facts import TRIANGLES, Equation, parse_difference, quantity
from cardgen.geometry.proofs.linear import Rational, Span
from cardgen.geometry.proofs.symmetry import letterings
from cardgen.geometry.proofs.theorems import spellings

_QUADRILATERAL_EQUATIONS = {
    "quadrilateral-angle-sum": "angle A + angle B + angle C + angle D = 360",
    "adjacent-angles": "angle A = angle BAC + angle CAD",
    "vertical-angles": "angle AOB = angle COD",
    "straight-angle": "angle AOB + angle BOC = 180",
    "diagonal-in-two": "AC = OA + OC",
}


class Axiom(NamedTuple):
    name: str
    equation: Equation
    triangle: str = ""


class Inequality(NamedTuple):
    """The sum of `larger`, plus `bonus`, exceeds the sum of `smaller`."""

    name: str
    larger: tuple[str, ...]
    smaller: tuple[str, ...] = ()
    bonus: int = 0

    @property
    def excess(self) -> list[tuple[str | int, Rational]]:
        return [*((name, 1) for name in self.larger), *((name, -1) for name in self.smaller), (1, self.bonus)]


@cache
def axioms(sides: int) -> tuple[Axiom, ...]:
    def equation(text: str) -> Equation:
        return Equation.of(parse_difference(*text.split("="), sides=sides))

    found = [
        Axiom(name, equation(lettering.text(text)))
        for name, text in (_QUADRILATERAL_EQUATIONS.items() if sides == 4 else ())
        for lettering in letterings(sides)
    ]
    for x, y, z in map(tuple, TRIANGLES[sides]):
        angle_sum = equation(f"angle {z}{x}{y} + angle {x}{y}{z} + angle {y}{z}{x} = 180")
        found.append(Axiom("triangle-angle-sum", angle_sum, x + y + z))
    return tuple(dict.fromkeys(found))


@cache
def _solved_axioms(sides: int) -> Span:
    span = Span()
    for axiom in axioms(sides):
        span.add(axiom.equation.terms)
    return span


def new_span(sides: int) -> Span:
    """A span that knows the axioms."""
    return Span(_solved_axioms(sides).solved)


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
