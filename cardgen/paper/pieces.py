"""Something to cut out, the size of a card."""

from dataclasses import dataclass

from cardgen.paper.colours import Colour
from cardgen.paper.pen import Drawing, Point


@dataclass(frozen=True)
class Piece:
    """`caption` names its kind on the back, `ground` runs into the bleed, a set's symbol goes at `symbol_spots`."""

    draw: Drawing
    symbol_spots: tuple[Point, ...]
    caption: str = ""
    ground: Colour | None = None
