"""A card's marked figure, in each of the views that an activity may ask for."""

from cardgen.cards.card import View
from cardgen.cards.marked.figure import Manner, diagram_of, draw_figure
from cardgen.cards.marked.judged import MarkedPolygon
from cardgen.cards.marked.notation.renamed import renamed
from cardgen.diagram.ink import draw_outline
from cardgen.geometry.polygon.examples import Corners
from cardgen.geometry.sides import polygon
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__, "views")

_FULL_SIZE = Size(36, 36)
# A thumbnail is laid out in a box, then reduced.
_PLAIN = Box(0, 0, 46, 27), 0.66
_WITH_WORDS = Box(0, 0, 40, 30), 0.88
# As narrow as a plain one, so that one such card does not squeeze a whole table.
_MEASURED_TRIANGLE = Box(0, 0, 34.5, 30), 0.88


def least_size(card: MarkedPolygon, view: View, look: Look, fonts: Fonts) -> Size:
    if view is not View.THUMBNAIL or not card.points:
        return _FULL_SIZE
    box, scale = _thumbnail_box(card, card.points, look, fonts)
    return Size(box.width * scale, box.height * scale)


def draw_view(card: MarkedPolygon, pen: Pen, box: Box, look: Look, view: View, keep_out: Box | None) -> None:
    if view is View.CORRECTION:
        _draw_correction(card, pen, box, look)
    elif not card.points:
        fit(pen, box, "?", Type(min(box.width, box.height), SOFT_INK, align="centre"))
    elif view is View.THUMBNAIL:
        _draw_thumbnail(card, card.points, pen, box, look)
    elif view is View.OUTLINE:
        corners = card.points  # Without its marks, a sketch would be a false figure.
        outline = polygon([complex(*point) for point in corners.values()])
        letters = [*map(card.lettering.outer, corners)] if look.lettered and _needs_every_letter(card) else []
        draw_outline(pen, [outline], box, Style(INK, 0.18, look.wash(0.15)), card.on_grid, letters)
    elif view in (View.QUESTION, View.ANSWERED) and card.sketch:
        manner = _manner(card)._replace(hand=card.id)
        draw_figure(
            pen,
            card.sketch,
            card.marks,
            box,
            look,
            view is View.ANSWERED or look.lettered,
            keep_out=keep_out,
            manner=manner,
        )
    else:
        lettered = view is not View.QUESTION or look.lettered
        draw_figure(pen, card.points, card.marks, box, look, lettered, keep_out=keep_out, manner=_manner(card))


def _manner(card: MarkedPolygon) -> Manner:
    return Manner(card.lettering, card.lettered, card.on_grid, names=(*card.names.items(),), implied=card.implied)


def _needs_every_letter(card: MarkedPolygon) -> bool:
    """The teacher's own `property` may name the crossing, even if no mark does, and ours may name any point."""
    return card.shows_by_letters or (bool(card.texts) and card.names_points)


def _thumbnail_box(card: MarkedPolygon, points: Corners, look: Look, fonts: Fonts) -> tuple[Box, float]:
    """Larger if the figure carries anything to read."""
    if card.on_grid or card.lettered:
        return _WITH_WORDS
    lettered, manner = _needs_every_letter(card), _manner(card)
    small = diagram_of(tuple(points.items()), card.marks, _PLAIN[0], look.lang, fonts, lettered, None, manner)
    if not small.layout.labels:
        return _PLAIN
    return _MEASURED_TRIANGLE if card.sides == 3 and not lettered else _WITH_WORDS


def _draw_thumbnail(card: MarkedPolygon, points: Corners, pen: Pen, box: Box, look: Look) -> None:
    laid_out, _ = _thumbnail_box(card, points, look, pen.fonts)
    scale = min(box.width / laid_out.width, box.height / laid_out.height)
    x, y = box.centre
    with pen.placed(x - laid_out.width * scale / 2, y - laid_out.height * scale / 2, scale=scale):
        draw_figure(pen, points, card.marks, laid_out, look, _needs_every_letter(card), manner=_manner(card))


def _draw_correction(card: MarkedPolygon, pen: Pen, box: Box, look: Look) -> None:
    """A figure with the same marks that is not what the card says; failing that, what the marks prove."""
    scale = min(box.width, box.height) / 48
    room = box.inset(3 * scale)
    caption = room._replace(height=8 * scale)
    if card.counterexample:
        text = T("not-on-the-grid" if card.on_grid else "counterexample", nature=card.name_of(card.declared))
    elif card.nature and card.lettered and card.vertices:
        text = T("proved", nature=renamed(card.nature.named(card.lettering.outer(card.vertices)), card.names))
    else:
        text = T("proved", nature=card.name_of(card.nature)) if card.nature else T("nothing-proved")
    fit(pen, caption, look.say(text), Type(8.5 * scale, bold=True, align="centre"))
    above = room._replace(y=caption.top, height=room.height - caption.height)
    points = card.counterexample or card.points
    if points:
        draw_figure(pen, points, card.marks, above, look, lettered=True, manner=_manner(card))
    elif card.reason:
        fit(pen, above, look.say(card.reason), Type(9 * scale, SOFT_INK, align="centre"))
