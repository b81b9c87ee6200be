"""A Périmaire card, as cardgen measured it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.geometry.exact import Exact
from cardgen.geometry.grid import Rings, signed_halves, steps
from cardgen.words import Catalog, Message

T = Catalog(__file__, "card")


@dataclass(frozen=True)
class PerimaireCard:
    """`rings` is the outline, then the holes, with y upwards, placed on a `grid` of so many columns and rows.

    Every card has its deck's grid, except that a figure too large for it, which is an error, gets one that holds it.
    """

    id: str
    index: int
    rings: Rings
    grid: tuple[int, int]
    area: Exact
    perimeter: Exact

    @property
    def texts(self) -> Sequence[str]:
        return ()

    @property
    def sides_and_diagonals(self) -> tuple[int, int] | None:
        """The border as a pupil counts it, or None if part of it follows neither the sides nor the diagonals."""
        counts = steps(self.rings)
        return (counts[1], counts[2]) if counts.keys() <= {1, 2} else None

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "area": str(self.area),
            "perimeter": str(self.perimeter),
            "rings": [[list(point) for point in ring] for ring in self.rings],
        }

    def explain(self) -> Sequence[Message]:
        outline, *holes = (abs(signed_halves(ring)) / 2 for ring in self.rings)
        key = "area-with-holes" if holes else "area"
        area = T(key, outline=outline, holes=sum(holes), area=str(self.area))
        parts = [
            T({1: "sides", 2: "diagonals"}.get(squared, "slants"), count=count, squared=squared)
            for squared, count in sorted(steps(self.rings).items())
        ]
        key = "perimeter-with-holes" if holes else "perimeter"
        return area, T(key, parts=parts, perimeter=str(self.perimeter))
