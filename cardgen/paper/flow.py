"""Pours blocks onto pages. A block cuts itself into strips as wide as its frame, and a page breaks between strips."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from cardgen.paper.colours import RULE, SOFT_INK
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Drawing, Page, Pen, Size, Spot, Style, line
from cardgen.paper.text import Type, fit

DESIGN_SIZE = Size(210, 297)
MARGIN = 14
FOOT = 18
TALLEST_STRIP = 110
"""No strip is taller, so that any strip fits on any page, under a table's header."""


class Frame(NamedTuple):
    """The column that a block fills."""

    width: float
    look: Look
    fonts: Fonts

    def narrowed(self, width: float) -> "Frame":
        return Frame(width, self.look, self.fonts)


class Strip(NamedTuple):
    """`draw` works downwards from the top left corner. `gap` is the space above, dropped at the top of a page.

    `header` is repeated above the strip if it opens a page.
    """

    height: float
    draw: Drawing
    gap: float = 0
    keep_with_next: bool = False
    header: "Strip | None" = None
    opens_page: bool = False


class Block(Protocol):
    def strips(self, frame: Frame) -> Iterable[Strip]: ...


class PageBreak:
    """What follows starts a page. It never leaves one blank."""

    def strips(self, frame: Frame) -> Iterable[Strip]:
        return ()


class Scaled(NamedTuple):
    """Blocks laid out in a frame of another width, then brought to this one's."""

    blocks: Sequence[Block]
    scale: float

    def strips(self, frame: Frame) -> Iterator[Strip]:
        def draw(strip: Strip, pen: Pen) -> None:
            with pen.placed(0, 0, scale=self.scale):
                strip.draw(pen)

        for strip in strips_of(self.blocks, frame.narrowed(frame.width / self.scale)):
            yield strip._replace(
                height=strip.height * self.scale, gap=strip.gap * self.scale, draw=partial(draw, strip)
            )


def strips_of(blocks: Iterable[Block], frame: Frame) -> Iterator[Strip]:
    after_break = False
    for block in blocks:
        after_break |= isinstance(block, PageBreak)
        for strip in block.strips(frame):
            yield strip._replace(opens_page=True) if after_break else strip
            after_break = False


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - strips[0].gap if strips else 0


def draw_strips(pen: Pen, strips: Sequence[Strip], x: float, top: float) -> None:
    y = top + strips[0].gap if strips else top
    for strip in strips:
        with pen.placed(x, y - strip.gap):
            strip.draw(pen)
        y -= strip.gap + strip.height


def paginate(
    blocks: Iterable[Block], paper: Size, look: Look, fonts: Fonts, part_title: str, enlarged: bool = False
) -> list[Page]:
    """Pages with a running foot. They are laid out for A4 and scaled, so that any paper holds as much.

    `enlarged` pages lie on their side and hold lines as long, which makes everything about 40 % larger.
    """
    if enlarged:
        paper = Size(paper.height, paper.width)
    scale = min(paper.width / DESIGN_SIZE.width, paper.height / DESIGN_SIZE.height * (2 if enlarged else 1))
    body = Box(MARGIN, FOOT, paper.width / scale - 2 * MARGIN, paper.height / scale - MARGIN - FOOT)
    pages = fill_pages(strips_of(blocks, Frame(body.width, look, fonts)), body.height)

    def draw(number: int, pen: Pen) -> None:
        with pen.placed(0, 0, scale=scale):
            draw_strips(pen, pages[number - 1], body.x, body.top)
            _draw_foot(pen, body, look.title, f"{part_title}  ·  {number}/{len(pages)}")

    corner = Spot(paper.width - 10 * scale, paper.height - 10 * scale, 2.6 * scale)
    return [Page(paper, partial(draw, number), (corner,)) for number in range(1, len(pages) + 1)]


def fill_pages(strips: Iterable[Strip], room: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = []
    left = 0.0
    for chain in _chains(strips):
        height = height_of(chain)
        turn = not pages or chain[0].opens_page or left - chain[0].gap < height <= room
        for strip in chain:
            if turn or strip.gap + strip.height > left:
                pages.append([strip.header, strip._replace(gap=0)] if strip.header else [strip])
                left, turn = room - height_of(pages[-1]), False
            else:
                pages[-1].append(strip)
                left -= strip.gap + strip.height
    return pages


def _chains(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """Runs of strips that stay on one page if they can."""
    chain: list[Strip] = []
    for strip in strips:
        if chain and (strip.opens_page or not chain[-1].keep_with_next):
            yield chain
            chain = []
        chain.append(strip)
    if chain:
        yield chain


def _draw_foot(pen: Pen, body: Box, title: str, folio: str) -> None:
    line(pen, (body.x, 14), (body.right, 14), Style(RULE, 0.2))
    left, right = Box(body.x, 8, body.width - 64, 5.5), Box(body.right - 60, 8, 60, 5.5)

    def draw_title(pen: Pen) -> None:
        fit(pen, left, title, Type(8, SOFT_INK, bold=True))

    pen.stamp(("foot", title, left), draw_title)
    fit(pen, right, folio, Type(8, SOFT_INK, align="right"))
