"""`cardgen generate perimaire --level`, for the levels that compute."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardgen.cards.measured.settings import Presentation
from cardgen.errors import CardgenError, UsageError
from cardgen.generators.levels import titled
from cardgen.generators.measured.stock import FigureStock
from cardgen.generators.measured.supplies import GRID_SIDE, CardData, MeasuredSupply, MixedSupply
from cardgen.generators.measured.table import VariedTable
from cardgen.generators.order import Generated, Order
from cardgen.geometry.levels import Level
from cardgen.geometry.spelling import spell_quantity
from cardgen.geometry.units import AREA, LENGTH, Power, Unit, parse_quantity
from cardgen.words import Catalog, Flag, Text

T = Catalog(__file__)

USUAL_CARDS = {Level.CM2: 24, Level.SIXIEME: 32, Level.CINQUIEME: 32}
MOST_CARDS = 400
# Rectangles seldom match, so a table of CM2 blocks more often.
_CANDIDATES = {Level.CM2: 12, Level.SIXIEME: 4, Level.CINQUIEME: 5}
_SELDOM = 0.15
# Hands this large hardly ever block, so there is nothing to compare.
_LARGEST_PLAYED = 60


class _Deal(NamedTuple):
    cards: list[CardData]
    variety: float


def generate(order: Order) -> Generated:
    """Deal a few tables, and among those that seldom block keep the most varied."""
    level, count = _request(order)
    rng, demands = Random(order.seed), order.demands
    deals = [_deal(level, count, rng) for _ in range(_CANDIDATES[level] if count <= _LARGEST_PLAYED else 1)]
    if (most := max(len(deal.cards) for deal in deals)) < count:
        raise CardgenError(T("too-many-cards", count=count, most=most, level=level.label))
    deals, seed = [deal for deal in deals if len(deal.cards) == count], rng.getrandbits(32)

    def demerit(deal: _Deal) -> tuple[float, float]:
        blocking = demands.blocking([(card["area"], card["perimeter"]) for card in deal.cards], seed)
        return max(blocking, _SELDOM), -round(deal.variety, 6)

    cards = (min(deals, key=demerit) if len(deals) > 1 else deals[0]).cards
    rng.shuffle(cards)
    title = titled(order.title, level.label, order.lang)
    drawing = {"grid": str(GRID_SIDE)} if level is Level.CM2 else {"drawing": Presentation.DIMENSIONS.value}
    return Generated(
        {"title": title, "language": order.lang, "unit": Unit.CM.value, **drawing},
        [{"id": str(label), **card} for label, card in enumerate(cards, start=1)],
        [T("chosen", areas=_values(cards, "area", AREA), perimeters=_values(cards, "perimeter", LENGTH))],
    )


def _request(order: Order) -> tuple[Level, int]:
    arguments, fewest = order.arguments, order.demands.fewest_cards
    level = Level.of(arguments.text("level"))
    given = [Flag.of(name) for name, value in arguments.items() if value and name not in ("level", "cards")]
    if given:
        raise UsageError(T("grid-options", flags=given, count=len(given), level=level.label))
    count = arguments.whole("cards") or USUAL_CARDS[level]
    if count < fewest:
        raise CardgenError(T("too-few-cards", count=count, fewest=fewest))
    if count > MOST_CARDS:
        raise CardgenError(T("too-many-cards", count=count, most=MOST_CARDS, level=level.label))
    return level, count


def _deal(level: Level, count: int, rng: Random) -> _Deal:
    stock = FigureStock(level, Unit.CM, rng)
    supply = MixedSupply(stock, rng) if level is Level.CM2 else MeasuredSupply(stock)
    return _Deal(VariedTable(supply, rng).cards(count, level), stock.variety)


def _values(cards: Sequence[CardData], name: str, power: Power) -> list[Text]:
    values = {parse_quantity(str(card[name])).number for card in cards}
    return [spell_quantity(value, Unit.CM, power) for value in sorted(values)]
