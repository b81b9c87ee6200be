"""The rules, for pupils."""

from cardgen.activities.booklet_blocks import OnePage, RunIn
from cardgen.activities.booklets import SHARED, house_rules, opening, section
from cardgen.activities.edition import Edition
from cardgen.activities.perimaire.booklet.deals import deal_sentences, ways_to_play
from cardgen.activities.perimaire.booklet.diagrams import card_picture
from cardgen.activities.perimaire.booklet.examples import example_moves
from cardgen.activities.perimaire.engine import PLAYERS, SMALL_HAND
from cardgen.activities.perimaire.values import area_of, needs_record, perimeter_of
from cardgen.cards.card import Card
from cardgen.paper.blocks import Paragraph, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Cell, Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

LAYOUTS = ((10.5, 1.0), (10, 0.9), (10, 0.8), (10.5, 0), (10, 0), (9.5, 0), (9, 0))
"""A size of type and that of the cards shown, if any, from the most comfortable to the most compact."""


def rules(edition: Edition) -> list[Block]:
    example = example_moves(edition.cards)
    layouts = (_rules(edition, example, Type(size), zoom) for size, zoom in LAYOUTS if not edition.large_print)
    return [OnePage(layouts, _rules(edition, example, Type(10), 1))]


def _rules(edition: Edition, example: tuple[Card, dict[str, Card]], type: Type, zoom: float) -> list[Block]:
    look, count = edition.look, len(edition.played)
    ways = ways_to_play(edition)
    has_pile, restarting = any(way.hand for way in ways), [way.players for way in ways if way.restarts]
    set_up = [T("hide-table"), *[T("record")] * needs_record(edition.cards)]
    set_up.append(T("shuffle", count=count, deals=deal_sentences(ways, count)))
    steps = ("first-card", "lay-or-draw" if has_pile else "lay", "announce", "again")
    turn = Steps([T(key, area=area_of(example[0]).text) for key in steps], type)
    rulings = [(T(f"if-{key}"), T(key)) for key in ("mistake", "stuck-after-again")]
    rulings += [(T("if-blocked"), _blocked(restarting)), (T("if-disagree"), T("disagree"))]
    if not has_pile:
        rulings.append((T("if-draw-pile"), T("draw-pile", hand=max(1, min(SMALL_HAND, (count - 1) // PLAYERS[-1])))))
    return [
        *opening(T("players"), T("goal"), type),
        *section(SHARED("set-up"), Paragraph(T("sentences", sentences=set_up), type, gap=1)),
        *section(SHARED("play"), turn, *([_moves(*example, look, zoom)] if zoom else [])),
        *section(T("scoring"), Paragraph(T("score"), type, gap=1)),
        *section(SHARED("rulings"), RunIn(rulings, type)),
        *house_rules(look, type),
        *section(T("measuring"), Paragraph(T("definitions"), type, gap=1), *edition.guide().legend),
    ]


def _blocked(restarting: list[int]) -> Message:
    if len(restarting) == len(PLAYERS):
        return T("restart")
    return T("restart-or-blocked", players=restarting) if restarting else T("blocked")


def _moves(top: Card, moves: dict[str, Card], look: Look, zoom: float) -> Block:
    def cell(card: Card, key: str, right: bool | None) -> Cell:
        values = [Paragraph(value, Type(8.5, align="centre"), gap=0) for value in _values(card)]
        move = Paragraph(T(key), Type(9, bold=True, align="centre"), gap=0.8)
        return [card_picture(card, look, right, zoom), move, *values]

    laid = [cell(card, f"move-{name}", name != "neither") for name, card in moves.items()]
    return Columns([cell(top, "top-card", None), *laid], gutter=2, gap=2)


def _values(card: Card) -> tuple[Message, Message]:
    return T("area", area=area_of(card).spoken), T("perimeter", perimeter=perimeter_of(card).spoken)
