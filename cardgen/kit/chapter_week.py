"""The first page of a chapter: what to print, then five sessions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.activities.edition import Edition
from cardgen.paper.blocks import NOTES, Heading, Paragraph, Title
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block, paginate
from cardgen.paper.pen import Page
from cardgen.paper.tables import Columns, Panel, Row, Table
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "chapter")

_BOLD, _FILE = Type(10, bold=True), Type(9.5, SOFT_INK)
# Each session's activities: a sentence, the file that it needs, and minutes. A session lasts 45.
_WEEK = {
    "learn": (("read", "summary", 25), ("redo", "summary", 20)),
    "play": (("rules", "slides", 10), ("round", "game", 35)),
    "practise": (("work", "worksheet", 30), ("correct", "worksheet-key", 15)),
    "revise": (("quiz", "slides", 20), ("again", "game", 25)),
    "assess": (("sit", "test", 45),),
}
# A game with no turns is over in a quarter of an hour.
_WEEK_WITH_A_SHORT_GAME = _WEEK | {
    "play": (("rules", "slides", 10), ("round", "game", 15), ("recite", "summary", 20)),
    "revise": (("quiz", "slides", 30), ("again", "game", 15)),
}
_WEEK_WITHOUT_A_GAME = {name: _WEEK[name] for name in ("learn", "practise")} | {
    "revise": (("quiz", "slides", 30), ("recite", "summary", 15)),
    "assess": _WEEK["assess"],
}


class Printed(NamedTuple):
    name: str
    pages: int


def week_pages(
    edition: Edition, files: Mapping[str, Printed], game: Sequence[Message], is_short: bool, warnings: Sequence[Message]
) -> list[Page]:
    """`files` are by their role. `game` has the sheets that the game takes, if there is one, which may be short."""
    look, pupils = edition.look, sum(edition.groups)
    week = _WEEK_WITHOUT_A_GAME if not game else _WEEK_WITH_A_SHORT_GAME if is_short else _WEEK
    blocks: list[Block] = [
        Title(edition.chapter or look.title, T("kicker", pupils=pupils)),
        *(Panel([Paragraph(each, NOTES)]) for each in warnings),
        Heading(T("to-print")),
        Table(_header("file", "pages", "copies"), [*_copies(files, pupils, game)], (52, 16, 114), padding=1),
        Heading(T("sessions"), gap=6),
        Table(_header("session", "what"), [*_sessions(files, week)], (30, 152)),
    ]
    return paginate(blocks, edition.paper, look, edition.fonts, look.say(T("week")))


def _copies(files: Mapping[str, Printed], pupils: int, game: Sequence[Message]) -> Iterator[Row]:
    for role, (name, pages) in sorted(files.items(), key=lambda each: each[1]):
        if role == "game":
            copies = T("copies-game", sheets=game)
        elif role == "test":
            # On both sides of a sheet, the end of version A would share it with the start of B.
            copies = T("copies-test-one-sided" if pages // 2 % 2 else "copies-test", count=(pupils + 1) // 2)
        else:
            copies = T("copies-key" if role.endswith("key") else f"copies-{role}", count=pupils)
        yield Row([[Paragraph(name, _BOLD)], [Paragraph(str(pages), NOTES)], [Paragraph(copies, NOTES)]])


def _sessions(files: Mapping[str, Printed], week: Mapping[str, Sequence[tuple[str, str, int]]]) -> Iterator[Row]:
    for number, (session, activities) in enumerate(week.items(), 1):
        lines = [
            Columns(
                [
                    [Paragraph(T("minutes", count=minutes), _BOLD)],
                    [Paragraph(T(what), NOTES)],
                    [Paragraph(files[role].name, _FILE)],
                ],
                (16, 92, 46),
                3,
                1.4,
            )
            for what, role, minutes in activities
        ]
        yield Row([[Paragraph(T("numbered", number=number, session=T(session)), _BOLD)], lines], centred=False)


def _header(*keys: str) -> Row:
    heads: list[Text] = [*map(T, keys)]
    return Row([[Paragraph(head, _BOLD)] for head in heads], shaded=True)
