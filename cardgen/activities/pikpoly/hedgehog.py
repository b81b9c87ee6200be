"""The picture on a blank answer card. It must look like no figure that a track card could show."""

from cardgen.paper.colours import WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style, circle, polar

_SIZE = Size(37, 22)
_SPINES = 9


def draw_hedgehog(pen: Pen, box: Box, colour: Colour, look: Look) -> None:
    scale = min(box.width / _SIZE.width, box.height / _SIZE.height)
    left, foot = (middle - side * scale / 2 for middle, side in zip(box.centre, _SIZE, strict=True))
    back = [polar((17, 3), 17 if at % 2 else 12.5, 180 - 150 * at / (2 * _SPINES)) for at in range(2 * _SPINES + 1)]
    with pen.placed(left, foot, scale=scale):
        pen.path([[(x, 3), (x, 0.5), (x + 2, 0.5)] for x in (10, 21)], Style(colour, 0.8), closed=False)
        pen.path([[*back, (26, 3)]], Style(colour, 0.5, look.wash(0.25, colour)))
        pen.path([[(24, 3), (22.5, 7), (26, 11.5), (35, 5.5), (30, 3)]], Style(colour, 0.5, WHITE))
        pen.path([circle((27.3, 7.8), 0.8), circle((35, 5.5), 1.2)], Style(fill=colour))
        pen.path([[(27.5, 5.4), (29, 4.5), (31, 4.7)]], Style(colour, 0.4), closed=False)
