"""Runs of pages that go through the printer together, because they are for the same paper."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.kit.binding import LaidOut
from cardgen.paper.pen import Size
from cardgen.paper.sizes import PAPERS
from cardgen.words import Catalog, Message

T = Catalog(__file__, "plan")


class Medium(NamedTuple):
    paper: Size
    is_card: bool

    @classmethod
    def of(cls, laid_out: LaidOut) -> "Medium":
        return cls(laid_out.paper, laid_out.part.on_card)

    @property
    def name(self) -> Message:
        size = next(name for name, paper in PAPERS.items() if paper == self.paper)
        return T("card" if self.is_card else "paper", size=size.capitalize())


class Run(NamedTuple):
    """`parts` are each with the numbers of its pages in the file."""

    stock: Medium
    parts: Sequence[tuple[LaidOut, range]]

    def pages(self, table: int | None = None) -> range:
        """All of them, or those of one table."""
        spans = [span for each, span in self.parts if table in (None, each.table)]
        return range(spans[0].start, spans[-1].stop) if spans else range(0)


def in_runs(parts: Sequence[LaidOut], paper: Size) -> list[LaidOut]:
    """The teacher's pages and the rest of the paper, then the card, then any paper of another size."""
    return sorted(parts, key=lambda each: (each.paper != paper, each.part.on_card, not each.part.for_teacher))


def runs_of(parts: Sequence[LaidOut]) -> list[Run]:
    numbered, first = [], 1
    for each in parts:
        numbered.append((each, range(first, first + len(each.pages))))
        first += len(each.pages)
    return [Run(stock, [*run]) for stock, run in groupby(numbered, key=lambda pair: Medium.of(pair[0]))]


def sheets_needed(parts: Sequence[LaidOut], two_sided: bool) -> list[Message]:
    pages: Counter[Medium] = Counter()
    for each in parts:
        pages[Medium.of(each)] += len(each.pages)
    return [T("sheets-of", count=count // (1 + two_sided), stock=stock.name) for stock, count in pages.items()]
