"""A card's points under other letters."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import cycle
from random import Random

from cardgen.cards.card import Card
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.marked.card import MarkedCard
from cardgen.decks.model import Value
from cardgen.geometry.polygon.marks import VERTICES
from cardgen.notation.relettering import point_names, relettered

Renaming = Callable[[Mapping[str, Value]], Mapping[str, Value]]

# A card takes letters that follow each other, which spell nothing that a class would laugh at.
ALPHABET = "ABCDEFGHIJKLMNPRSTUVW"
# On a small figure, I and J pass for ticks.
_PLAIN = ALPHABET.replace("IJ", "")
_NAMED = ("marks", "ask", "nature", "points", "sketch")


def points_of(card: Card) -> str:
    """The letters that it prints, without their primes."""
    if isinstance(card, MarkedCard):
        return card.lettering.outer(VERTICES[card.sides] + "O" * (card.sides == 4))
    names = card.found.statement.layout.points if isinstance(card, LetteredCard) else ()
    return "".join(dict.fromkeys(name[0] for name in names))


def manners(card: Card, fields: Mapping[str, Value], rng: Random) -> Iterator[Iterator[Renaming]]:
    """Endless renamings: of the points in the order in which they are named, then in that of the alphabet."""
    old = points_of(card)
    if isinstance(card, LetteredCard):
        typed = "".join(point_names(f"{fields.get('marks', '')} {fields.get('ask', '')}"))
        old = "".join(letter for letter in dict.fromkeys(typed + old) if letter in old)
    runs = [_PLAIN[start : start + len(old)] for start in range(len(_PLAIN) - len(old) + 1)]
    rng.shuffle(runs)
    for order in dict.fromkeys(filter(None, (old, "".join(sorted(old))))):
        # Those with fewest of its letters come first.
        fresh = sorted((run for run in runs if run != order), key=lambda run: len({*run} & {*old}) > 1)
        yield cycle([partial(_renamed, dict(zip(order, run, strict=True))) for run in fresh])


def _renamed(table: Mapping[str, str], fields: Mapping[str, Value]) -> dict[str, Value]:
    def in_value(value: Value) -> Value:
        if isinstance(value, dict):
            return {relettered(name.upper(), table): place for name, place in value.items()}  # type: ignore[return-value]
        return relettered(value, table) if isinstance(value, str) else [relettered(str(each), table) for each in value]

    return {name: in_value(value) if name in _NAMED else value for name, value in fields.items()}
