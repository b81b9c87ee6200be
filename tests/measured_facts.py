"""The facts of a proof, measured on a figure."""

import math
from functools import cache

from lattice import TOLERANCE, figures, read

from cardgen.geometry.facts import Angle, Equation, HasNature, Inequality, Parallel, Perpendicular, Proportion
from cardgen.geometry.polygon.definitions import plain_marks
from cardgen.geometry.polygon.marks import angle_named


def examples(sides):
    extra = read("angle A = 30; angle A = 60; angle B = 120; AB = AC", sides)
    return figures(sides, 3, plain_marks(sides) + extra)


def total(figure, terms):
    def size(magnitude):
        if isinstance(magnitude, Angle):
            return math.degrees(figure.angle(angle_named("".join(magnitude.points), figure.sides)))
        return figure.length("".join(magnitude.points)) ** magnitude.power

    return sum(times * size(magnitude) for magnitude, times in terms)


@cache
def is_true(figure, fact):
    match fact:
        case Equation(terms, value):
            return abs(total(figure, terms) - float(value)) < TOLERANCE
        case Inequality(terms, value):
            return total(figure, terms) > float(value) + TOLERANCE
        case Proportion(one, other):
            a, b, c, d = (total(figure, [(each, 1)]) for each in (*one, *other))
            return math.isclose(a * d, b * c)
        case Parallel(first, second):
            return figure.obeys(read(f"{''.join(first)} // {''.join(second)}", figure.sides))
        case Perpendicular(first, second):
            return first != second and figure.obeys(read(f"{''.join(first)} ⊥ {''.join(second)}", figure.sides))
        case HasNature(_, (nature,), (vertex,)):
            legs = [figure.length(vertex + end) for end in figure.corners if end != vertex]
            is_right, is_apex = math.isclose(figure.angle(vertex), math.pi / 2), math.isclose(*legs)
            return (is_right or "right" not in nature) and (is_apex or "isosceles" not in nature)
        case HasNature(_, natures):
            return any(map(figure.has, natures))
    return False
