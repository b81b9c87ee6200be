"""A grid figure, as cardgen measured it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardgen.figures.card import Answer, Card, Question, View
from cardgen.figures.grid.drawing import draw_figure, draw_true_values
from cardgen.geometry.exact import Exact
from cardgen.geometry.grid import Rings, signed_halves, steps
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.words import Catalog, Message

T = Catalog(__file__, "card")

# In millimetres: the smallest square that is still easy to count.
_LEAST_SQUARE = 3.6


@dataclass(frozen=True)
class GridCard:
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

    @cached_property
    def answers(self) -> Mapping[Question, Answer]:
        sides, diagonals = self.sides_and_diagonals or (0, 0)
        counted = T("counted" if sides else "counted-diagonals", sides=sides, diagonals=diagonals)
        area, perimeter = str(self.area), str(self.perimeter)
        return {
            Question.AREA: Answer(area, area, float(self.area)),
            Question.PERIMETER: Answer(
                perimeter, perimeter, float(self.perimeter), aside=counted if diagonals else None
            ),
        }

    def solution(self, question: Question) -> Sequence[Message]:
        outline, *holes = (abs(signed_halves(ring)) / 2 for ring in self.rings)
        key = f"{question}-with-holes" if holes else question.value
        if question is Question.AREA:
            return [T(key, outline=outline, holes=sum(holes), area=str(self.area))]
        parts = [
            T({1: "sides", 2: "diagonals"}.get(squared, "slants"), count=count, squared=squared)
            for squared, count in sorted(steps(self.rings).items())
        ]
        return [T(key, parts=parts, perimeter=str(self.perimeter))]

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        return Size(_LEAST_SQUARE * self.grid[0], _LEAST_SQUARE * self.grid[1])

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        if view is View.CORRECTION:
            box = draw_true_values(pen, box, look.say(T("true-values", area=self.area, perimeter=self.perimeter)))
        draw_figure(pen, self.rings, self.grid, box, look)

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "area": str(self.area),
            "perimeter": str(self.perimeter),
            "rings": [[list(point) for point in ring] for ring in self.rings],
        }


def grid_among(cards: Iterable[Card]) -> list[GridCard]:
    return [card for card in cards if isinstance(card, GridCard)]
