"""The sheets of a mat, drawn."""

import math
from functools import partial
from itertools import product

from cardgen.activities.sorting.mat import Mat
from cardgen.activities.sorting.place_art import draw_cell, draw_column_head, draw_place, draw_row_head
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.emblem import draw_emblem
from cardgen.paper.legend import draw_legend, legend_spot
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen, Point, Style, line, polar
from cardgen.paper.text import Type, fit
from cardgen.words import Catalog

T = Catalog(__file__)

_CLEARANCE, _SHORTEST_ARROW, _STEPS = 0.7, 2.4, 400
_EMBLEM_SIDES = (100, 75, 55, 40)


def mat_pages(mat: Mat, look: Look) -> list[Page]:
    spots = (legend_spot(mat.room.legend),)
    return [Page(mat.room.paper, partial(_draw_sheet, mat, at, look), spots) for at in range(len(mat.sheets))]


def _draw_sheet(mat: Mat, at: int, look: Look, pen: Pen) -> None:
    sheet, zoom = mat.sheets[at], mat.room.zoom
    boxes = mat.room.boxes(sheet)
    for slot, box in zip(sheet.slots, boxes, strict=True):
        if sheet.row_heads:
            draw_cell(pen, slot.place, box, look)
        elif slot.place:
            with pen.placed(box.x, box.y, scale=zoom):
                draw_place(pen, slot.place, Box(0, 0, box.width / zoom, box.height / zoom), look)
    for column, head in enumerate(sheet.column_heads):
        draw_column_head(pen, head, boxes[column], look)
    for row, head in enumerate(sheet.row_heads):
        draw_row_head(pen, head, boxes[row * len(sheet.column_heads)], look)
    ends = ((boxes[sheet.slots.index(start)], boxes[sheet.slots.index(end)]) for start, end in sheet.arrows)
    ways = [way for start, end in ends if (way := _way(start, end, boxes))]
    for way in ways:
        _draw_arrow(pen, *way, look)
    _draw_emblem(pen, mat.room.body(bool(sheet.row_heads)), boxes, ways, look)
    title = mat.room.title._replace(y=mat.room.title.y + 2.5, height=mat.room.title.height - 3)
    taken = fit(pen, title._replace(width=title.width / 2), look.say(sheet.title), Type(22, look.accent, bold=True))
    hint = T(f"arrows-{mat.kind}") if ways else T("each-place")
    beside = title._replace(x=taken.right + 8, width=title.right - taken.right - 8)
    fit(pen, beside, look.say(hint), Type(11, SOFT_INK, align="right"))
    draw_legend(pen, mat.room.legend, look, T("mat-sheet", number=at + 1, count=len(mat.sheets)))


def _draw_emblem(pen: Pen, body: Box, places: list[Box], ways: list[tuple[Point, Point]], look: Look) -> None:
    """In the largest room that the places and their arrows leave, if there is any."""
    taken = [*places, *(bounds_of([complex(*end) for end in way]) for way in ways)]
    for side, y, x in product(_EMBLEM_SIDES, (0, 1), (0.5, 1, 0)):
        room = Box(body.x + x * (body.width - side), body.y + y * (body.height - side), side, side)
        if all(box.right < room.x or box.x > room.right or box.top < room.y or box.y > room.top for box in taken):
            draw_emblem(pen, room.inset(0.08 * side), look)
            return


def _way(start: Box, end: Box, boxes: list[Box]) -> tuple[Point, Point] | None:
    """From one place's edge to the other's, unless a third stands between them or they are too close."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    points = [(x + (to_x - x) * step / _STEPS, y + (to_y - y) * step / _STEPS) for step in range(_STEPS)]
    free = [point for point in points if not _holds(start, point) and not _holds(end, point)]
    if not free or math.dist(free[0], free[-1]) < _SHORTEST_ARROW:
        return None
    others = [box.inset(_CLEARANCE) for box in boxes if box not in (start, end)]
    return None if any(_holds(box, point) for box in others for point in free) else (free[0], free[-1])


def _holds(box: Box, point: Point) -> bool:
    box = box.inset(-_CLEARANCE)
    return box.x < point[0] < box.right and box.y < point[1] < box.top


def _draw_arrow(pen: Pen, start: Point, end: Point, look: Look) -> None:
    back, head = math.degrees(math.atan2(start[1] - end[1], start[0] - end[0])), min(4.6, math.dist(start, end))
    line(pen, start, polar(end, 0.8 * head, back), Style(look.accent, 0.5 if look.ink == "low" else 1.2))
    pen.path([(end, polar(end, head, back - 28), polar(end, head, back + 28))], Style(fill=look.accent))
