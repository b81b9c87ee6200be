"""The pupils' rules of any game: a comic strip on the first side, and what they seldom need on the second."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from cardgen.activities.booklet_blocks import Masthead, OnePage, RunIn
from cardgen.activities.booklets import SHARED
from cardgen.activities.edition import Edition, Example, Part
from cardgen.activities.table_parts import pupils_part, rules_part
from cardgen.paper.blocks import Bullets, Heading, Paragraph
from cardgen.paper.comic import Comic
from cardgen.paper.flow import Block, PageBreak
from cardgen.paper.look import Look
from cardgen.paper.tables import Panel
from cardgen.paper.text import Type
from cardgen.words import Text

TYPE = Type(11.5)
_LAYOUTS = ((12, 60), (11.5, 56), (11, 54), (10.5, 54), (10.5, 48), (10.5, 44), (10, 40), (10, 34))
"""A size of type and the height of a picture, from the most comfortable."""


class Rules(NamedTuple):
    """The `rows` of panels are enough to start a game. The `rulings` each answer a question.

    The first side may say more `below` and `above` its panels; the second ends with the `reminders`.
    """

    players: Text
    goal: Text
    rows: Sequence[Sequence[Example]]
    rulings: Sequence[tuple[Text, Text]]
    reminders: Sequence[Block]
    below: Sequence[Block] = ()
    above: Sequence[Block] = ()


def rules_parts(edition: Edition, write: Callable[[Edition], Rules]) -> list[Part]:
    """Where a second side would cost each table of an economy kit a sheet, the class gets one, to pin up."""
    if not edition.economy or edition.sheet.sides == "duplex" or edition.large_print:
        return [rules_part(edition, lambda edition: both_sides(write(edition), edition))]
    rules, title = cache(partial(write, edition)), SHARED("to-pin-up")
    poster = pupils_part(edition, lambda edition: _second_side(rules(), edition.look), title, title)
    return [
        rules_part(edition, lambda edition: _first_side(rules(), edition, SHARED("see-the-poster"))),
        poster._replace(for_teacher=True, contents=None),
    ]


def both_sides(rules: Rules, edition: Edition) -> list[Block]:
    return [*_first_side(rules, edition, SHARED("see-next-page")), PageBreak(), *_second_side(rules, edition.look)]


def section(heading: Text, *blocks: Block) -> list[Block]:
    """Nothing, if there is nothing to head."""
    return [Heading(heading, size=14, gap=5), *blocks] if blocks else []


def _first_side(rules: Rules, edition: Edition, more: Text) -> list[Block]:
    if edition.look.house_rules:
        more = SHARED("with-house-rules", more=more)

    def blocks(size: float, height: float) -> list[Block]:
        return [
            Masthead(SHARED("rules", players=rules.players), is_branded=True),
            Panel([Paragraph(rules.goal, Type(size + 1, bold=True, align="centre"))], gap=2.5),
            *rules.above,
            Comic(rules.rows, height, Type(size)),
            *rules.below,
            Paragraph(more, Type(10, edition.look.accent, bold=True, align="right"), gap=1.5),
        ]

    if edition.large_print:
        return blocks(10.5, 48)
    return [OnePage((blocks(*layout) for layout in _LAYOUTS), blocks(*_LAYOUTS[0]))]


def _second_side(rules: Rules, look: Look) -> list[Block]:
    own = [Bullets(look.house_rules, TYPE)] if look.house_rules else []
    return [
        Masthead(SHARED("rulings"), is_branded=True),
        *section(SHARED("special-cases"), RunIn(rules.rulings, TYPE)),
        *section(SHARED("house-rules"), *own),
        *rules.reminders,
    ]
