"""The first page of a class kit: what to print on what, and who gets which pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from cardgen.activities.advice import groups_note
from cardgen.activities.edition import Part
from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.classroom import Share, one_for_each_deck
from cardgen.kit.runs import Run, runs_of
from cardgen.paper.blocks import NOTES, Bullets, Heading, Paragraph, Title
from cardgen.paper.colours import INK, SOFT_INK
from cardgen.paper.flow import Block, Frame, Strip, paginate
from cardgen.paper.pen import Page
from cardgen.paper.symbols import draw_symbol
from cardgen.paper.tables import Cell, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "plan")

_BOLD = Type(10, bold=True)


@dataclass(frozen=True)
class _SetSymbol:
    index: int

    def strips(self, frame: Frame) -> Iterator[Strip]:
        yield Strip(5.4, partial(draw_symbol, index=self.index, centre=(6, -2.4), radius=2.1, colour=INK))


def with_plan(parts: Sequence[LaidOut], shares: Sequence[Share], binder: Binder) -> list[LaidOut]:
    """The plan, then `parts`, on whole sheets where the kit is two-sided."""
    edition, title = binder.edition, T("plan")
    pages = [Page(edition.paper, lambda pen: None)]
    part = Part(title, lambda: pages, two_sided=True, for_teacher=True)
    while True:
        # The numbers that the plan gives depend on its own length.
        whole = binder.bound([LaidOut(part, pages), *parts])
        blocks = _blocks(runs_of(whole), shares, binder, binder.is_two_sided(whole))
        supposed, pages = (
            len(pages),
            paginate(blocks, edition.paper, edition.look, edition.fonts, edition.look.say(title)),
        )
        if len(pages) <= supposed:
            return binder.bound([LaidOut(part, pages), *parts])


def _blocks(runs: Sequence[Run], shares: Sequence[Share], binder: Binder, two_sided: bool) -> Iterator[Block]:
    edition = binder.edition
    sheet, look = edition.sheet, edition.look
    yield Title(T("plan"), look.title)
    if look.credits:
        yield Paragraph(look.credits, Type(10, SOFT_INK))
    yield Paragraph(
        groups_note(edition.groups) if edition.groups else T("sets", sets=edition.sets), Type(11, bold=True)
    )

    yield Heading(T("print"))
    yield _runs_table(runs, T(f"two-sided-{sheet.flip}") if two_sided else T("one-sided"), two_sided)
    yield Paragraph(T("print-how"), NOTES, gap=2.2)

    yield Heading(T("hand-out"))
    yield _tables_table(runs, shares)
    yield Paragraph(T("fold-how" if sheet.sides == "fold" else "cut-how"), NOTES, gap=2.2)
    is_mixed = len(one_for_each_deck(shares)) > 1
    if is_mixed:
        yield Paragraph(T("keep-this-page"), NOTES)

    yield Heading(T("each-table"))
    if len(shares) == 1:
        yield Bullets([look.say(item, "cap") for item in _contents(shares[0])], NOTES)
    else:
        yield Bullets([T("deck-gets", deck=_name(each, is_mixed), items=_contents(each)) for each in shares], NOTES)


def _name(share: Share, is_mixed: bool) -> Text:
    """What tells its tables from the others."""
    title, is_large = share.edition.look.title, share.edition.large_print
    if is_mixed:
        return T("deck-in-large-print", deck=title) if is_large else title
    return T("large-print" if is_large else "ordinary-print")


def _runs_table(runs: Sequence[Run], sides: Message, two_sided: bool) -> Table:
    rows = []
    for run in runs:
        titles = {each.part.title.key: each.part.title for each, _ in run.parts}
        sheets = str(len(run.pages()) // (1 + two_sided))
        cells = _cells(run.stock.name, sides, sheets, T("titles", titles=[*titles.values()]))
        rows.append(Row([[Paragraph(_span(run.pages()), _BOLD)], *cells]))
    return Table(_header(*map(T, ("pages", "stock", "sides", "sheets", "holds"))), rows, (19, 27, 42, 18, 76))


def _tables_table(runs: Sequence[Run], shares: Sequence[Share]) -> Table:
    seats = sorted(((seat, share) for share in shares for seat in share.seats), key=lambda pair: pair[0].number)
    runs = [run for run in runs if any(each.table for each, _ in run.parts)]
    columns: list[tuple[Message, float, list[Cell]]] = [
        (T("table"), 15, _cells(*(str(seat.number) for seat, _ in seats))),
        (T("symbol"), 21, [[_SetSymbol(seat.symbol)] for seat, _ in seats]),
    ]
    if seats[0][0].pupils:
        columns.append((T("pupils"), 17, _cells(*(str(seat.pupils) for seat, _ in seats))))
    if len(shares) > 1:
        is_mixed = len(one_for_each_deck(shares)) > 1
        columns.append((T("deck"), 48, _cells(*(_name(share, is_mixed) for _, share in seats))))
    for run in runs:
        spans = _cells(*(_span(run.pages(seat.number)) for seat, _ in seats))
        columns.append((T("pages-on", stock=run.stock.name), 27, spans))
    heads, widths, cells = zip(*columns, strict=True)
    return Table(_header(*heads), [Row(row) for row in zip(*cells, strict=True)], widths, padding=0.7)


def _contents(share: Share) -> list[Message]:
    return [each.part.contents for parts in share.files.values() for each in parts if each.part.contents]


def _header(*heads: Text) -> Row:
    return Row([[Paragraph(head, _BOLD)] for head in heads], shaded=True)


def _cells(*texts: Text) -> list[Cell]:
    return [[Paragraph(text, NOTES)] for text in texts]


def _span(pages: range) -> str:
    """As a print dialog takes it."""
    return f"{pages[0]}-{pages[-1]}" if len(pages) > 1 else str(pages[0]) if pages else "–"
