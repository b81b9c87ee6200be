"""A grid figure's values, found as a teacher would: by counting, and by calculation where an edge is slanted."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.cards.card import Grade
from cardgen.cards.grid.counting import sides_and_diagonals, squares
from cardgen.cards.worked import grade_of_steps
from cardgen.geometry.exact import Exact, sqrt
from cardgen.geometry.figure import Topic
from cardgen.geometry.grid import Rings, edges, steps
from cardgen.geometry.levels import Level
from cardgen.geometry.spelling import spell_number, spell_quantity
from cardgen.geometry.units import AREA, Unit
from cardgen.measuring import formulas
from cardgen.measuring.edges import Edge
from cardgen.measuring.formulas import hypotenuse, perimeter_of
from cardgen.measuring.loops import MOST_CORNERS, Loops
from cardgen.measuring.model import MeasuredFigure
from cardgen.measuring.outlines import figure_of_loops
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog, Message

T = Catalog(__file__, "solution")
WORDS = formulas.T


def worked_figure(rings: Rings) -> MeasuredFigure | None:
    """The figure with the cut that its area's steps speak of, on its grid. None if its squares are simply counted."""
    if steps(rings).keys() <= {1, 2} or sum(map(len, rings)) > MOST_CORNERS:
        return None
    doubled = [[(2 * x, 2 * y) for x, y in (ring[::-1] if part else ring)] for part, ring in enumerate(rings)]
    return figure_of_loops(
        Loops(tuple(tuple(Edge(*ends) for ends in edges(ring)) for ring in doubled), 2), on_grid=True
    )


def steps_of(rings: Rings, question: Topic) -> Sequence[Step]:
    """A step with no calculation stands for each thing that is counted."""
    counts = steps(rings)
    if question is Topic.AREA:
        if figure := worked_figure(rings):
            return figure.area_steps
        counted = {"count-squares": True, "count-half-squares": counts.keys() != {1}}
    elif not counts.keys() <= {1, 2}:
        return slanted_perimeter(rings)
    else:
        counted = {"count-sides": True, "count-diagonals": counts[2] > 0, "count-round-holes": len(rings) > 1}
    return [Step(rule, Level.CM1) for rule, is_needed in counted.items() if is_needed]


def area_steps(rings: Rings, value: Exact, unit: Unit | None) -> list[Message]:
    if figure := worked_figure(rings):
        return Writer(unit).paragraphs(figure.area_steps)
    counts = steps(rings)
    return _counted_area(value, counts[2] if counts.keys() <= {1, 2} else None, unit)


@lru_cache(maxsize=1024)
def _counted_area(value: Exact, diagonals: int | None, unit: Unit | None) -> list[Message]:
    """With no count of `diagonals`, some sides follow neither the grid nor its diagonals."""
    result = spell_quantity(value, unit, AREA) if unit else squares(value)
    if diagonals is None:
        return [T("covered", area=result)]
    # Each half square puts one diagonal on the border, and nothing else does.
    halves = Exact(diagonals, 2)
    whole = value - halves
    parts = [_counted(key, count) for key, count in (("whole", whole), ("halves", 2 * halves)) if count]
    told = [T("covers", parts=parts), *([T("one-square", unit=unit.symbol(AREA))] if unit else [])]
    if halves:
        told.append(T("halves-make", halves=parts[-1], count=diagonals, squares=squares(halves)))
    terms = [spell_quantity(each, unit, AREA) if unit else squares(each) for each in (whole, halves)]
    found = T("sum", first=terms[0], second=terms[1], total=result) if whole and halves else result
    return [T("sentences", sentences=told), T("area", area=found)]


def perimeter_steps(rings: Rings, unit: Unit | None) -> list[Message]:
    counts = steps(rings)
    if not counts.keys() <= {1, 2}:
        return Writer(unit).paragraphs(slanted_perimeter(rings))
    return _counted_border(counts[1], counts[2], len(rings) > 1, unit)


@lru_cache(maxsize=1024)
def _counted_border(sides: int, diagonals: int, has_holes: bool, unit: Unit | None) -> list[Message]:
    parts = [_counted(key, Exact(count)) for key, count in (("sides", sides), ("diagonals", diagonals)) if count]
    told = [T("border-with-holes" if has_holes else "border", parts=parts)]
    if diagonals:
        told.append(T("diagonals-apart"))
    elif unit:
        told.append(T("one-side", unit=unit))
    value = spell_quantity(Exact(sides), unit) if unit and not diagonals else sides_and_diagonals(sides, diagonals)
    return [T("sentences", sentences=told), T("perimeter", perimeter=value)]


def slanted_perimeter(rings: Rings) -> list[Step]:
    """Where a side follows neither the grid nor its diagonals, every slanted side is found by Pythagoras' theorem."""
    ways = [sorted((abs(x1 - x0), abs(y1 - y0))) for ring in rings for (x0, y0), (x1, y1) in edges(ring)]
    slants = dict.fromkeys((Exact(long), Exact(short)) for short, long in ways if short)
    found = [
        hypotenuse(WORDS("on-slanted-side"), WORDS("slanted-side"), (WORDS("base"), long), (WORDS("height"), short))
        for long, short in slants
    ]
    whole = perimeter_of([sqrt(short**2 + long**2) for short, long in ways])
    return [*found, whole.seeking(WORDS("with-holes")) if len(rings) > 1 else whole]


def slanted_grade(topic: Topic, rings: Rings, unit: Unit | None) -> Grade:
    """Where a side follows neither the grid nor its diagonals."""
    if topic is Topic.PERIMETER:
        return Grade(Level.QUATRIEME, T("needs-pythagoras"))
    if figure := worked_figure(rings):
        return grade_of_steps(figure.area_steps, Writer(unit))
    return Grade(Level.CINQUIEME, T("needs-triangles"))


def _counted(key: str, count: Exact) -> Message:
    return T(key, count=float(count), number=spell_number(count))
