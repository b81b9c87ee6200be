"""The rules, for pupils."""

from collections.abc import Sequence

from cardgen.activities.activity import Edition
from cardgen.activities.booklets import SHARED, opening
from cardgen.activities.perimaire.booklet.diagrams import card_picture, set_up
from cardgen.activities.perimaire.booklet.examples import example_moves
from cardgen.activities.perimaire.booklet.key import values_of
from cardgen.activities.perimaire.engine import PLAYERS
from cardgen.figures.card import Card
from cardgen.paper.blocks import CAPTION, STEP_INDENT, Bullets, Paragraph, Section, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Cell, Columns, Terms
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

TURN = ("first-card", "look", "lay", "again", "pass")
RULINGS = ("can-play", "stuck-after-again", "blocked", "uneven", "last-card-given", "disagree")


def rules(edition: Edition) -> list[Block]:
    cards, look = edition.cards, edition.look
    count = len(edition.played)
    deals = Bullets([_deal(count, players) for players in PLAYERS], indent=STEP_INDENT)
    preparation: Cell = [Steps([T("choose"), T("shuffle")]), deals]
    table: Cell = [set_up(cards, look), Paragraph(T("set-up-shown"), CAPTION, gap=0)]
    draw_pile = T("draw-pile", hand=max(1, min(5, count // 5)))
    legend = edition.guide().legend
    measuring = Section(T("measuring"), Paragraph(T("definitions")), *legend)
    # With formulas it comes last, as a page that can stay on the table.
    is_long = len(legend) > 1
    return [
        *opening(look, T("players"), T("goal")),
        Section(SHARED("material"), Paragraph(T("material", count=count))),
        Section(SHARED("set-up"), Columns([preparation, table], (106, 82), gap=1.6, centred=True)),
        Section(SHARED("play"), Steps([T(key) for key in TURN]), _moves(cards, look, 1.25 if is_long else 1)),
        *([] if is_long else [measuring]),
        Section(T("mistakes"), Paragraph(T("mistake"))),
        Section(T("scoring"), Steps([T("round-ends"), T("score"), T("next-round"), T("match-ends")])),
        Section(SHARED("rulings"), Terms([(T(f"if-{key}"), T(key)) for key in RULINGS])),
        Section(SHARED("variants"), Terms([(T("draw-pile-name"), draw_pile)])),
        *([measuring] if is_long else []),
    ]


def _deal(count: int, players: int) -> Message:
    each, spare = divmod(count, players)
    return T("deal-with-spare" if spare else "deal", players=players, each=each, spare=spare)


def _moves(cards: Sequence[Card], look: Look, zoom: float) -> Block:
    def cell(card: Card, key: str, right: bool | None) -> Cell:
        values = [Paragraph(value, CAPTION, gap=0) for pair in values_of(card) for value in pair if value]
        return [card_picture(card, look, right, zoom), Paragraph(T(key), Type(9.5, bold=True, align="centre")), *values]

    top, moves = example_moves(cards)
    laid = [cell(card, f"move-{name}", name != "neither") for name, card in moves.items()]
    return Columns([cell(top, "top-card", None), *laid], gutter=2, gap=4)
