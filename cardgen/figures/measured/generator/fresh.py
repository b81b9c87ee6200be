"""New figures for a deck that already has some."""

from collections.abc import Sequence
from random import Random

from cardgen.decks.copies import copies_field
from cardgen.decks.model import Deck, Record
from cardgen.figures.card import Card, Question
from cardgen.figures.citing import added_labels
from cardgen.figures.kind import Generated
from cardgen.figures.measured.card import MeasuredCard, measured_among
from cardgen.figures.measured.generator.stock import FigureStock
from cardgen.figures.measured.generator.supplies import CardData, card_data
from cardgen.figures.measured.settings import Presentation, read_drawing
from cardgen.geometry.levels import Level
from cardgen.geometry.number_parser import parse_number
from cardgen.progress import track
from cardgen.words import Catalog

T = Catalog(__file__)

_DRAWING = ("shape", "measures", "figure", "outline", "holes")


def stock_like(deck: Deck, cards: Sequence[MeasuredCard], rng: Random, level: Level | None = None) -> FigureStock:
    """Figures that suit this deck: in its unit, drawn with dimensions, and by default at the level of its cards."""
    return FigureStock(
        level or max(card.figure.level for card in cards),
        cards[0].unit,
        rng,
        [card.figure for card in cards],
        whole_outlines=read_drawing(deck.settings.text("drawing")) is Presentation.DIMENSIONS,
    )


def generate_like(deck: Deck, cards: Sequence[MeasuredCard], seed: int) -> Generated:
    """The same table and labels, with fresh figures where there are any, and every label moved to another card."""
    rng = Random(seed)
    stock, drawn, reused = stock_like(deck, cards, rng), [], 0
    for card in track(rng.sample(cards, len(cards)), T("finding")):
        fresh = stock.find(card.area, card.perimeter) if card.area and card.perimeter else None
        fields = fresh.fields if fresh else _as_typed(deck.cards[card.index])
        drawn.append(
            (card.id, {**card_data(card.area, card.perimeter, fields), **copies_field(deck.cards[card.index])})
        )
        reused += fresh is None
    relabelled = [{"id": label, **drawn[position - 1][1]} for position, (label, _) in enumerate(drawn)]
    unit = {"unit": cards[0].unit.value} if cards[0].unit else {}
    note = T("reused" if reused else "all-fresh", reused=reused, count=len(cards))
    return Generated({**deck.settings.values, **unit}, relabelled, [note])


def more(deck: Deck, cards: Sequence[Card], question: Question, count: int, rng: Random) -> list[MeasuredCard]:
    own = measured_among(cards)
    taken = {parse_number(card.answers[question].key, pi=True) for card in cards if question in card.answers}
    found = stock_like(deck, own, rng).others(question, taken, count)
    return [
        MeasuredCard(*label, new.figure, own[0].unit) for new, label in zip(found, added_labels(cards), strict=False)
    ]


def _as_typed(record: Record) -> CardData:
    return {name: record.values[name] for name in _DRAWING if name in record.values}
