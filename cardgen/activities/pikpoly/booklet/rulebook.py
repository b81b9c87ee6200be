"""The rules, for pupils."""

from collections import Counter
from collections.abc import Sequence

from cardgen.activities.edition import Edition, Example
from cardgen.activities.matching import announcement
from cardgen.activities.pikpoly.board import board_loop, board_replaces_track, fits_a_board
from cardgen.activities.pikpoly.booklet import diagrams
from cardgen.activities.pikpoly.booklet.examples import one_of_each_answer, plainly_wrong, too_broad
from cardgen.activities.pikpoly.face_down import count_face_down
from cardgen.activities.pikpoly.naming import Wording, answer_of, answers_in
from cardgen.activities.pikpoly.palette import has_coloured_numbers
from cardgen.activities.rule_sides import TYPE, Rules, section
from cardgen.cards.card import Answer, Card
from cardgen.geometry.natures import Nature
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__, "rulebook")

LONGEST_LIST = 80
"""In characters. An answer card may have no room for a longer list of numbers."""


def rules(edition: Edition) -> Rules:
    cards, look, say = edition.cards, edition.look, Wording(T, edition.cards)
    wrong = plainly_wrong(cards)
    card = wrong[0] if wrong else cards[0]
    right = answer_of(card)
    check = T("right-by-number" if _lists_numbers(cards, look) else "right-by-table")
    place = T("space" if fits_a_board(edition) else "card")
    rows = [
        [*_set_up(edition), Example(diagrams.announcing(card, announcement(right), look), say("announce"))],
        [
            Example(diagrams.turning(card, right, cards, T("hurray"), look), check),
            Example(diagrams.turning(card, wrong[1] if wrong else None, cards, T("alas"), look), T("wrong")),
        ],
        [
            Example(diagrams.overtaking(_stretch(cards), T("mine"), look), T("overtake", place=place)),
            Example(diagrams.winning(T("won"), look), T("win")),
        ],
    ]
    clockwise = [Paragraph(T("clockwise"), Type(10.5, align="centre"))]
    reminders = [*_most_precise(cards, look), *section(T("legend"), *edition.guide().legend)]
    return Rules(T("players"), say("goal"), rows, _rulings(edition), reminders, clockwise)


def _set_up(edition: Edition) -> list[Example]:
    count, face_down, on_board = len(edition.played), count_face_down(edition.cards), fits_a_board(edition)
    lay = T("lay-board" if on_board else "lay-ring", count=count, answers=face_down)
    place = T("place-on-board") if on_board else T("place-pawns", spacing=_spacing(count))
    return [
        Example(diagrams.set_up(edition.played, board_loop(edition), edition.look), lay),
        Example(diagrams.pieces(edition.look), place),
    ]


def _spacing(count: int) -> list[Message]:
    return [T("spacing", players=players, between=_between(count, players)) for players in (4, 3, 2)]


def _between(count: int, players: int) -> Message:
    """How many free cards part two pawns that are spread as evenly as the ring allows."""
    step, spare = divmod(count, players)
    return T("between-uneven" if spare else "between", low=step - 1, high=step)


def _stretch(cards: Sequence[Card]) -> list[Card]:
    """A deck of few answers shows one twice."""
    return (one_of_each_answer(cards) * 4)[1:4]


def _rulings(edition: Edition) -> list[tuple[Text, Text]]:
    cards, look = edition.cards, edition.look
    has_names = any(isinstance(answer.value, Nature) for answer in answers_in(cards))
    wrong = count_face_down(cards) - len(answers_in(cards))
    check = "check-colours" if has_coloured_numbers(look) else "check-numbers"
    count, has_both = len(edition.played), fits_a_board(edition) and not board_replaces_track(edition)
    return [
        *[(T("if-no-board"), T("no-board", count=count, spacing=_spacing(count)))] * has_both,
        (T("if-where"), T("where")),
        *[(T("if-two-names"), T("two-names"))] * has_names,
        *[(T("if-decoy"), T("decoy", wrong=wrong))] * bool(wrong),
        (T("if-several"), T("several")),
        (T("if-no-vertex"), T("no-vertex")),
        (T("if-disagree"), Wording(T, cards)(check if _lists_numbers(cards, look) else "check-table")),
        (T("if-beginners"), T("beginners")),
    ]


def _lists_numbers(cards: Sequence[Card], look: Look) -> bool:
    listed: Counter[Answer] = Counter()
    for card in cards:
        listed[answer_of(card)] += len(card.id) + 2
    return look.hints and max(listed.values()) <= LONGEST_LIST


def _most_precise(cards: Sequence[Card], look: Look) -> list[Block]:
    if not (broad := too_broad(cards)):
        return []
    caption = Paragraph(T("try-broad", nature=answer_of(broad[0]).spoken, name=broad[1].spoken), TYPE)
    return [Columns([[diagrams.attempt(*broad, cards, look)], [caption]], (1, 2), gap=4, centred=True)]
