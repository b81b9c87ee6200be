"""What each card is asked, and which answers count as the same."""

from collections.abc import Hashable, Iterable, Sequence

from cardgen.cards.card import Answer, Card
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.words import Catalog, Text, render

T = Catalog(__file__, "matching")


def answerable(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.answers]


def topic_of(card: Card) -> Topic:
    """A card with several answers is asked its first."""
    return next(iter(card.answers))


def answer_of(card: Card) -> Answer:
    return card.answers[topic_of(card)]


def label_of(card: Card) -> Text:
    """A number says that it is a label, so that nobody takes it for an answer."""
    return T("label", id=card.id) if card.id[:1].isdigit() else card.id


def question_of(card: Card) -> Text:
    """A card with one answer shows its own question, or has no need of one."""
    key = f"ask-{topic_of(card)}"
    return T(key) if len(card.answers) > 1 and key in T.entries else ""


def quantity_of(card: Card) -> Topic:
    """Answers compare only within one of these: 5 cm may be a side or a perimeter, but is neither 5 cm² nor 5°."""
    return Topic.LENGTH if topic_of(card) is Topic.PERIMETER else topic_of(card)


def mostly_calculated(answers: Sequence[Answer]) -> bool:
    """Whether half or more take a calculation of 6e or later, where the others are seen or counted."""
    calculated = sum(
        not isinstance(each.value, Nature) and (each.level or Level.CM1) >= Level.SIXIEME for each in answers
    )
    return 2 * calculated >= len(answers)


def numbered(cards: Sequence[Card]) -> list[int]:
    """A number for each card's answer, shared by those that are equal in any unit, or that read the same."""
    joined: dict[Hashable, Hashable] = {}

    def root(key: Hashable) -> Hashable:
        while joined.setdefault(key, key) != key:
            key = joined[key]
        return key

    values = [(quantity_of(card), answer_of(card)) for card in cards]
    for value in values:
        # A pupil cannot tell which question a printed "yes" or "5" came from.
        text = root(render(value[1].spoken, "en"))
        joined[text] = root(value)
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(root(value), len(numbers)) for value in values]
