"""A card's twins: the same kind of figure and the same steps, with other numbers and letters.

Each is typed and judged like a teacher's card, so nothing that guesses its numbers has to be right.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count, islice, repeat
from random import Random
from typing import Any, NamedTuple

from cardgen.cards.asking import Asking, nature_typed
from cardgen.cards.card import Card
from cardgen.cards.families import Family, unwrapped
from cardgen.cards.grid.card import GridCard
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.marked.card import MarkedCard
from cardgen.decks.diagnostics import Severity
from cardgen.decks.model import Deck, Record, Value
from cardgen.generators.twins import letters, outlines, sentences, squares
from cardgen.generators.twins.method import are_alike, written_by_pupils
from cardgen.geometry.natures import OPTIONAL_NATURES

Fields = Mapping[str, Value]

# They were true of the model's numbers and letters only.
_DECLARED = ("area", "perimeter", "answer", "property", "copies")
# A way to choose numbers is given up when so many of its cards in a row are refused.
_PATIENCE, _PATIENCE_WITH_PROOFS = 24, 4
_MOST_WAITING, _LETTERINGS = 40, 10
# Each is proved and laid out, which is most of the time that a class's versions take.
_MOST: Mapping[type, int] = {GridCard: 40, MarkedCard: 7, LetteredCard: 4}
_MOST_OF_OTHERS = 13


class Twin(NamedTuple):
    """`fields` are those of its file, and its `card` has its model's id."""

    fields: Fields
    card: Card


def twins(family: Family, deck: Deck, model: Card, rng: Random, tolerated: Collection[str] = ()) -> Iterator[Twin]:
    """No two in a row have the same value. `tolerated` are the codes of the model's own warnings."""
    most = _MOST.get(type(unwrapped(model)), _MOST_OF_OTHERS)
    return islice(_in_turn(_Maker(family, deck, model, rng, tolerated), model), most)


def _in_turn(maker: "_Maker", model: Card) -> Iterator[Twin]:
    last, waiting = model, list[Twin]()
    for twin in maker.renumbered():
        waiting.append(twin)
        while apart := next((each for each in waiting if maker.are_apart(each.card, last)), None):
            waiting.remove(apart)
            last = apart.card
            yield apart
        if len(waiting) > _MOST_WAITING:
            break
    if last is model:
        yield from waiting or maker.relettered()


