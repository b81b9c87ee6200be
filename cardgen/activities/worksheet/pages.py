"""Rows on pages. Every version has as many, so that a pile of them can be copied on both sides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardgen.activities.worksheet.heading import Letterhead
from cardgen.activities.worksheet.rows import GAP, Row
from cardgen.activities.worksheet.versions import Version
from cardgen.paper.flow import DESIGN_SIZE
from cardgen.paper.pen import Box, Page, Pen, Size
from cardgen.words import Catalog

T = Catalog(__file__)

_MARGIN = 9
_MOST_STRETCH = 1.4

_Pages = Sequence[Sequence[Row]]


@dataclass(frozen=True)
class Sheet:
    """The `body` of a page as it is laid out, which prints `scale` times as large."""

    paper: Size
    scale: float
    body: Box


def sheet_of(paper: Size, enlargement: float = 1) -> Sheet:
    """Any paper holds as much as A4, but large print is never reduced."""
    scale = min(paper.width / DESIGN_SIZE.width, paper.height / DESIGN_SIZE.height)
    margin = _MARGIN * scale
    scale = max(1, scale) * enlargement if enlargement > 1 else scale
    return Sheet(paper, scale, Box(0, 0, paper.width / scale, paper.height / scale).inset(margin / scale))


def pages_of(
    versions: Sequence[Version],
    ways: Callable[[Version], Sequence[Sequence[Row]]],
    sheet: Sheet,
    heading: Letterhead,
    most_rows: int,
) -> list[list[Page]]:
    """Those of each version: as few as leave room to write, in the first of its `ways` that takes no more."""
    rooms = sheet.body.height - heading.height(True), sheet.body.height - heading.height(False)
    fillings = [
        [_filled(rows, *rooms, most) for rows in ways(version) for most in range(1, most_rows + 1)]
        for version in versions
    ]
    count = max(min(map(len, each)) for each in fillings)
    # Or the next pupil's sheet would start on the back of this one.
    count += count % 2 * (count > 1 and len(versions) > 1)

    def draw(version: Version, number: int, rows: Sequence[Row], pen: Pen) -> None:
        marks = [heading.look.say(T("version", name=version.name))] * (len(versions) > 1)
        marks += [f"{number + 1}/{count}"] * (count > 1)
        with pen.placed(sheet.body.x * sheet.scale, sheet.body.top * sheet.scale, scale=sheet.scale):
            pen.stamp(("heading", number == 0), partial(heading.draw, is_first=number == 0))
            heading.draw_version(pen, "  ·  ".join(marks))
            y = -heading.height(number == 0)
            for row in _stretched(rows, rooms[number > 0]):
                with pen.placed(0, y):
                    row.draw(pen, row.height)
                y -= row.height + GAP

    # The first that takes all the pages is the most even, with no page left to a single row.
    chosen = [max((pages for pages in each if len(pages) <= count), key=len) for each in fillings]
    return [
        [Page(sheet.paper, partial(draw, version, number, rows)) for number, rows in enumerate(_padded(pages, count))]
        for version, pages in zip(versions, chosen, strict=True)
    ]


def _padded(pages: _Pages, count: int) -> _Pages:
    """The fullest page is parted in two, until there are so many."""
    pages = [*pages]
    while len(pages) < count and max(map(len, pages)) > 1:
        at = max(range(len(pages)), key=lambda at: (len(pages[at]) > 1, _height(pages[at])))
        half = (len(pages[at]) + 1) // 2
        pages[at : at + 1] = pages[at][:half], pages[at][half:]
    return pages + [[]] * (count - len(pages))


def _filled(rows: Sequence[Row], first_room: float, room: float, most: int) -> _Pages:
    pages: list[list[Row]] = [[]]
    for row in rows:
        is_full = len(pages[-1]) == most or _height([*pages[-1], row]) > (room if len(pages) > 1 else first_room)
        if is_full and (pages[-1] or len(pages) == 1):
            pages.append([])
        pages[-1].append(row)
    return pages


def _stretched(rows: Sequence[Row], room: float) -> Sequence[Row]:
    """All in proportion, towards a full page."""
    growing = sum(row.height for row in rows if row.stretches)
    stretch = min(_MOST_STRETCH, 1 + max(0, room - _height(rows)) / (growing or 1))
    return [row._replace(height=stretch * row.height) if row.stretches else row for row in rows]


def _height(rows: Sequence[Row]) -> float:
    return sum(row.height + GAP for row in rows) - GAP
