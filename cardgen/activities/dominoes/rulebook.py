"""The rules, for pupils."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from cardgen.activities.booklet_blocks import OnePage, RunIn
from cardgen.activities.booklets import SHARED, house_rules, opening, section
from cardgen.activities.dominoes.engine import PLAYERS, hand_for
from cardgen.activities.dominoes.examples import example, example_moves
from cardgen.activities.edition import Edition, Example
from cardgen.activities.links import Link
from cardgen.activities.matching import numbered, topic_of
from cardgen.activities.pitfalls import in_two_units, rounding_alike
from cardgen.cards.card import Card
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph, Steps
from cardgen.paper.flow import Block, PageBreak
from cardgen.paper.tables import Cell, Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

LAYOUTS = ((12, 43), (11.5, 43))
COMPACT_LAYOUTS = ((10.5, 36), (10, 0), (9, 0))
"""A size of type and the height of the dominoes shown, or 0 for examples abreast, from the most comfortable."""


def rules(ring: Sequence[Link], edition: Edition) -> list[Block]:
    cards, look = [link.asks for link in ring], edition.look
    examples = [example(key, move, look) for key, move in example_moves(ring).items()]
    sought, rulings = T("sentences", sentences=[*_sought(cards)]), [(T(f"if-{key}"), T(key)) for key in _rulings(cards)]
    legend = edition.guide().legend

    def blocks(size: float, height: float, *turn_over: Block) -> list[Block]:
        type = Type(size)
        turn = Steps([_deal(len(ring)), *map(T, ("lay", "announce", "draw", "win"))], type)
        return [
            *opening(T("players"), T("goal"), type),
            Paragraph(sought, type, gap=2.5),
            *_shown(examples, type, height),
            *section(T("alone"), Paragraph(T("close-the-ring"), type, gap=1)),
            *(section(T("together"), turn) if len(ring) > PLAYERS[1] else []),
            *section(SHARED("rulings"), RunIn(rulings, type)),
            *house_rules(look, type),
            *([*turn_over, *section(T("reminders"), *legend)] if legend else []),
        ]

    if edition.large_print:
        return blocks(*COMPACT_LAYOUTS[0])
    # A long legend takes a second page, unless paper is to be saved.
    layouts = LAYOUTS + COMPACT_LAYOUTS * edition.economy
    return [OnePage(starmap(blocks, layouts), blocks(*LAYOUTS[0], PageBreak()))]


def _sought(cards: Sequence[Card]) -> Iterator[Message]:
    topics = {topic_of(card) for card in cards}
    key = "seek-" + "-".join(sorted(topics))
    yield T(key if key in T.entries else "seek")
    if Topic.NATURE in topics and len(topics) > 1:
        yield T("most-precise")
    if pair := in_two_units(cards):
        yield T("two-units", one=pair[0].spoken, other=pair[1].spoken)
    if rounding_alike(cards):
        yield T("exact")


def _rulings(cards: Sequence[Card]) -> list[str]:
    """Only an answer that comes twice lets a ring close early."""
    return ["too-soon"] * (len(set(numbered(cards))) < len(cards)) + ["unsure"]


def _deal(count: int) -> Message:
    hands = [hand_for(count, players) for players in PLAYERS[1:] if players < count] or [1]
    fewer = [T("fewer", hand=hand, players=players) for players, hand in enumerate(hands, 2) if hand != hands[0]]
    return T("deal", hand=hands[0], fewer=T("in-brackets", fewer=fewer) if fewer else "")


def _shown(examples: Sequence[Example], type: Type, height: float) -> list[Block]:
    if height:
        return [
            Columns([[picture.at_most(height)], [Paragraph(caption, type)]], (3, 1), gutter=4, centred=True)
            for picture, caption in examples
        ]
    caption_type = type._replace(align="centre")
    cells: list[Cell] = [
        [picture.at_most(30), Paragraph(caption, caption_type, gap=1)] for picture, caption in examples
    ]
    return [Columns(cells, gutter=5)] if cells else []
