"""Theorems that compute: squares and roots of lengths, and the law of cosines where the cosine is exact."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from cardgen.geometry.exact import Exact
from cardgen.geometry.marks import SEGMENTS
from cardgen.geometry.number_parser import MAX_RADICAND
from cardgen.geometry.proofs.facts import OBTUSE, TRIANGLES, constant, measure, parse_fact, quantity
from cardgen.geometry.proofs.linear import Span
from cardgen.geometry.proofs.theorems import Inference, spellings
from cardgen.geometry.trigonometry import exact_cosines

SQUARE = "square"


@cache
def _cosines() -> dict[Exact, float]:
    return {degrees: float(cosine) for degrees, cosine in exact_cosines().items() if 0 < degrees < 180}


def computations(sides: int, span: Span) -> Iterator[Inference]:
    """Inferences whose premises hold; their conclusions may be known already."""
    values = {
        name: constant(row)
        for name, row in span.solved.items()
        if isinstance(name, str) and not any(isinstance(key, str) for key in row)
    }
    for segment in SEGMENTS[sides]:
        length, square = values.get(segment), values.get(f"{segment}²")
        if length is not None:
            yield Inference(SQUARE, (measure(segment, length),), (measure(f"{segment}²", length**2),))
        elif (
            square is not None
            and square.is_rational
            and 0 < math.prod(square.fraction.as_integer_ratio()) <= MAX_RADICAND
        ):
            yield Inference(SQUARE, (measure(f"{segment}²", square),), (measure(segment, square.sqrt()),))
    yield from _equal_squares(sides, span)
    for name, value in values.items():
        if sides == 4 and name.startswith("angle") and value > 90:
            yield Inference("obtuse-angle", (measure(name, value),), (name + OBTUSE,))
    for triangle in TRIANGLES[sides]:
        for xyz in spellings(triangle):
            if xyz[0] < xyz[2]:
                yield from _law_of_cosines(xyz, triangle, sides, values)


def _equal_squares(sides: int, span: Span) -> Iterator[Inference]:
    for powers in (("", "²"), ("²", "")):
        forms = {segment: span.reduce([(segment + powers[0], 1)]) for segment in SEGMENTS[sides]}
        for first, second in combinations(forms, 2):
            if forms[first] == forms[second]:
                premise, conclusion = (parse_fact(f"{first}{power} = {second}{power}", sides) for power in powers)
                yield Inference(SQUARE, (premise,), (conclusion,))


def _law_of_cosines(xyz: str, triangle: str, sides: int, values: dict[str, Exact]) -> Iterator[Inference]:
    left, right, angle, facing = (quantity(name, sides) for name in (xyz[:2], xyz[1:], f"angle {xyz}", f"{xyz[::2]}²"))
    if left not in values or right not in values:
        return
    arms = (measure(left, values[left]), measure(right, values[right]))

    def facing_square(cosine: Exact) -> Exact:
        return values[left] ** 2 + values[right] ** 2 - 2 * values[left] * values[right] * cosine

    if angle in values and values[angle] in _cosines():
        conclusion = measure(facing, facing_square(exact_cosines()[values[angle]]))
        yield Inference("law-of-cosines", (*arms, measure(angle, values[angle])), (conclusion,), (triangle,))
    elif facing in values:
        a, b, square = float(values[left]), float(values[right]), float(values[facing])
        nearest = min(_cosines(), key=lambda each: abs(a * a + b * b - 2 * a * b * _cosines()[each] - square))
        if facing_square(exact_cosines()[nearest]) == values[facing]:
            conclusion = measure(angle, nearest)
            yield Inference("law-of-cosines", (*arms, measure(facing, values[facing])), (conclusion,), (triangle,))
