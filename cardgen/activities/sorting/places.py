"""Which cards go together, and what their place is called."""

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple, TypeVar

from cardgen.activities.matching import answer_of, answerable, in_each_form, numbered, quantity_of, topic_of
from cardgen.activities.questions import headed
from cardgen.cards.card import Answer, Card
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import AREA
from cardgen.play.protocol import Finding
from cardgen.words import Catalog, Text

T = Catalog(__file__)

Item = TypeVar("Item")

BOTH = (Topic.AREA, Topic.PERIMETER)
_MOST_LISTED = 3


class Place(NamedTuple):
    """`remark` gives rounded values. `topic` is None where the place stands for an area and a perimeter.

    A place that `is_shared` stands for several neighbouring answers.
    """

    name: Text
    remark: Text
    cards: Sequence[Card]
    topic: Topic | None
    is_shared: bool = False

    @property
    def answer(self) -> Answer:
        return answer_of(self.cards[0])

    @property
    def series(self) -> tuple[Topic | None, bool]:
        """Values are in order only within one: 4 squares are neither more nor less than 5 cm²."""
        return self.topic, self.topic in (*BOTH, Topic.LENGTH) and self.answer.unit is None


def have_both(cards: Iterable[Card]) -> bool:
    return all(topic in card.answers for card in cards for topic in BOTH)


def by_answer(cards: Sequence[Card]) -> list[Place]:
    """A place for each answer: one kind of answer after another, each in rising order."""
    has_lengths = any(topic_of(card) is Topic.LENGTH for card in cards)
    places = [
        _place(pile, [*map(answer_of, pile)], _topic(pile[0], has_lengths)) for pile in _piles(cards, numbered(cards))
    ]
    return sorted(
        places, key=lambda place: ([*Topic].index(place.topic or Topic.AREA), place.series, place.answer.rank)
    )


def by_value(cards: Sequence[Card], topic: Topic) -> list[Place]:
    """A table's rows or its columns, in rising order."""
    piles = _piles(cards, [card.answers[topic] for card in cards])
    piles.sort(key=lambda pile: pile[0].answers[topic].rank)
    return [_place(pile, [card.answers[topic] for card in pile], topic) for pile in piles]


def by_both(cards: Sequence[Card]) -> list[Place]:
    """A place for each area and perimeter that a card has, as a table is read."""
    places = []
    for row in by_value(cards, Topic.AREA):
        for cell in by_value(row.cards, Topic.PERIMETER):
            name = T("both", area=headed(Topic.AREA, row.name), perimeter=headed(Topic.PERIMETER, cell.name))
            places.append(Place(name, _remarks([row, cell]), cell.cards, None))
    return places


def at_most(places: Sequence[Place], most: int) -> list[Place]:
    """Where there are too many, neighbours of one series share a place, as few to each as can be."""
    runs = [[*run] for _, run in groupby(places, key=lambda place: place.series)]
    counts = [1] * len(runs)
    for _ in range(min(most, len(places)) - len(runs)):
        counts[max(range(len(runs)), key=lambda at: len(runs[at]) / counts[at])] += 1
    return [_shared(lot) for run, count in zip(runs, counts, strict=True) for lot in in_lots(run, count)]


def in_lots(items: Sequence[Item], count: int) -> list[Sequence[Item]]:
    """In order, as equal as can be, and none longer than the first."""
    ends = [-(-len(items) * lot // count) for lot in range(count + 1)]
    return [items[ends[lot] : ends[lot + 1]] for lot in range(count)]


def playability(cards: Sequence[Card]) -> list[Finding]:
    """Any cards can be sorted, so nothing here is an error."""
    cards = answerable(cards)
    if len(cards) > 1 and len(by_both(cards) if have_both(cards) else by_answer(cards)) == 1:
        return [Finding("warning", "all-match", T("one-place"))]
    return []


def _piles(cards: Sequence[Card], keys: Sequence[Hashable]) -> list[list[Card]]:
    piles: dict[Hashable, list[Card]] = {}
    for card, key in zip(cards, keys, strict=True):
        piles.setdefault(key, []).append(card)
    return [*piles.values()]


def _topic(card: Card, has_lengths: bool) -> Topic:
    """An unknown goes with what it measures, and a perimeter with any other lengths."""
    answer = answer_of(card)
    if topic_of(card) is not Topic.UNKNOWN:
        return quantity_of(card) if has_lengths else topic_of(card)
    if answer.power == DEGREES:
        return Topic.ANGLE
    return Topic.UNKNOWN if answer.unit is None else Topic.AREA if answer.power == AREA else Topic.LENGTH


def _place(cards: Sequence[Card], answers: Sequence[Answer], topic: Topic) -> Place:
    return Place(in_each_form(answers), max(answers, key=lambda each: each.unit_rank).remark or "", cards, topic)


def _shared(places: Sequence[Place]) -> Place:
    first, last = places[0], places[-1]
    if first is last:
        return first
    cards = [card for place in places for card in place.cards]
    if len(places) > _MOST_LISTED and isinstance(first.answer.value, Exact):
        return Place(T("range", first=first.name, last=last.name), _remarks([first, last]), cards, first.topic, True)
    return Place(T("any-of", names=[place.name for place in places]), _remarks(places), cards, first.topic, True)


def _remarks(places: Iterable[Place]) -> Text:
    remarks: list[Text] = [T("rounded", name=place.name, remark=place.remark) for place in places if place.remark]
    return reduce(lambda one, other: T("two-remarks", one=one, other=other), remarks) if remarks else ""
