"""Decks and cards to order, from the generators of a family's kinds of figure, or from that of questions."""

from collections.abc import Mapping, Sequence
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.families import FAMILIES, Family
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
    if family.asks:
        return questions.PARAMETERS
    return (*{each.name: each for kind in family.kinds for each in _GENERATORS[kind.name].PARAMETERS}.values(),)


def generate(family: Family, order: Order) -> Generated:
    if family.asks:
        return questions.generate(order)
    generators = (_GENERATORS[kind.name] for kind in reversed(family.kinds))
    return next(each for each in generators if each.serves(order.arguments)).generate(order)


def generate_like(family: Family, deck: Deck, cards: Sequence[Card], seed: int) -> Generated:
    if family.asks:
        return questions.generate_like(deck, cards, seed)
    made = [_GENERATORS[kind.name].generate_like(deck, cards, seed) for kind in family.kinds_in(deck)]
    place = {card.id: card.index for card in cards}
    return Generated(
        {name: value for each in made for name, value in each.settings.items()},
        sorted((card for each in made for card in each.cards), key=lambda card: place[str(card["id"])]),
        [note for each in made for note in each.notes],
    )


def more(family: Family, deck: Deck, cards: Sequence[Card], question: Topic, count: int, rng: Random) -> list[Card]:
    """From the kind that the deck has most of, then from the others. A deck of questions is used as it is."""
    if family.asks:
        return []
    shares, found = family.share_out(deck), list[Card]()
    for kind in sorted(family.kinds_in(deck), key=lambda kind: -len(shares[kind])):
        if len(found) < count:
            found += _GENERATORS[kind.name].more(deck, [*cards, *found], question, count - len(found), rng)
    return found
