"""The rules, for pupils."""

from collections import Counter
from collections.abc import Sequence

from cardgen.activities.activity import Edition
from cardgen.activities.booklets import SHARED, opening
from cardgen.activities.pikpoly.booklet.diagrams import MOST_IN_RING, attempt, material, overtaking, set_up
from cardgen.activities.pikpoly.booklet.examples import one_of_each_nature, plainly_wrong, too_broad
from cardgen.activities.pikpoly.naming import name_of, names_in
from cardgen.figures.card import Answer, Card
from cardgen.paper.blocks import CAPTION, STEP_INDENT, Bullets, Paragraph, Section, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Cell, Columns, Terms
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

LONGEST_LIST = 80
"""In characters. An answer card may have no room for a longer list of numbers."""
LABEL = Type(9.5, align="centre")
TURN = ("start", "look", "right", "wrong", "put-back")
RULINGS = ("two-names", "no-vertex", "three-players")


def rules(edition: Edition) -> list[Block]:
    cards, look = edition.cards, edition.look
    count, natures = len(edition.played), len(names_in(cards))
    preparation: Cell = [
        Steps([T("lay-ring"), T("lay-answers"), T("keep-table"), T("take-pieces"), T("place-pawns")]),
        Bullets(
            [T("spacing", players=players, between=_between(count, players)) for players in (4, 3)], indent=STEP_INDENT
        ),
    ]
    caption = T("set-up-shown") if count <= MOST_IN_RING else T("set-up-shortened", count=MOST_IN_RING)
    ring: Cell = [set_up(cards, look), Paragraph(caption, CAPTION, gap=0)]
    pieces: list[Cell] = [
        [picture, Paragraph(T(name, count=count, natures=natures), LABEL, gap=1)]
        for name, picture in material(cards, look).items()
    ]
    rulings = [*((T(f"if-{key}"), T(key)) for key in RULINGS), (T("if-disagree"), _self_check(cards, look))]
    two_players = T("two-players", between=_between(count, 2))
    return [
        *opening(look, T("players"), T("goal")),
        Section(SHARED("material"), Columns(pieces, gutter=2, gap=2)),
        Section(SHARED("set-up"), Columns([preparation, ring], (123, 65), gap=0.5, centred=True)),
        Section(SHARED("play"), Steps([T(key) for key in TURN]), _attempts(cards, look)),
        Section(T("overtaking"), Paragraph(T("overtake")), *_overtaking(cards, look)),
        Section(T("ending"), Paragraph(T("end"))),
        Section(SHARED("rulings"), Terms(rulings)),
        Section(SHARED("variants"), Terms([(T("two-players-name"), two_players)])),
        Section(T("legend"), *edition.guide().legend),
    ]


def _between(count: int, players: int) -> Message:
    """How many free cards part two pawns that are spread as evenly as the ring allows."""
    step, spare = divmod(count, players)
    return T("between-uneven" if spare else "between", low=step - 1, high=step)


def _self_check(cards: Sequence[Card], look: Look) -> Message:
    listed: Counter[Answer] = Counter()
    for card in cards:
        listed[name_of(card)] += len(card.id) + 2
    if not look.hints or max(listed.values()) > LONGEST_LIST:
        return T("check-table")
    return T("check-numbers" if look.ink == "grey" else "check-colours")


def _attempts(cards: Sequence[Card], look: Look) -> Block:
    wrong, broad = plainly_wrong(cards), too_broad(cards)
    first = wrong[0] if wrong else cards[0]
    tries = {"try-right": (first, name_of(first)), "try-wrong": wrong, "try-broad": broad}
    cells: list[Cell] = [
        [
            attempt(*shown, cards, look),
            Paragraph(T(key, nature=name_of(shown[0]).text, name=shown[1].text), CAPTION, gap=1),
        ]
        for key, shown in tries.items()
        if shown
    ]
    return Columns(cells, gap=2)


def _overtaking(cards: Sequence[Card], look: Look) -> list[Block]:
    target = one_of_each_nature(cards)[1]
    passed = sorted((card for card in cards if card is not target), key=lambda card: name_of(card) == name_of(target))
    stretch = [*passed[:3], target]
    caption = Paragraph(T("overtaking-shown", nature=name_of(target).text), CAPTION, gap=1.5)
    return [overtaking(stretch, cards, look), caption]
