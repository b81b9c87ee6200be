"""The rules, for pupils."""

from collections.abc import Sequence

from cardgen.games.booklets import SHARED, opening
from cardgen.games.game import Edition
from cardgen.games.pikpoly.booklet.diagrams import MOST_IN_RING, attempt, overtaking, set_up
from cardgen.games.pikpoly.booklet.examples import one_of_each_nature, plainly_wrong, too_broad
from cardgen.games.pikpoly.booklet.legend import legend
from cardgen.games.pikpoly.card import PikpolyCard
from cardgen.paper.blocks import CAPTION, Bullets, Heading, Paragraph, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Columns, Terms
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

RULINGS = ("two-names", "no-vertex", "three-players")


def rules(edition: Edition[PikpolyCard]) -> list[Block]:
    cards, look = edition.cards, edition.look
    count, natures = len(cards), len({card.declared for card in cards})
    preparation = [
        Steps([T("lay-ring"), T("lay-answers"), T("take-pieces"), T("place-pawns")]),
        Bullets([T("spacing", players=players, between=_between(count, players)) for players in (4, 3)]),
    ]
    caption = T("set-up-shown") if count <= MOST_IN_RING else T("set-up-shortened", count=MOST_IN_RING)
    return [
        *opening(look, T("players"), T("goal")),
        Heading(SHARED("material")),
        Bullets([T("track-cards", count=count), T("answer-cards", count=natures), T("pieces")]),
        Heading(SHARED("set-up")),
        Columns([preparation, [set_up(cards, look), Paragraph(caption, CAPTION, gap=0)]], (110, 78), 6, 0.5, True),
        Heading(SHARED("play")),
        Steps([T("start"), T("look"), T("right"), T("wrong"), T("put-back")]),
        _attempts(cards, look),
        Heading(T("overtaking")),
        Paragraph(T("overtake")),
        *_overtaking(cards, look),
        Heading(T("ending")),
        Paragraph(T("end")),
        Heading(SHARED("rulings")),
        Terms([*((T(f"if-{key}"), T(key)) for key in RULINGS), (T("if-disagree"), _self_check(look))]),
        Heading(SHARED("variants")),
        Terms([(T("two-players-name"), T("two-players", between=_between(count, 2)))]),
        Heading(T("legend")),
        *legend(cards, look),
    ]


def _between(count: int, players: int) -> Message:
    """How many free cards part two pawns that are spread as evenly as the ring allows."""
    step, spare = divmod(count, players)
    return T("between-uneven" if spare else "between", low=step - 1, high=step)


def _self_check(look: Look) -> Message:
    if not look.hints:
        return T("check-table")
    return T("check-numbers" if look.ink == "grey" else "check-colours")


def _attempts(cards: Sequence[PikpolyCard], look: Look) -> Block:
    wrong, broad = plainly_wrong(cards), too_broad(cards)
    first = wrong[0] if wrong else cards[0]
    tries = {"try-right": (first, first.declared), "try-wrong": wrong, "try-broad": broad}
    cells = [
        [
            attempt(*shown, cards, look),
            Paragraph(T(key, nature=shown[0].declared.label, name=shown[1].label), CAPTION, gap=1),
        ]
        for key, shown in tries.items()
        if shown
    ]
    return Columns(cells, gap=2)


def _overtaking(cards: Sequence[PikpolyCard], look: Look) -> list[Block]:
    target = one_of_each_nature(cards)[1]
    stretch = [*[card for card in cards[-4:] if card is not target][:3], target]
    caption = Paragraph(T("overtaking-shown", nature=target.declared.label), CAPTION, gap=1.5)
    return [Columns([[overtaking(stretch, cards, look), caption]], gap=1)]
