"""A grid figure's values, found as a teacher would: by counting, and by calculation where an edge is slanted."""

from collections import Counter

from cardgen.figures.card import Grade
from cardgen.figures.quantities import grade_of_steps
from cardgen.geometry.exact import Exact
from cardgen.geometry.grid import Rings, area, edges, perimeter, steps
from cardgen.geometry.levels import Level
from cardgen.geometry.measured.edges import Edge
from cardgen.geometry.measured.formulas import hypotenuse
from cardgen.geometry.measured.loops import MOST_CORNERS, Loops
from cardgen.geometry.measured.model import MeasuredFigure
from cardgen.geometry.measured.outlines import figure_of_loops
from cardgen.geometry.measured.steps import number
from cardgen.geometry.spelling import spell_quantity, spell_result
from cardgen.geometry.units import AREA, Unit
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solution")


def worked_figure(rings: Rings) -> MeasuredFigure | None:
    """The figure with the cut that its area's steps speak of, on its grid. None if its squares are simply counted."""
    if steps(rings).keys() <= {1, 2} or sum(map(len, rings)) > MOST_CORNERS:
        return None
    doubled = [[(2 * x, 2 * y) for x, y in (ring[::-1] if part else ring)] for part, ring in enumerate(rings)]
    return figure_of_loops(Loops(tuple(tuple(Edge(*ends) for ends in edges(ring)) for ring in doubled), 2))


def area_steps(rings: Rings, unit: Unit | None) -> list[Message]:
    if figure := worked_figure(rings):
        return [step.sentence(unit) for step in figure.area_steps]
    value, counts = area(rings), steps(rings)
    result = spell_quantity(value, unit, AREA)
    if not counts.keys() <= {1, 2}:
        return [T("covered", area=result)]
    # Each half square puts one diagonal on the border, and nothing else does.
    halves = counts[2]
    whole = int(value - Exact(halves, 2))
    parts = [T(key, count=count) for key, count in (("whole", whole), ("halves", halves)) if count]
    return [
        T("area", parts=parts, area=T("sum", whole=whole, halves=halves, area=result) if whole and halves else result)
    ]


def perimeter_steps(rings: Rings, unit: Unit | None) -> list[Message]:
    counts = steps(rings)
    ways = (sorted((abs(x1 - x0), abs(y1 - y0))) for ring in rings for (x0, y0), (x1, y1) in edges(ring))
    slants = Counter((long, short) for short, long in ways if 0 < short < long)
    found = [hypotenuse(T("slanted-edge"), number(long), number(short)) for long, short in slants]
    lengths: Counter[Exact] = Counter()
    for step, count in zip(found, slants.values(), strict=True):
        lengths[step.result] += count
    parts = [T(key, count=counts[squared]) for squared, key in ((1, "sides"), (2, "diagonals")) if counts[squared]]
    parts += [T("slants", count=count, length=spell_quantity(length, unit)) for length, count in lengths.items()]
    key = "perimeter-with-holes" if len(rings) > 1 else "perimeter"
    return [
        *(step.sentence(unit) for step in found),
        T(key, parts=parts, perimeter=spell_result(perimeter(rings), unit)),
    ]


def area_grade(rings: Rings, unit: Unit | None) -> Grade | None:
    if figure := worked_figure(rings):
        return grade_of_steps(figure.area_steps, unit)
    if steps(rings).keys() <= {1, 2}:
        return Grade(Level.CM1, T("needs-counting"))
    return Grade(Level.CINQUIEME, T("needs-triangles"))


def perimeter_grade(rings: Rings) -> Grade:
    counts = steps(rings)
    if not counts.keys() <= {1, 2}:
        return Grade(Level.QUATRIEME, T("needs-pythagoras"))
    return Grade(Level.CM2, T("needs-diagonals")) if counts[2] else Grade(Level.CM1, T("needs-counting"))
