"""A figure on a grid, where a pupil counts squares instead of reading marks."""

from collections.abc import Iterator

from cardgen.cards.marked.properties import property_of
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.definitions import definitions
from cardgen.geometry.polygon.exact_figure import ExactPoints, holds
from cardgen.geometry.polygon.groups import groups_of
from cardgen.geometry.polygon.marks import Kind, Mark
from cardgen.geometry.terms import number
from cardgen.proofs.polygon.verdict import Verdict
from cardgen.proofs.pythagoras import hypotenuse_squared
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__, "grid_evidence")

COUNTING, COUNTING_SQUARES = "grid", "grid-pythagoras"


def read_on_grid(points: ExactPoints, natures: frozenset[Nature]) -> tuple[Mark, ...]:
    """The definition of the figure's most precise nature, as these points meet it."""
    met = {
        nature: way
        for nature in natures
        if nature.sides == len(points)
        for way in definitions(nature)
        if all(holds(mark, points) for mark in way)
    }
    nature = next(nature for nature in met if all(map(nature.implies, met)))
    # Parallel sides can be seen on a grid a year before two right angles prove them.
    return met[Nature.TRAPEZOID] + met[nature] if nature is Nature.RIGHT_TRAPEZOID else met[nature]


def proved_on_grid(
    verdict: Verdict, points: ExactPoints, read: tuple[Mark, ...], natures: frozenset[Nature], lettering: Lettering
) -> Verdict:
    """The verdict on what is `read`, told from the counting of squares onwards."""
    counted = counting(points, lettering)
    if not read or not verdict.nature:
        plain = T(f"plain-{len(points)}")
        return verdict._replace(proof=(counted, Step(COUNTING, Level.CM1, [plain])), reason=plain)
    seen = T("seen", facts=property_of(verdict.nature, read, natures, lettering))
    steps = [counted, *_squares(points, read, lettering), Step(COUNTING, Level.CM1, [seen])]
    return verdict._replace(proof=(*steps, *verdict.proof))


def counting(points: ExactPoints, lettering: Lettering) -> Step:
    """The first step on a grid, and the only one that depends on which way up the figure lies."""
    return Step(COUNTING, Level.CM1, [T("counted", sides=_parted([*_sides(points, lettering)]))])


def _move(points: ExactPoints, segment: str) -> tuple[int, int]:
    (x0, y0), (x1, y1) = points[segment[0]], points[segment[1]]
    return int(x1 - x0), int(y1 - y0)


def _sides(points: ExactPoints, lettering: Lettering) -> Iterator[Message]:
    names = [*points]
    for start, end in zip(names, [*names[1:], names[0]], strict=True):
        x, y = _move(points, start + end)
        ways = {"right" if x > 0 else "left": abs(x), "up" if y > 0 else "down": abs(y)}
        moves = [T(way, count=count) for way, count in ways.items() if count]
        yield T("side", start=lettering.outer(start), end=lettering.outer(end), moves=moves)


def _parted(items: list[Message]) -> Message:
    return items[0] if len(items) == 1 else T("parted", first=items[0], rest=_parted(items[1:]))


def _squares(points: ExactPoints, read: tuple[Mark, ...], lettering: Lettering) -> Iterator[Step]:
    """Sides that are equal although they cross different numbers of squares."""
    for group in groups_of(read, Kind.EQUAL_LENGTHS):
        spans = {side: sorted(map(abs, _move(points, side)), reverse=True) for side in sorted(group)}
        if len({*map(tuple, spans.values())}) > 1:
            squares = [
                hypotenuse_squared(lettering.outer(side), [number(count) for count in span if count])
                for side, span in spans.items()
            ]
            yield Step(COUNTING_SQUARES, Level.QUATRIEME, [T("pythagoras")], squares)
