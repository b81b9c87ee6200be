"""The family tree as a block: each nature with its marked figure and what defines it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.activities.family_tree import arrows, family_trees
from cardgen.activities.summary.figures import draw_specimen
from cardgen.activities.summary.lessons import LESSONS, lessons
from cardgen.geometry.natures import Nature
from cardgen.paper.blocks import CAPTION, Paragraph
from cardgen.paper.flow import Frame, Strip, draw_strips, height_of, strips_of
from cardgen.paper.pen import Box, Pen, Size, Style, rectangle
from cardgen.paper.pictures import Picture, draw_arrow
from cardgen.paper.tables import Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Text

T = Catalog(__file__)

# Between two boxes, for an arrow.
_GAP = 5.5
# A box at least this wide has its figure beside its words, and otherwise above them.
_WIDE, _WIDEST = 46, 60
_PADDING = 1.4


class Tree(NamedTuple):
    names: Mapping[Nature, Text]

    def strips(self, frame: Frame) -> Iterator[Strip]:
        plans = [*family_trees(self.names).values()]
        spans = [max(column for column, _ in plan.values()) + 1 for plan in plans]
        pitch = min(_WIDEST + _GAP, (frame.width + _GAP) / sum(spans))
        contents = {nature: self._content(nature, frame.narrowed(pitch - _GAP - 2 * _PADDING)) for nature in self.names}
        heights = [0.0] * (1 + max(row for plan in plans for _, row in plan.values()))
        for nature, (_, row) in (each for plan in plans for each in plan.items()):
            heights[row] = max(heights[row], height_of(contents[nature]) + 2 * _PADDING)
        left, boxes = (frame.width + _GAP - pitch * sum(spans)) / 2, dict[Nature, Box]()
        for plan, span in zip(plans, spans, strict=True):
            for nature, (column, row) in plan.items():
                bottom = -sum(heights[: row + 1]) - row * _GAP
                boxes[nature] = Box(left + column * pitch, bottom, pitch - _GAP, heights[row])
            left += span * pitch

        joined = arrows(boxes)

        def draw(pen: Pen) -> None:
            for parent, child in joined:
                start, end = _edge(boxes[parent], boxes[child]), _edge(boxes[child], boxes[parent])
                draw_arrow(pen, start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end, frame.look.accent)
            for nature, box in boxes.items():
                pen.path([rectangle(box, 2)], Style(frame.look.accent, 0.3))
                draw_strips(pen, contents[nature], box.x + _PADDING, box.centre[1] + height_of(contents[nature]) / 2)

        yield Strip(-min(box.y for box in boxes.values()), draw, 2.5, keep_with_next=True)
        for parent, child in joined[-1:]:
            legend = T("arrow", child=self.names[child], parent=self.names[parent])
            yield from Paragraph(legend, CAPTION, gap=1.2).strips(frame)

    def _content(self, nature: Nature, frame: Frame) -> list[Strip]:
        look, is_wide = frame.look, frame.width + 2 * _PADDING >= _WIDE
        size, align = (Size(20, 14), "left") if is_wide else (Size(frame.width, 11), "centre")
        figure = Picture(size, lambda pen: draw_specimen(pen, lessons()[nature].specimen, Box(0, 0, *size), look, 0.55))
        words = [
            Paragraph(look.say(self.names[nature], "cap"), Type(9.5, look.accent, True, align), 0.3),
            Paragraph(LESSONS(nature), Type(9, align=align), 0),
        ]
        beside = Columns([[figure], words], (22, frame.width - 20), 2, centred=True)
        return [*strips_of([beside] if is_wide else [figure, *words], frame)]


def _edge(box: Box, other: Box) -> tuple[float, float]:
    """Where an arrow between the two meets the first."""
    if box.top == other.top:
        return box.right if other.x > box.x else box.x, box.centre[1]
    lean = max(-0.4 * box.width, min(0.4 * box.width, 0.42 * (other.x - box.x)))
    return box.centre[0] + lean, box.y if other.y < box.y else box.top
