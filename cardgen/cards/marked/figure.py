"""Draws a marked polygon. A mark with no sign, or no room for it, is written underneath."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.cards.marked.implied import Implied
from cardgen.cards.marked.notation.renamed import renamed_text
from cardgen.cards.marked.wording import measure_as_typed
from cardgen.diagram.ink import Diagram, arrange, draw
from cardgen.diagram.scene import Form, Scene, Sign
from cardgen.diagram.signs import Typed, scene_of
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.examples import places_of
from cardgen.geometry.polygon.marks import DIAGONALS, Mark, figure_of
from cardgen.geometry.sides import Side
from cardgen.paper.colours import INK, Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Point
from cardgen.words import Message

# The side of a box in which values have their usual size, in millimetres.
_USUAL_SIDE = 40
_LEAST_ZOOM = 0.65


class Manner(NamedTuple):
    """With `own_letters`, the vertices are lettered, and the crossing if a mark names it.

    With a `hand`, which is any text to seed its strokes, the figure is drawn freehand and says so.
    `names` are its deck's own, for a mark that states a nature.
    """

    lettering: Lettering = PLAIN
    own_letters: bool = False
    on_grid: bool = False
    hand: str | None = None
    names: tuple[tuple[Nature, Message], ...] = ()
    implied: tuple[Implied, ...] = ()
    large_print: bool = False


RULED = Manner()


def draw_figure(
    pen: Pen,
    points: Mapping[str, Point],
    marks: Sequence[Mark],
    box: Box,
    look: Look,
    lettered: bool = False,
    *,
    colour: Colour = INK,
    fill: Colour | None = None,
    keep_out: Box | None = None,
    manner: Manner = RULED,
) -> None:
    """`keep_out` is a corner at the top left that belongs to something else."""
    manner = manner._replace(large_print=look.large_print)
    diagram = diagram_of(tuple(points.items()), tuple(marks), box, look.lang, pen.fonts, lettered, keep_out, manner)
    draw(pen, diagram, look, colour, fill)


@lru_cache(maxsize=512)
def diagram_of(
    points: tuple[tuple[str, Point], ...],
    marks: tuple[Mark, ...],
    box: Box,
    lang: str,
    fonts: Fonts,
    lettered: bool = False,
    keep_out: Box | None = None,
    manner: Manner = RULED,
) -> Diagram:
    zoom = min((box.width + box.height) / 2, 1.4 * min(box.width, box.height)) / _USUAL_SIDE
    return arrange(_scene(points, marks, lang, lettered, manner), box, max(_LEAST_ZOOM, zoom), fonts, keep_out)


@lru_cache(maxsize=512)
def _scene(
    points: tuple[tuple[str, Point], ...], marks: tuple[Mark, ...], lang: str, lettered: bool, manner: Manner
) -> Scene:
    sides, lettering = len(points), manner.lettering._replace(hats=lang == "fr")
    implied = [each for each in manner.implied if each.mark in marks]
    figure = figure_of(sides, tuple(mark for mark in marks if all(mark != each.mark for each in implied)))
    if sides == 4 and not any(map(on_diagonals, marks)):
        figure = replace(figure, incidences=figure.incidences[:1])
    typed = {
        figure.configuration.canonical(mark.fact(sides)): Typed(
            renamed_text(mark.worded(lettering), dict(manner.names)),
            "" if mark.value is None else measure_as_typed(mark, lettering),
        )
        for mark in marks
    }
    places = places_of(dict(points))
    scene = scene_of(figure, places, lang, lettering, typed.__getitem__)
    words = (Sign(Form.WORDS, (), each.words(lettering).render(lang)) for each in implied)
    # A sketch's corner would not lie on the circle.
    diameters = {(*sorted(each.corner[::2]),) for each in implied if each.by_a_circle and manner.hand is None}
    circles = tuple((Side(places[a], places[b], 180), Side(places[b], places[a], 180)) for a, b in sorted(diameters))
    scene = scene._replace(signs=(*scene.signs, *words), circles=circles, large_print=manner.large_print)
    letters = (
        letter._replace(shown=lettered or (manner.own_letters and (rank < sides or names_centre(marks))))
        for rank, letter in enumerate(scene.letters)
    )
    node = complex(*points[0][1])
    return scene._replace(letters=tuple(letters), hand=manner.hand, grid=(node, node + 1) if manner.on_grid else None)


def names_centre(marks: Sequence[Mark]) -> bool:
    """Only then does a card letter the crossing of its diagonals."""
    return any("O" in name for mark in marks for name in mark.subjects)


def on_diagonals(mark: Mark) -> bool:
    """Of a quadrilateral's mark; in a triangle, AC is a side."""
    return any(subject in DIAGONALS or "O" in subject or len(subject) == 3 for subject in mark.subjects)
