"""The kinds of figure that can share a deck, with the questions that they answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardgen.cards.card import Card
from cardgen.cards.duplicates import duplicates
from cardgen.cards.grid import GridFigures
from cardgen.cards.kind import FigureKind, Guide, Judged
from cardgen.cards.lettered import LetteredFigures
from cardgen.cards.marked import MarkedFigures
from cardgen.cards.measured import MeasuredFigures
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Deck, Record
from cardgen.decks.schema import Field
from cardgen.geometry.figure import Topic
from cardgen.paper.look import Look
from cardgen.words import Text


@dataclass(frozen=True)
class Family:
    """Where each card `asks` a question of its own, no one question has an answer on every card."""

    name: str
    topics: frozenset[Topic]
    kinds: tuple[FigureKind, ...]
    asks: bool = False

    @property
    def card_fields(self) -> tuple[Field, ...]:
        """Where two kinds name one field, the later one says how it is read."""
        return (*{field.name: field for kind in self.kinds for field in kind.card_fields}.values(),)

    @property
    def settings(self) -> tuple[Field, ...]:
        """One that several kinds have takes the values of each."""
        fields = [field for kind in self.kinds for field in kind.settings]
        tests = {
            field.name: [each.accepts for each in dict.fromkeys(fields) if each.name == field.name and each.accepts]
            for field in fields
        }
        own = {
            field.name: field._replace(accepts=partial(_any_of, tests[field.name])) if tests[field.name][1:] else field
            for field in fields
        }
        return (*own.values(),)

    def template(self, lang: str) -> bytes:
        """A short, commented deck to start from."""
        return (Path(__file__).with_name("templates") / f"{self.name}-{lang}.yaml").read_bytes()

    def judge(self, deck: Deck) -> Judged:
        found = [kind.judge(deck, records) for kind, records in self.share_out(deck).items()]
        cards = sorted((card for judged in found for card in judged.cards), key=lambda card: card.index)
        problems = [each for judged in found for each in judged.diagnostics]
        if self.asks:
            from cardgen.cards.asking import asking

            problems = [*self._agreed(deck.settings, problems)]
            cards = [asking(deck.cards[card.index], card, problems) for card in cards]
        return Judged(cards, [*problems, *duplicates(deck, cards)])

    def _agreed(self, settings: Record, problems: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
        """A setting is wrong once, and only if it suits no kind."""
        suited = (
            each.name
            for each in self.settings
            if each.name == "drawing" and each.accepts and each.accepts(settings.text(each.name))
        )
        told = {settings.place_of(name) for name in suited}
        for problem in problems:
            if problem.index is not None or problem.severity != "error" or problem.place not in told:
                yield problem
            told |= {problem.place} if problem.index is None and problem.place.line else set()

    def understood(self, deck: Deck, card: Card) -> Sequence[Text]:
        record = deck.cards[card.index]
        return self._kind_of(deck, record).understood(record, unwrapped(card))

    def guide(self, deck: Deck, cards: Sequence[Card], look: Look) -> Guide:
        from cardgen.cards.legend import specimens

        guides = [kind.guide([*map(unwrapped, cards)], look) for kind in self.kinds_in(deck)]
        shown = specimens({sign for guide in guides for sign in guide.signs}, look)
        return Guide(
            [*(block for guide in guides for block in guide.legend), *shown],
            [level for guide in guides for level in guide.levels],
            [trap for guide in guides for trap in guide.traps],
        )

    def kinds_in(self, deck: Deck) -> list[FigureKind]:
        return [kind for kind, records in self.share_out(deck).items() if records]

    def share_out(self, deck: Deck) -> dict[FigureKind, list[Record]]:
        """A kind is there even with no card, since it has its settings to check."""
        shares: dict[FigureKind, list[Record]] = {kind: [] for kind in self.kinds}
        for record in deck.cards:
            shares[self._kind_of(deck, record)].append(record)
        return shares

    def _kind_of(self, deck: Deck, record: Record) -> FigureKind:
        return next((kind for kind in reversed(self.kinds) if kind.takes(deck, record)), self.kinds[0])


def _any_of(tests: Sequence[Callable[[str], bool]], text: str) -> bool:
    return any(test(text) for test in tests)


def unwrapped(card: Card) -> Card:
    return getattr(card, "inner", card)


FAMILIES = {
    family.name: family
    for family in (
        Family("natures", frozenset({Topic.NATURE}), (MarkedFigures(),)),
        Family("areas", frozenset({Topic.AREA, Topic.PERIMETER}), (GridFigures(), MeasuredFigures())),
        Family(
            "questions", frozenset(), (GridFigures(), MarkedFigures(), MeasuredFigures(), LetteredFigures()), asks=True
        ),
    )
}
