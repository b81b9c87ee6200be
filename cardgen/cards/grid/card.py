"""A grid figure, as cardgen measured it."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import chain

from cardgen.cards.card import Answer, Card, View
from cardgen.cards.cramped import Cramped
from cardgen.cards.grid.counting import counted_grade, sides_and_diagonals, squares
from cardgen.cards.grid.drawing import caption_height, draw_figure, square_in
from cardgen.cards.grid.layout import centred
from cardgen.cards.grid.turning import turned
from cardgen.cards.quantities import answer
from cardgen.cards.worked import worked_answer
from cardgen.diagram.caption import draw_true_values
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Curve, Figure, Question, Topic
from cardgen.geometry.grid import Rings, edges, extent, steps
from cardgen.geometry.spelling import spell_number
from cardgen.geometry.units import Unit
from cardgen.measuring.congruence import of_rings
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog, Message, Text, excerpt

T = Catalog(__file__, "card")

# In millimetres: the smallest square that is easy to count on a card, and the smallest that serves in a key.
_COUNTABLE, _LEAST_SQUARE = 4, 3.6


@dataclass(frozen=True)
class GridCard:
    """`rings` is the outline, then the holes, with y upwards, placed on a `grid` of so many columns and rows.

    Every card has its deck's grid, except that a figure too large for it, which is an error, gets one that holds it.
    A square's side is one `unit`, if the deck has one.
    """

    id: str
    index: int
    rings: Rings
    grid: tuple[int, int]
    area: Exact
    perimeter: Exact
    unit: Unit | None = None

    @property
    def texts(self) -> Sequence[str]:
        return ()

    @property
    def model(self) -> Figure:
        names = {corner: f"P{number}" for number, corner in enumerate(chain(*self.rings), 1)}
        borders = tuple(tuple(Curve(names[start], names[end]) for start, end in edges(ring)) for ring in self.rings)
        return Figure(borders=borders, coordinates={name: corner for corner, name in names.items()})

    @property
    def sides_and_diagonals(self) -> tuple[int, int] | None:
        """The border as a pupil counts it, or None if part of it follows neither the sides nor the diagonals."""
        counts = steps(self.rings)
        return (counts[1], counts[2]) if counts.keys() <= {1, 2} else None

    @property
    def values(self) -> Mapping[Topic, Exact]:
        return {Topic.AREA: self.area, Topic.PERIMETER: self.perimeter}

    @cached_property
    def answers(self) -> Mapping[Topic, Answer]:
        return {question: self._answer(question, value) for question, value in self.values.items()}

    def _answer(self, question: Topic, value: Exact) -> Answer:
        if counts := self.sides_and_diagonals:
            return _counted_answer(question, value, counts, self.unit)
        from cardgen.cards.grid.solution import slanted_grade, slanted_perimeter

        found = (
            _counted_answer(question, value, (0, 0), self.unit)
            if question is Topic.AREA
            else worked_answer(question, value, slanted_perimeter(self.rings), Writer(self.unit))
        )
        return replace(found, grade=partial(slanted_grade, question, self.rings, self.unit))

    @cached_property
    def effort(self) -> int:
        """Mistakes are made at corners, along slanted edges and round holes."""
        slanted = sum(count for squared, count in steps(self.rings).items() if squared > 1)
        return sum(map(len, self.rings)) + slanted + 2 * (len(self.rings) - 1)

    @property
    def conventions(self) -> Sequence[Message]:
        needed = {"count-squares": self.unit is None, "count-diagonals": 2 in steps(self.rings)}
        return [T(key) for key, is_needed in needed.items() if is_needed] + [T("count-holes")] * (len(self.rings) > 1)

    def likeness(self) -> Hashable:
        return of_rings(self.rings).measured_in(self.unit)

    def turned(self, step: int) -> "GridCard":
        rings, grid = turned(self.rings, self.grid, step) if step else (self.rings, self.grid)
        return replace(self, rings=rings, grid=grid)

    def steps(self, question: Topic) -> Sequence[Step]:
        from cardgen.cards.grid.solution import steps_of

        return steps_of(self.rings, question)

    def solution(self, question: Topic) -> Sequence[Message]:
        from cardgen.cards.grid.solution import area_steps, perimeter_steps

        if question is Topic.AREA:
            return area_steps(self.rings, self.area, self.unit)
        return perimeter_steps(self.rings, self.unit)

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        grid = Size(_LEAST_SQUARE * self.grid[0], _LEAST_SQUARE * self.grid[1])
        return grid._replace(height=grid.height + caption_height(grid)) if self._scale(view) else grid

    def too_small(self, rooms: Sequence[Size], card: Text) -> Cramped | None:
        def square(grid: tuple[int, int]) -> float:
            return max(square_in(room, grid, self.unit) for room in rooms) + 1e-9

        if square(self.grid) >= _COUNTABLE:
            return None
        size = extent(self.rings[0])
        is_cause = square((min(max(size), self.grid[0]), min(max(size), self.grid[1]))) < _COUNTABLE
        columns, rows = size if is_cause else self.grid
        message = T(
            "wide-figure" if is_cause else "wide-grid",
            id=excerpt(self.id),
            card=card,
            columns=columns,
            rows=rows,
            side=math.floor(10 * square(self.grid)) / 10,
            least=_COUNTABLE,
            most=int(square((1, 1)) / _COUNTABLE),
        )
        return Cramped("small-squares", message, is_cause)

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        if view is View.CORRECTION:
            area, perimeter = (each.text for each in self.answers.values())
            box = draw_true_values(pen, box, look, area, perimeter)
        box = box._replace(height=min(box.height, keep_out.y - box.y)) if keep_out else box
        rings = centred(self.rings, self.grid)
        draw_figure(
            pen,
            rings,
            self.grid,
            box,
            look,
            self._scale(view),
            _cut(rings) if view is View.SOLUTION or look.cuts else (),
        )

    def _scale(self, view: View) -> Unit | None:
        return None if view in (View.THUMBNAIL, View.OUTLINE) else self.unit

    def to_json(self, lang: str) -> dict[str, object]:
        return {
            "id": self.id,
            "area": str(self.area),
            "perimeter": str(self.perimeter),
            "unit": self.unit and self.unit.value,
            "rings": [[list(point) for point in ring] for ring in self.rings],
        }


@lru_cache(maxsize=1024)
def _counted_answer(topic: Topic, value: Exact, counts: tuple[int, int], unit: Unit | None) -> Answer:
    text = spell_number(value) if value.is_rational else str(value)
    plain = answer(topic, value, unit) if unit else Answer(Question(topic), value, text, float(value))
    plain = replace(plain, grade=partial(counted_grade, topic, bool(counts[1]), unit), is_counted=True)
    if topic is Topic.AREA:
        return plain if unit else replace(plain, in_units=squares(value))
    counted = sides_and_diagonals(*counts)
    if counts[1]:
        return replace(plain, aside=counted, in_units=counted)
    return plain if unit else replace(plain, in_units=counted)


def _cut(rings: Rings) -> list[list[complex]]:
    from cardgen.cards.grid.solution import worked_figure

    figure = worked_figure(rings)
    return [[side.start for side in portion.border] for portion in figure.cut] if figure else []


def grid_among(cards: Iterable[Card]) -> list[GridCard]:
    return [card for card in cards if isinstance(card, GridCard)]