class _Maker:
    def __init__(self, family: Family, deck: Deck, model: Card, rng: Random, tolerated: Collection[str]) -> None:
        self._family, self._model, self._rng, self._tolerated = family, model, rng, tolerated
        self._record, self._inner = deck.cards[model.index], unwrapped(model)
        self._settings = replace(deck.settings, values=_without(deck.settings.values, "grid"))
        # Whether the special trapezoids count is a matter for the whole deck.
        named = {nature_typed(each.text("nature") or each.text("answer")): each for each in _naming(deck)}
        self._beside = [each.values for nature, each in named.items() if nature in OPTIONAL_NATURES]
        self._fields, self._labels = self._typed(), count(rng.randrange(10**6))
        self._letterings, self._has_twin = self._lettered(), False

    def are_apart(self, card: Card, other: Card) -> bool:
        """Whether neither could be copied from the other, as far as their numbers go."""
        return all(
            mine != theirs for mine, theirs in zip(written_by_pupils(card), written_by_pupils(other), strict=True)
        )

    def renumbered(self) -> Iterator[Twin]:
        tried, kept = [self._fields], _without(self._fields, "figure", "outline", "holes")
        for way in self._ways():
            refused = 0
            for changed, slack in way:
                if (fields := {**kept, **changed}) in tried:
                    continue
                tried.append(fields)
                twin = self._judged(next(self._letterings)(fields), slack)
                refused = 0 if twin else refused + 1
                yield from filter(None, [twin])
                if refused == (_PATIENCE_WITH_PROOFS if letters.points_of(self._inner) else _PATIENCE):
                    break

    def relettered(self) -> Iterator[Twin]:
        """Those of a card with no number to change."""
        if letters.points_of(self._inner):
            yield from filter(None, (self._judged(next(self._letterings)(self._fields)) for _ in range(_LETTERINGS)))

    def _typed(self) -> Fields:
        """The model as a deck of its own would have it, less what pins its figure."""
        fields, inner = _without(self._record.values, *_DECLARED), self._inner
        if isinstance(self._model, Asking) and self._model.topic and not self._model.ask:
            fields["ask"] = self._model.topic.value
        unit = inner.lettering.unit if isinstance(inner, MarkedCard) else getattr(inner, "unit", None)
        if unit:
            fields["unit"] = unit.value
        if isinstance(inner, MarkedCard) and not inner.on_grid:
            fields["points"] = letters.points_of(inner)[: inner.sides]
        return fields

    def _ways(self) -> Iterator[Iterator[tuple[Fields, int]]]:
        """Each gives the fields to change, and how many more decimals than the model's its lengths have."""
        inner, rng = self._inner, self._rng
        if isinstance(inner, GridCard) and inner.sides_and_diagonals:
            yield (({"figure": rows}, 0) for rows in squares.others(inner.rings, rng))
        # A large figure with few corners gains corners with any square, so its sides are moved instead.
        if self._fields.keys() & {"outline", "figure"} or (isinstance(inner, MarkedCard) and inner.on_grid):
            yield from outlines.ways(self._record, isinstance(inner, GridCard | MarkedCard), rng)
        else:
            yield from sentences.ways(self._fields, self._model, self._record.lang, rng)

    def _lettered(self) -> Iterator[letters.Renaming]:
        """Of the first manner that leaves the proof as it is, which may break a tie by the alphabet."""
        for manner in letters.manners(self._inner, self._fields, self._rng):
            yield next(manner)
            # If that card was refused, its numbers may be to blame.
            if self._has_twin or self._judged(next(manner)(self._fields)):
                yield from manner
        yield from repeat(dict)

    def _judged(self, fields: Fields, slack: int = 0) -> Twin | None:
        lots = [{**fields, "id": str(next(self._labels))}, *self._beside]
        records = [Record(dict(values), index, lang=self._record.lang) for index, values in enumerate(lots)]
        cards, problems = self._family.judge(Deck("", self._settings, records))
        faults = (each for each in problems if each.index == 0 and each.severity is not Severity.NOTE)
        if not cards or cards[0].index or any(each.code not in self._tolerated for each in faults):
            return None
        card = self._adopted(cards[0], self._model)
        is_twin = are_alike(card, self._model, slack) and all(written_by_pupils(card))
        self._has_twin |= is_twin
        return Twin(fields, card) if is_twin else None

    def _adopted(self, card: Any, model: Any) -> Card:
        """With its model's label, and with what that takes from the rest of its deck."""
        own: dict[str, object] = {"id": model.id, "index": model.index}
        if isinstance(card, Asking) and isinstance(model, Asking):
            own |= {"inner": self._adopted(card.inner, model.inner), "wanted": model.wanted}
        elif isinstance(card, MarkedCard) and isinstance(model, MarkedCard):
            own |= {"names": model.names, "among_pythagoras": model.among_pythagoras}
        elif isinstance(card, GridCard) and isinstance(model, GridCard):
            own["grid"] = (max(*card.grid, *model.grid),) * 2
        elif hasattr(card, "digits") and hasattr(model, "digits"):
            own["digits"] = model.digits
        adopted: Card = replace(card, **own)
        return adopted


def _naming(deck: Deck) -> Iterator[Record]:
    """The records that may name a special trapezoid."""
    return (each for each in deck.cards if "trap" in (each.text("nature") + each.text("answer")).lower())


def _without(fields: Fields, *names: str) -> dict[str, Value]:
    return {name: value for name, value in fields.items() if name not in names}
