"""A scene at a scale that is set, where `layout.py` would choose one to fill a room."""

import math
from collections.abc import Sequence
from itertools import chain

from cardgen.diagram.ink import Diagram, draw
from cardgen.diagram.layout import Layout
from cardgen.diagram.marking import Marker
from cardgen.diagram.placer import Leniency, Placer
from cardgen.diagram.scene import Callout, Scene, Sign
from cardgen.geometry.sides import Side, points_of
from cardgen.paper.colours import INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Contour, Pen, Style, arc

MARGIN = 8
"""What its letters and its values take on each side of a figure, in millimetres, at their usual size."""


def extent_of(scene: Scene, traces: Sequence[Side] = ()) -> Box:
    return bounds_of([*scene.outline, *points_of(scene.circles), *chain(*map(Side.points, traces))])


def draw_to_scale(
    pen: Pen, scene: Scene, box: Box, look: Look, scale: float, zoom: float = 1, traces: Sequence[Side] = ()
) -> None:
    """Centred, with `scale` millimetres to its unit, values `zoom` times their usual size, and thin `traces`."""
    origin = complex(*box.centre) - scale * complex(*extent_of(scene, traces).centre)
    thin = (Side(origin + scale * start, origin + scale * end, sweep) for start, end, sweep in traces)
    pen.path([*map(_contour, thin)], Style(INK, 0.15 * zoom), closed=False)
    draw(pen, Diagram(_labelled(scene.moved(lambda at: at * scale / zoom), pen.fonts), box, origin, zoom), look)


def _labelled(scene: Scene, fonts: Fonts) -> Layout:
    """A sign or a length that finds no place is left out, since the figure cannot grow."""
    leniency = Leniency.NONE
    while True:
        marker = Marker(placer := Placer(scene, fonts), leniency)
        crowded: object = marker.mark(scene)
        crowded = crowded or next(
            (each for each in scene.callouts if not placer.place(each, each.text, leniency)), None
        )
        if not (crowded := crowded or marker.write_values()) or leniency is Leniency.ANY:
            return Layout(scene, placer.work, placer.labels, placer.leaders, [], [], extent_of(scene))
        if leniency and isinstance(crowded, Sign | Callout):
            signs = tuple(each for each in scene.signs if each is not crowded)
            scene = scene._replace(signs=signs, callouts=tuple(each for each in scene.callouts if each is not crowded))
        else:
            leniency = Leniency(leniency + 1)


def _contour(side: Side) -> Contour:
    if not side.sweep:
        return [(at.real, at.imag) for at in side[:2]]
    centre, spoke = side.centre, side.start - side.centre
    return arc((centre.real, centre.imag), abs(spoke), math.degrees(math.atan2(spoke.imag, spoke.real)), side.sweep)
