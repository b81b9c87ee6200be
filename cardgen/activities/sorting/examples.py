"""The game in pictures, on real cards and places of the deck."""

from functools import partial

from cardgen.activities.edition import Example
from cardgen.activities.matching import answer_of, explained, in_passing
from cardgen.activities.sorting.faces import draw_face
from cardgen.activities.sorting.mat import Mat
from cardgen.activities.sorting.material import CARD_SIZE
from cardgen.activities.sorting.place_art import draw_cell, draw_column_head, draw_place, draw_row_head
from cardgen.activities.sorting.places import BOTH, Place, by_value
from cardgen.activities.sorting.sheet import BAND, TABLE_BAND
from cardgen.cards.card import Card, View
from cardgen.paper.comic import draw_bubble
from cardgen.paper.creatures import draw_mascot
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Pen, Size
from cardgen.paper.pictures import Picture, draw_arrow, draw_card, draw_verdict
from cardgen.words import Catalog, Text

T = Catalog(__file__, "rulebook")

_SCENE = Size(140, 82)
_CARD = Box(1, 8, *CARD_SIZE)
_PLACE = Box(79, 1, CARD_SIZE.width + 2, CARD_SIZE.height + 2 + BAND)


def example_card(mat: Mat) -> tuple[Card, Place]:
    """An easy card of a small pile: if possible, one that a broader name would also seem to suit."""
    return min(
        ((card, place) for place in mat.places for card in place.cards),
        key=lambda pair: (too_broad(mat, pair[1]) is None, pair[0].effort, abs(len(pair[1].cards) - 2)),
    )


def too_broad(mat: Mat, place: Place) -> Place | None:
    broader = (each for each in mat.places if each.answer.key in place.answer.broader and not each.is_shared)
    return None if place.is_shared else max(broader, key=lambda each: len(each.answer.broader), default=None)


def strip(mat: Mat, look: Look) -> list[Example]:
    """Four pictures: find the answer, lay the card, a mistake, and count. A mat of one place allows no mistake."""
    (card, place), look = example_card(mat), look.pictured_at(CARD_SIZE)
    answer = place.name if place.topic is None else answer_of(card).spoken
    broad = too_broad(mat, place)
    others = (each for each in mat.places if each is not place)
    wrong = broad or min(
        others, key=lambda each: (each.series != place.series, each.answer != place.answer), default=None
    )

    def show(pen: Pen, view: View = View.QUESTION, box: Box = _CARD) -> None:
        draw_card(pen, partial(draw_face, card=card, look=look, question=mat.question(card), view=view), CARD_SIZE, box)

    def say(pen: Pen) -> None:
        show(pen)
        draw_mascot(pen, (90, 19), 18, look)
        draw_bubble(pen, Box(63, 44, 76, 37), (104, 35), explained(card) if place.topic else answer, look, 20)

    def lay(target: Place, pen: Pen) -> None:
        show(pen, View.QUESTION if target is place else in_passing(card))
        _draw_target(pen, target, mat, look)
        with pen.placed(61, 34, scale=1.8):
            draw_arrow(pen, (0, 0), (4.5, 2), (9, 0))
        with pen.placed(69, 50, scale=1.9):
            draw_verdict(pen, (0, 0), target is place, look)

    def count(pen: Pen) -> None:
        show(pen, in_passing(card), _draw_target(pen, place, mat, look).inset(1))
        _draw_counting(pen, len(place.cards), look)

    scenes: list[tuple[Drawing, Text]] = [(say, T("find")), (partial(lay, place), T("lay"))]
    if wrong:
        scenes.append((partial(lay, wrong), T("too-broad", answer=answer) if broad else T("wrong")))
    return [Example(Picture(_SCENE, draw), caption) for draw, caption in (*scenes, (count, T("count")))]


def _draw_target(pen: Pen, place: Place, mat: Mat, look: Look) -> Box:
    """The place as the mat has it. Returns the room for its pile."""
    if mat.kind != "table":
        draw_place(pen, place, _PLACE, look)
        return _PLACE._replace(height=_PLACE.height - BAND)
    cell, scale, left = Box(0, 0, _PLACE.width, _PLACE.height - BAND + TABLE_BAND), 0.8, _PLACE.x + 12
    [area], [perimeter] = (by_value(place.cards, topic) for topic in BOTH)
    with pen.placed(left, _PLACE.y + 4, scale=scale):
        draw_cell(pen, place, cell, look)
        draw_row_head(pen, area, cell, look)
        draw_column_head(pen, perimeter, cell, look)
    return Box(left, _PLACE.y + 4, scale * cell.width, scale * (cell.height - TABLE_BAND))


def _draw_counting(pen: Pen, count: int, look: Look) -> None:
    draw_mascot(pen, (24, 17), 16, look)
    draw_bubble(pen, Box(4, 40, 64, 28), (38, 31), T("counted", count=count), look, 22)
    with pen.placed(63, 69, scale=1.8):
        draw_arrow(pen, (-8, 0), (-2, 6), (8, 3))
