"""Which deck each table of a class plays, and a copy of the pages for each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from cardgen.activities.activity import Made
from cardgen.activities.edition import Edition
from cardgen.errors import UsageError
from cardgen.kit.binding import LaidOut
from cardgen.paper.pen import Page, Pen
from cardgen.paper.symbols import SYMBOL_COUNT, draw_spots
from cardgen.verify import Report
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "classroom")

Source = TypeVar("Source")

# Only a number ends an entry, so a path may hold colons and commas: C:\jeux\aires, 6e.yaml:3
_ENTRY = re.compile(r"\s*(\S.*?)\s*:\s*([0-9]{1,6})\s*(?:[,;]\s*|\Z)")


@dataclass(frozen=True)
class Tables:
    """So many tables that play one deck."""

    report: Report
    count: int


class Seat(NamedTuple):
    """One table: its number from 1, the index of its symbol, and how many pupils sit there, if that is known."""

    number: int
    symbol: int
    pupils: int | None


class Share(NamedTuple):
    """A deck's parts for one table, by file, and the tables that play it. A kit that is for no class has no seats."""

    report: Report
    edition: Edition
    files: dict[str, list[LaidOut]]
    seats: Sequence[Seat]
    made: Made


def read_tables(given: str | Sequence[tuple[Source, int]]) -> Sequence[tuple[Source | str, int]]:
    """Decks with their numbers of tables, from `DECK:N,…` or from pairs."""
    pairs: Sequence[tuple[Source | str, int]] = [*_entries(given)] if isinstance(given, str) else given
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2 or not isinstance(pair[1], int):
            raise UsageError(T("bad-tables", text=excerpt(str(pair), 80)))
    if not pairs or min(count for _, count in pairs) < 1 or sum(count for _, count in pairs) > SYMBOL_COUNT:
        raise UsageError(T("table-count", most=SYMBOL_COUNT))
    return pairs


def _entries(text: str) -> Iterator[tuple[str, int]]:
    at = 0
    while at < len(text):
        if not (entry := _ENTRY.match(text, at)):
            raise UsageError(T("bad-tables", text=excerpt(text[at:], 80)))
        yield entry[1], int(entry[2])
        at = entry.end()


def in_one_class(tables: Sequence[Tables]) -> list[Tables]:
    """A deck with no school, author or house rules takes those of the first that has some. Rules keep to their game."""
    reports = {id(each.report): each.report for each in tables}

    def completed(report: Report) -> Report:
        taken = {
            name: other.deck.settings.values[name]
            for other in reversed(reports.values())
            for name in ("school", "author", "house-rules")
            if name in other.deck.settings.values and (name != "house-rules" or other.game is report.game)
        }
        settings = replace(report.deck.settings, values=taken | report.deck.settings.values)
        return replace(report, deck=replace(report.deck, settings=settings))

    shared = {key: completed(report) for key, report in reports.items()}
    return [Tables(shared[id(each.report)], each.count) for each in tables]


def disguised(edition: Edition, report: Report) -> Edition:
    """With its game's title and colour in place of the deck's, which would tell pupils who has the easier one."""
    game = report.verified_game()
    return replace(edition, look=replace(edition.look, title=edition.look.say(game.label), colour=game.colour))


def one_for_each_deck(shares: Sequence[Share]) -> list[Share]:
    """A deck has a second share for its table in large print."""
    first: dict[int, Share] = {}
    for share in shares:
        first.setdefault(id(share.report), share)
    return [*first.values()]


def copies(shares: Sequence[Share], names: Sequence[str]) -> list[LaidOut]:
    """The parts of these files: the pupils', table by table, then the teacher's, once for each deck."""
    of_pupils: list[LaidOut] = []
    of_teacher: list[LaidOut] = []
    for share in shares:
        parts = [each for name in names for each in share.files.get(name, ())]
        if not share.seats:
            return parts
        if any(share is each for each in one_for_each_deck(shares)):
            of_teacher += [each for each in parts if each.part.for_teacher]
        of_pupils += [_copy(each, seat) for seat in share.seats for each in parts if not each.part.for_teacher]
    return [*sorted(of_pupils, key=lambda each: each.table or 0), *of_teacher]


def _copy(laid_out: LaidOut, seat: Seat) -> LaidOut:
    pages = [Page(page.size, partial(_draw_marked, page, seat.symbol)) for page in laid_out.pages]
    return LaidOut(laid_out.part, pages, seat.number)


def _draw_marked(page: Page, symbol: int, pen: Pen) -> None:
    pen.stamp(page.draw, page.draw)
    draw_spots(pen, symbol, page.spots)
