"""A place as it is drawn: a band with its name and its count, over the room for a pile."""

from cardgen.activities.sorting.places import Place
from cardgen.activities.sorting.sheet import BAND, TABLE_BAND, TABLE_HEAD
from cardgen.geometry.figure import Topic
from cardgen.paper.colours import INK, RULE, SOFT_INK, WHITE, Colour
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Style, line, rectangle
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_RADIUS, _BADGE, _HEAD_GAP = 3.0, 11.0, 1.6


def draw_place(pen: Pen, place: Place, box: Box, look: Look) -> None:
    band, pile = _draw_frame(pen, box, BAND, look)
    badge = Box(band.right - _BADGE - 1.2, band.y + 1.2, _BADGE, BAND - 2.4)
    _draw_count(pen, len(place.cards), badge, look)
    name = Box(band.x + 2.2, band.y + 0.8, band.width - _BADGE - 4.6, BAND - 1.6)
    is_short = place.topic not in (None, Topic.NATURE) and len(look.say(place.name)) < 12
    _draw_name(pen, place, name, Type(19 if is_short else 13, bold=True), look)
    if place.answer.portrait and look.hints and not place.is_shared:
        place.answer.portrait(pen, pile.inset(0.16 * pile.width), look, look.accent, _tint(look, 0.12))
    else:
        _draw_pile(pen, place, pile, look)


def draw_cell(pen: Pen, place: Place | None, box: Box, look: Look) -> None:
    """A table's heads name it, and it says so again where its cards will lie."""
    if place is None:
        pen.path([rectangle(box, _RADIUS)], Style(RULE.darkened_to(0.55), 0.25, dash=(1.2, 1.2)))
        fit(pen, box.inset(3), look.say(T("no-card")), Type(10, SOFT_INK, align="centre"))
        return
    band, pile = _draw_frame(pen, box, TABLE_BAND, look)
    fit(pen, band.inset(0.8), look.say(T("takes", count=len(place.cards))), Type(13, bold=True, align="centre"))
    _draw_pile(pen, place, pile, look)
    fit(pen, _caption(pile), look.say(place.name), Type(10, SOFT_INK, align="centre"))


def draw_column_head(pen: Pen, head: Place, cell: Box, look: Look) -> None:
    _draw_head(pen, head, Box(cell.x, cell.top + _HEAD_GAP, cell.width, TABLE_HEAD), look)


def draw_row_head(pen: Pen, head: Place, cell: Box, look: Look) -> None:
    with pen.placed(cell.x - _HEAD_GAP, cell.y, 90):
        _draw_head(pen, head, Box(0, 0, cell.height, TABLE_HEAD), look)


def _draw_head(pen: Pen, head: Place, box: Box, look: Look) -> None:
    is_solid = look.ink == "colour"
    pen.path(
        [rectangle(box, 2)], Style(look.accent, 0.25 if look.ink == "low" else 0.7, look.accent if is_solid else None)
    )
    type = Type(13, WHITE if is_solid else INK, bold=True, align="centre")
    _draw_name(pen, head._replace(name=T(f"head-{head.topic}", value=head.name)), box.inset(1.2), type, look)


def _draw_frame(pen: Pen, box: Box, height: float, look: Look) -> tuple[Box, Box]:
    """Returns the band, and the room under it."""
    band, edge = box._replace(y=box.top - height, height=height), [rectangle(box, _RADIUS)]
    pen.path(edge, Style(fill=WHITE))
    if tint := _tint(look, 0.22):
        with pen.clipped(edge):
            pen.path([rectangle(band)], Style(fill=tint))
    line(pen, (band.x, band.y), (band.right, band.y), Style(look.accent, 0.2))
    pen.path(edge, Style(look.accent, 0.25 if look.ink == "low" else 0.55))
    return band, box._replace(height=box.height - height)


def _draw_name(pen: Pen, place: Place, box: Box, type: Type, look: Look) -> None:
    below = box._replace(height=0.34 * box.height if place.remark else 0)
    fit(pen, box._replace(y=below.top, height=box.height - below.height), look.say(place.name), type)
    if place.remark:
        fit(pen, below, look.say(place.remark), type._replace(size=9, bold=False))


def _draw_count(pen: Pen, count: int, box: Box, look: Look) -> None:
    fill, ink = (None, look.accent) if look.ink == "low" else (look.accent, WHITE)
    pen.path([rectangle(box, 2)], Style(look.accent, 0.25, fill))
    word = Box(box.x + 0.5, box.y + 0.6, box.width - 1, 3)
    fit(pen, word._replace(y=word.top, height=box.top - word.top - 0.3), str(count), Type(15, ink, True, "centre"))
    fit(pen, word, look.say(T("cards", count=count)), Type(8, ink, True, "centre"))


def _draw_pile(pen: Pen, place: Place, box: Box, look: Look) -> None:
    """A fan of as many cards as it takes, up to what can be told apart, and what kind of answer they have."""
    count, side = min(len(place.cards), 12), 0.3 * min(box.width, box.height)
    style = Style(look.accent.tint(0.6), 0.3, _tint(look, 0.07) or WHITE)
    for at in range(count):
        with pen.placed(box.centre[0], box.centre[1] - 0.8 * side, angle=min(13, 60 / count) * ((count - 1) / 2 - at)):
            pen.path([rectangle(Box(-side / 2, 0.45 * side, side, 1.15 * side), side / 9)], style)
    if place.topic:
        fit(pen, _caption(box), look.say(T(f"topic-{place.topic}")), Type(11, SOFT_INK, align="centre"))


def _caption(pile: Box) -> Box:
    return Box(pile.x + 2, pile.y + 0.05 * pile.height, pile.width - 4, 0.26 * pile.height)


def _tint(look: Look, strength: float) -> Colour | None:
    # A copier would turn a tint into speckles behind the words.
    return look.wash(strength) if look.ink == "colour" else None
