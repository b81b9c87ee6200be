"""The rules, for pupils."""

from collections.abc import Sequence

from cardgen.games.booklets import SHARED, opening
from cardgen.games.game import Edition
from cardgen.games.perimaire.booklet.diagrams import card_picture, set_up, specimen
from cardgen.games.perimaire.booklet.features import Features, example_moves, features_of
from cardgen.games.perimaire.booklet.key import T as KEY
from cardgen.games.perimaire.card import PerimaireCard
from cardgen.geometry.numbers import format_number
from cardgen.paper.blocks import CAPTION, Bullets, Heading, Paragraph, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Cell, Columns, Gallery, Terms
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

PLAYERS = (2, 3, 4)
RULINGS = ("can-play", "stuck-after-again", "blocked", "uneven", "last-card-given", "disagree")


def rules(edition: Edition[PerimaireCard]) -> list[Block]:
    cards, look = edition.cards, edition.look
    count = len(cards)
    deals = Bullets([_deal(count, players) for players in PLAYERS])
    preparation = [Steps([T("shuffle"), T("hold"), T("first-card")]), deals]
    return [
        *opening(look, T("players"), T("goal")),
        Heading(SHARED("material")),
        Paragraph(T("material", count=count)),
        Heading(SHARED("set-up")),
        Columns([preparation, [set_up(cards, look)]], (108, 80), gap=1.6, centred=True),
        Heading(SHARED("play")),
        Steps([T("look"), T("lay"), T("again"), T("pass")]),
        _moves(cards, look),
        Heading(T("measuring")),
        Paragraph(T("definitions"), keep_with_next=True),
        _legend(features_of(cards), look),
        Heading(T("mistakes")),
        Paragraph(T("mistake")),
        Heading(T("scoring")),
        Steps([T("round-ends"), T("score"), T("next-round"), T("match-ends")]),
        Heading(SHARED("rulings")),
        Terms([(T(f"if-{key}"), T(key)) for key in RULINGS]),
        Heading(SHARED("variants")),
        Terms([(T("draw-pile-name"), T("draw-pile", hand=max(1, min(5, count // 5))))]),
    ]


def _deal(count: int, players: int) -> Message:
    each, spare = divmod(count, players)
    return T("deal-with-spare" if spare else "deal", players=players, each=each, spare=spare)


def _moves(cards: Sequence[PerimaireCard], look: Look) -> Block:
    def cell(card: PerimaireCard, key: str, right: bool | None) -> Cell:
        return [
            card_picture(card, look, right),
            Paragraph(KEY("area", area=format_number(card.area)), CAPTION, gap=1),
            Paragraph(KEY("perimeter", perimeter=format_number(card.perimeter)), CAPTION, gap=0),
            Paragraph(T(key), Type(9.5, bold=True, align="centre"), gap=0.6),
        ]

    top, moves = example_moves(cards)
    laid = [cell(card, f"move-{name}", name != "neither") for name, card in moves.items()]
    return Columns([cell(top, "top-card", None), *laid], gutter=3, gap=3.5)


def _legend(features: Features, look: Look) -> Block:
    needed = {
        "square": True,
        "side": True,
        "half": features.diagonal,
        "diagonal": features.diagonal,
        "slant": features.slanted,
        "hole": features.holed,
    }
    cells = [
        [Columns([[specimen(name, look)], [Paragraph(T(name), Type(10))]], (17.5, 74.5), gutter=4, centred=True)]
        for name, present in needed.items()
        if present
    ]
    return Gallery(cells, 80, gutter=6)
