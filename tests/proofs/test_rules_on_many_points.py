"""Each rule is measured on figures of many points, wherever its premises hold. The figures are given by coordinates."""

import cmath
import math
from functools import cache
from itertools import combinations, permutations

import pytest

from cardgen.geometry import facts as f
from cardgen.geometry.figure import Figure
from cardgen.proofs.rules import rules, uses


def lattice(xs, ys, up):
    return dict(zip("ABCDEFGHI", (x + y * up for y in ys for x in xs), strict=True)), ["ACIG"]


def regular(count):
    letters = "ABCDEFGH"[:count]
    return {name: cmath.rect(1 + at % 2 / 9, math.tau * at / count) for at, name in enumerate(letters)}, [letters]


FIGURES = [
    *(lattice((0, 1, 2), (0, 1, 2), up) for up in (1j, 1.5j, cmath.rect(1, 1.1))),
    lattice((0, 1, 3), (0, 2, 3), 0.3 + 1j),
    (dict(zip("ABCDEFGH", (0, 1, 3, 0.2 + 1j, 0.6 + 3j, -2, -0.4 - 2j, 0.4 + 2j), strict=True)), []),
    (dict(zip("ABCH", (1 + 2j, 0, 5, 1), strict=True)), []),
    *map(regular, range(5, 9)),
]
# The other books speak of a lone triangle or quadrilateral, on which test_rules.py measures them.
OWN_BOOKS = ("lines", "ratios", "summaries", "denials")
NAMES = [
    name
    for name, rule in rules().items()
    if rule.conclusions and (rule.book.path.stem in OWN_BOOKS or name.endswith("gon-angle-sum"))
]


@cache
def configuration(rank):
    """Every two points are joined."""
    at, polygons = FIGURES[rank]
    turns = {each: ((at[each[2]] - at[each[0]]) / (at[each[1]] - at[each[0]])) for each in permutations(at, 3)}
    between = [f.Between(a, m, b) for (a, b, m), turn in turns.items() if abs(turn.imag) < 1e-9 and 0 < turn.real < 1]
    left = f.Alike(tuple(each for each, turn in turns.items() if turn.imag > 1e-9))
    joined = (f.Joined(*ends) for ends in combinations(at, 2))
    return Figure((*(f.Polygon((*each,)) for each in polygons), *between, *joined, left)).configuration


def size(at, magnitude):
    if isinstance(magnitude, f.Angle):
        vertex, first, last = map(at.get, magnitude)
        return abs(math.degrees(cmath.phase((last - vertex) / (first - vertex))))
    return abs(at[magnitude.first] - at[magnitude.last]) ** magnitude.power


def holds(at, fact):
    match fact:
        case f.Not(denied):
            return not holds(at, denied)
        case f.Equation(terms, value) | f.Inequality(terms, value):
            excess = sum(times * size(at, each) for each, times in terms) - float(value)
            return abs(excess) < 1e-7 if isinstance(fact, f.Equation) else excess > 1e-7
        case f.Proportion(one, other):
            return math.isclose(size(at, one[0]) * size(at, other[1]), size(at, one[1]) * size(at, other[0]))
        case f.Parallel((a, b), (c, d)) | f.Perpendicular((a, b), (c, d)):
            turn = (at[d] - at[c]) / (at[b] - at[a])
            return abs(turn.imag if isinstance(fact, f.Parallel) else turn.real) < 1e-9
        case f.HasNature(polygon, (nature,)):
            a, b, c, d = map(at.get, polygon)
            has = {"rhombus": math.isclose(abs(b - a), abs(d - a)), "rectangle": math.isclose(abs(c - a), abs(d - b))}
            return abs(a + c - b - d) < 1e-9 and has.get(nature, all(has.values()))
    return False


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_is_true(name):
    outcomes = {
        all(holds(at, fact) for fact in use.conclusions)
        for rank, (at, _) in enumerate(FIGURES)
        for use in uses(name, configuration(rank))
        if all(holds(at, fact) for fact in use.premises)
    }
    assert outcomes == {True}
