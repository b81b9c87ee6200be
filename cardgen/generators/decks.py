"""Decks and cards to order, from the generators of a family."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.families import FAMILIES, Family
from cardgen.cards.kind import FigureKind
from cardgen.decks.model import Deck
from cardgen.generators import grid, marked, measured, questions
from cardgen.generators.order import Generated, Generator, Order
from cardgen.geometry.figure import Topic
from cardgen.parameters import Parameter

_GENERATORS: Mapping[str, Generator] = {"grid": grid, "marked": marked, "measured": measured}


TOPIC = Parameter("topic", str, questions.PARAMETERS[0].help, choices=("natures", "areas", *questions.TOPICS))


def family_on(topic: str) -> Family:
    return FAMILIES["questions" if topic in questions.TOPICS else topic]


def parameters(family: Family) -> tuple[Parameter, ...]:
    """The options of `generate`."""
    offered = (each for generator in _generators(family, family.kinds) for each in generator.PARAMETERS)
    return (*{each.name: each for each in offered}.values(),)


def generate(family: Family, order: Order) -> Generated:
    generators = reversed(_generators(family, family.kinds))
    return next(each for each in generators if each.serves(order.arguments)).generate(order)


def generate_like(family: Family, deck: Deck, cards: Sequence[Card], seed: int) -> Generated:
    made = [each.generate_like(deck, cards, seed) for each in _generators(family, family.kinds_in(deck))]
    place = {card.id: card.index for card in cards}
    return Generated(
        {name: value for each in made for name, value in each.settings.items()},
        sorted((card for each in made for card in each.cards), key=lambda card: place[str(card["id"])]),
        [note for each in made for note in each.notes],
    )


def more(family: Family, deck: Deck, cards: Sequence[Card], question: Topic, count: int, rng: Random) -> list[Card]:
    """From the kind that the deck has most of, then from the others."""
    shares, found = family.share_out(deck), list[Card]()
    for each in _generators(family, sorted(family.kinds_in(deck), key=lambda kind: -len(shares[kind]))):
        if len(found) < count:
            found += each.more(deck, [*cards, *found], question, count - len(found), rng)
    return found


def _generators(family: Family, kinds: Iterable[FigureKind]) -> list[Generator]:
    """That of questions makes figures of every kind."""
    return [questions] if family.asks else [_GENERATORS[kind.name] for kind in kinds]
