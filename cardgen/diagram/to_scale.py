"""A scene at a scale that is set, where `layout.py` would choose one to fill a room."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from cardgen.diagram.ink import Diagram, draw
from cardgen.diagram.layout import Layout
from cardgen.diagram.marking import Marker
from cardgen.diagram.placer import Leniency, Placer
from cardgen.diagram.scene import Callout, Scene, Sign
from cardgen.geometry.sides import Side, points_of
from cardgen.paper.colours import INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import bounds_of, is_bare
from cardgen.paper.look import Look
from cardgen.paper.obstacles import Footprint
from cardgen.paper.pen import Box, Contour, Pen, Size, Style, arc

# Round all that is drawn, for a font that is wider than the one it was measured with.
_EDGE = 2


def extent_of(scene: Scene, traces: Sequence[Side] = ()) -> Box:
    """Without its labels."""
    return bounds_of([*scene.outline, *points_of(scene.circles), *chain(*map(Side.points, traces))])


def size_to_scale(scene: Scene, fonts: Fonts, scale: float, zoom: float = 1, traces: Sequence[Side] = ()) -> Size:
    bounds = _labelled(scene, (*traces,), scale / zoom, fonts).bounds
    return Size(zoom * bounds.width, zoom * bounds.height)


def draw_to_scale(
    pen: Pen, scene: Scene, box: Box, look: Look, scale: float, zoom: float = 1, traces: Sequence[Side] = ()
) -> None:
    """Centred, with `scale` millimetres to its unit, values `zoom` times their usual size, and thin `traces`."""
    layout = _labelled(scene, (*traces,), scale / zoom, pen.fonts)
    origin = complex(*box.centre) - zoom * complex(*layout.bounds.centre)
    thin = (Side(origin + scale * start, origin + scale * end, sweep) for start, end, sweep in traces)
    pen.path([*map(_contour, thin)], Style(INK, 0.15 * zoom), closed=False)
    draw(pen, Diagram(layout, box, origin, zoom), look)


@lru_cache(maxsize=256)
def _labelled(scene: Scene, traces: tuple[Side, ...], scale: float, fonts: Fonts) -> Layout:
    """A sign or a length that finds no place is left out, since the figure cannot grow."""
    scene, thin = scene.moved(lambda at: at * scale), [[at * scale for at in each.points()] for each in traces]
    leniency = Leniency.NONE
    while True:
        marker = Marker(placer := Placer(scene, fonts), leniency)
        for line in thin if leniency is not Leniency.ANY else ():
            marker.keep_off(Footprint.of_lines(line))
        unplaced = (each for each in scene.callouts if not _place(placer, each, leniency))
        if not (crowded := marker.mark(scene) or next(unplaced, None) or marker.write_values()):
            break
        if leniency is Leniency.ANY:
            break
        if leniency and isinstance(crowded, Sign | Callout):
            signs = tuple(each for each in scene.signs if each is not crowded)
            scene = scene._replace(signs=signs, callouts=tuple(each for each in scene.callouts if each is not crowded))
        else:
            leniency = Leniency(leniency + 1)
    work = placer.work
    ink = chain(*thin, *work.straight, *work.chords, *placer.leaders, *(each.corners for each in placer.labels))
    return Layout(scene, work, placer.labels, placer.leaders, [], [], bounds_of([*ink]).inset(-_EDGE))


def _place(placer: Placer, callout: Callout, leniency: Leniency) -> bool:
    """With no words to fall back on, the length of an inner line may go outside the figure."""
    tries = (callout, callout._replace(words=""))[: 1 + is_bare((callout.start, callout.end), placer.work.sides)]
    return any(placer.place(each, each.text, leniency) for each in tries)


def _contour(side: Side) -> Contour:
    if not side.sweep:
        return [(at.real, at.imag) for at in side[:2]]
    radius, angle = cmath.polar(side.start - side.centre)
    return arc((side.centre.real, side.centre.imag), radius, math.degrees(angle), side.sweep)
