"""An outline with its corners moved apart or together. Those that were in line stay so."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, chain, pairwise
from random import Random

from cardgen.cards.quantities import rings_of
from cardgen.decks.model import Point, Record, Value
from cardgen.errors import CardgenError
from cardgen.generators.twins.numbers import DRAWS, nudged, scales, typed_number
from cardgen.geometry.figures import read_rows, trace
from cardgen.geometry.number_parser import parse_number

_MORE_SQUARES, _FEW_SQUARES = 3, 9

Corner = tuple[Fraction, ...]
Gaps = Mapping[tuple[int, Fraction], Fraction]
"""By axis and by the coordinate that it starts from, the distance to the next."""


def ways(record: Record, on_grid: bool, rng: Random) -> Iterator[Iterator[tuple[dict[str, Value], int]]]:
    """First with its level and upright sides changed freely, then only enlarged or reduced."""
    try:
        outline = _Outline(record)
    except CardgenError:
        return
    # The sides of a polygon that is only named may take any slant.
    gaps, slanted = outline.gaps, set() if record.points("points") else outline.slanted()
    # Slanted sides and quarter circles keep their shape, or their lengths would be roots.
    kept = [scale for scale, more in scales((gaps[each] for each in slanted), rng)[:4] if not more and scale <= 2]

    def changed(new: Gaps, more: int) -> Iterator[tuple[dict[str, Value], int]]:
        """Squares must stay few enough to count."""
        if not on_grid or _span(new) <= max(_span(gaps) + _MORE_SQUARES, Fraction(_FEW_SQUARES)):
            yield outline.fields(new), more

    def freely() -> Iterator[tuple[dict[str, Value], int]]:
        for _ in range(DRAWS // 10 * (slanted != gaps.keys())):
            scale = rng.choice([Fraction(1), *kept]) if slanted else Fraction(1)
            # Equal distances stay equal, and so a symmetric figure symmetric.
            new = {gap: nudged(gap, rng, scale) for gap in dict.fromkeys(gaps.values())}
            new |= {gaps[each]: scale * gaps[each] for each in slanted}
            yield from changed({each: new[gap] for each, gap in gaps.items()}, 0)

    yield freely()
    yield chain.from_iterable(
        changed({each: scale * gap for each, gap in gaps.items()}, more) for scale, more in scales(gaps.values(), rng)
    )


def _span(gaps: Gaps) -> Fraction:
    return max(sum((gap for (axis, _), gap in gaps.items() if axis == own), Fraction()) for own in (0, 1))


class _Outline:
    """That of a figure with dimensions, or the points of a polygon on a grid."""

    def __init__(self, record: Record) -> None:
        self._names = [*record.points("points")]
        if "figure" in record.values:
            rings = [[[str(x), str(y)] for x, y in ring] for ring in trace(read_rows(record.text("figure")))]
        else:
            rings = [[*record.points("points").values()]] if self._names else rings_of(record)
        self._rings: Sequence[Sequence[Point]] = rings
        self._corners = [[_corner(each) for each in ring if len(each) == 2] for ring in rings]
        self._stops = [sorted({corner[axis] for ring in self._corners for corner in ring}) for axis in (0, 1)]
        self.gaps: Gaps = {(axis, low): high - low for axis in (0, 1) for low, high in pairwise(self._stops[axis])}

    def slanted(self) -> set[tuple[int, Fraction]]:
        """The gaps that a slanted side or a quarter circle runs across."""
        sides = (side for ring in self._corners for side in pairwise([*ring, ring[0]]))
        return {
            (axis, low)
            for start, end in sides
            if start[0] != end[0] and start[1] != end[1]
            for axis, low in self.gaps
            if min(start[axis], end[axis]) <= low < max(start[axis], end[axis])
        }

    def fields(self, gaps: Gaps) -> dict[str, Value]:
        moved = [
            dict(zip(stops, accumulate((gaps[axis, low] for low in stops[:-1]), initial=Fraction()), strict=True))
            for axis, stops in enumerate(self._stops)
        ]
        outline, *holes = (
            [
                [typed_number(moved[axis][at], "en") for axis, at in enumerate(_corner(each))] if each[1:] else each
                for each in ring
            ]
            for ring in self._rings
        )
        if self._names:
            return {"points": dict(zip(self._names, outline, strict=True))}
        return {"outline": outline, **({"holes": holes} if holes else {})}


def _corner(point: Point) -> Corner:
    return tuple(parse_number(each, decimal_point=True).fraction for each in point)
