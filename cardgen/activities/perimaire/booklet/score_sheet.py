"""A page on which to score three matches, or one in large print."""

from cardgen.activities.edition import Edition
from cardgen.paper.blocks import CAPTION, Heading, Paragraph, Title
from cardgen.paper.flow import Block
from cardgen.paper.tables import Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Text

T = Catalog(__file__, "score_sheet")

MATCHES = 3
SEATS = 4
BOLD = Type(10.5, bold=True, align="centre")


def score_sheet(edition: Edition) -> list[Block]:
    blocks: list[Block] = [Title(edition.look.title, T("score-sheet")), Paragraph(T("how-to-score"))]
    table = _table()
    if edition.large_print:
        return [*blocks, table]
    for number in range(1, MATCHES + 1):
        blocks += [Heading(T("match", number=number)), table]
    return blocks


def one_match() -> list[Block]:
    """For the foot of another page."""
    return [Heading(T("score-sheet")), Paragraph(T("how-to-score"), Type(10)), _table()]


def _table() -> Table:
    """A round for each seat."""
    names = [[Paragraph(T("name"), CAPTION), Paragraph(". " * 14, CAPTION, gap=3.5)]] * SEATS
    header = Row([[Paragraph(T("round"), BOLD)], [Paragraph(T("starts"), BOLD)], *names], shaded=True)
    rows = [*(_row(str(number)) for number in range(1, SEATS + 1)), _row(T("total"), shaded=True)]
    return Table(header, rows, (20, 30, *[33] * SEATS), ruled=True)


def _row(head: Text, shaded: bool = False) -> Row:
    return Row([[Paragraph(head, BOLD)]], shaded, min_height=8.6)
