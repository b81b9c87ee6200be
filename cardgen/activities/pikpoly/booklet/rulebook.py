"""The rules, for pupils."""

from collections import Counter
from collections.abc import Sequence

from cardgen.activities.booklet_blocks import OnePage, RunIn
from cardgen.activities.booklets import SHARED, house_rules, opening, section
from cardgen.activities.edition import Edition
from cardgen.activities.pikpoly.board import board_replaces_track
from cardgen.activities.pikpoly.booklet.diagrams import MOST_IN_RING, attempt, overtaking, set_up
from cardgen.activities.pikpoly.booklet.examples import one_of_each_answer, plainly_wrong, too_broad
from cardgen.activities.pikpoly.face_down import count_face_down
from cardgen.activities.pikpoly.naming import Wording, answer_of, answers_in
from cardgen.activities.pikpoly.palette import has_coloured_numbers
from cardgen.cards.card import Answer, Card
from cardgen.geometry.natures import Nature
from cardgen.paper.blocks import Paragraph, Steps
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Cell, Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

LONGEST_LIST = 80
"""In characters. An answer card may have no room for a longer list of numbers."""
CAPTION = Type(8.5, align="centre")
TURN = ("start", "announce", "turn-over", "right", "wrong")
PICTURES = ("attempts", "overtaking", "ring")
LAYOUTS = ((10.5, 3), (10, 3), (10, 2), (9.5, 2), (9.5, 1), (9, 1), (9, 0))
"""A size of type and how many of the pictures are shown, from the most comfortable to the most compact."""


def rules(edition: Edition) -> list[Block]:
    layouts = (_rules(edition, Type(size), PICTURES[:count]) for size, count in LAYOUTS if not edition.large_print)
    return [OnePage(layouts, _rules(edition, Type(10), PICTURES))]


def _rules(edition: Edition, type: Type, pictures: Sequence[str]) -> list[Block]:
    cards, look, say = edition.cards, edition.look, Wording(T, edition.cards)
    has_names = any(isinstance(answer.value, Nature) for answer in answers_in(cards))
    place = T("space" if board_replaces_track(edition) else "card")
    turn = Steps([say(key) for key in TURN], type)
    overtake = Paragraph(say("overtake", place=place), type, gap=1)
    rulings = [
        *[(T("if-two-names"), T("two-names"))] * has_names,
        (T("if-no-vertex"), T("no-vertex")),
        (T("if-disagree"), _self_check(cards, look)),
        (T("if-beginners"), T("beginners")),
    ]
    return [
        *opening(T("players"), say("goal"), type),
        *section(SHARED("set-up"), _set_up(edition, type, "ring" in pictures)),
        *section(SHARED("play"), turn, *[_attempts(cards, look)] * ("attempts" in pictures)),
        *section(T("overtaking"), _beside(overtake, cards, look) if "overtaking" in pictures else overtake),
        *section(SHARED("rulings"), RunIn(rulings, type)),
        *house_rules(look, type),
        *section(T("legend"), *edition.guide().legend),
    ]


def _set_up(edition: Edition, type: Type, pictured: bool) -> Block:
    count, on_board = len(edition.played), board_replaces_track(edition)
    face_down = count_face_down(edition.cards)
    wrong = face_down - len(answers_in(edition.cards))
    answers = T("lay-answers-and-decoys" if wrong else "lay-answers", count=face_down, wrong=wrong)
    if on_board:
        return Steps([T("lay-board"), answers, T("take-pieces"), T("place-on-board")], type)
    spacing = [T("spacing", players=players, between=_between(count, players)) for players in (4, 3, 2)]
    steps = Steps([T("lay-ring", count=count), answers, T("take-pieces"), T("place-pawns", spacing=spacing)], type)
    if not pictured or count > MOST_IN_RING:
        return steps
    return Columns([[steps], [set_up(edition.played, edition.look)]], (144, 41), gutter=3, gap=0.3, centred=True)


def _between(count: int, players: int) -> Message:
    """How many free cards part two pawns that are spread as evenly as the ring allows."""
    step, spare = divmod(count, players)
    return T("between-uneven" if spare else "between", low=step - 1, high=step)


def _self_check(cards: Sequence[Card], look: Look) -> Message:
    listed: Counter[Answer] = Counter()
    for card in cards:
        listed[answer_of(card)] += len(card.id) + 2
    if not look.hints or max(listed.values()) > LONGEST_LIST:
        return T("check-table")
    return Wording(T, cards)("check-colours" if has_coloured_numbers(look) else "check-numbers")


def _attempts(cards: Sequence[Card], look: Look) -> Block:
    wrong, broad, say = plainly_wrong(cards), too_broad(cards), Wording(T, cards)
    first = wrong[0] if wrong else cards[0]
    tries = {"try-right": (first, answer_of(first)), "try-wrong": wrong, "try-broad": broad}
    cells: list[Cell] = [
        [
            attempt(*shown, cards, look).at_most(26),
            Paragraph(say(key, nature=answer_of(shown[0]).spoken, name=shown[1].spoken), CAPTION, gap=0.5),
        ]
        for key, shown in tries.items()
        if shown
    ]
    return Columns(cells, gutter=3, gap=1.5)


def _beside(overtake: Paragraph, cards: Sequence[Card], look: Look) -> Block:
    target = one_of_each_answer(cards)[1]
    others = sorted(
        (card for card in cards if card is not target), key=lambda card: answer_of(card) == answer_of(target)
    )
    # A deck of few figures has copies of them.
    picture = overtaking([*(others * 3)[:3], target], cards, look)
    return Columns([[overtake], [picture]], (101, 85), gutter=4, gap=0.5, centred=True)
