"""What holds in every triangle and every convex quadrilateral, before any mark."""

from functools import cache
from typing import NamedTuple

from cardgen.geometry.proofs.facts import TRIANGLES, Equation, parse_difference
from cardgen.geometry.proofs.linear import Span
from cardgen.geometry.proofs.symmetry import letterings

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
