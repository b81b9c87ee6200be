"""From a request to a deck."""

from random import Random

from cardgen.cards.grid.layout import spell_grid
from cardgen.decks import limits
from cardgen.errors import CardgenError
from cardgen.generators.grid.chosen_table import choose_table, open_axes
from cardgen.generators.grid.drafts import card_data, turned
from cardgen.generators.grid.given_table import fill_table
from cardgen.generators.grid.request import Request
from cardgen.generators.levels import titled
from cardgen.generators.order import Generated, Order
from cardgen.generators.value_table import is_spread
from cardgen.geometry.levels import Level
from cardgen.geometry.polyforms.stock import Found, Stock
from cardgen.geometry.polyforms.variety import most_varied, pool_size
from cardgen.geometry.units import Unit
from cardgen.progress import track
from cardgen.words import Catalog, Message

T = Catalog(__file__)


def generate(order: Order) -> Generated:
    """A deck whose figures all differ, and whose labels say nothing of them."""
    wanted, rng = Request.read(order.arguments, order.demands, order.lang), Random(order.seed)
    stock = wanted.stock(rng)
    figures, notes = (_catalogue(wanted, stock), []) if wanted.all else _selection(wanted, stock, rng)
    rng.shuffle(figures)
    cards = [
        card_data(str(label), measure.area, measure.perimeter, figure="\n".join(turned(rows, wanted.grid, rng)))
        for label, (measure, rows) in enumerate(figures, start=1)
    ]
    title = "{} {}×{}".format(order.title, *wanted.grid)
    settings = {"title": title, "language": order.lang, "grid": spell_grid(wanted.grid)}
    if level := order.arguments.text("level"):
        settings |= {"title": titled(order.title, Level.of(level).label, order.lang), "unit": Unit.CM.value}
    return Generated(settings, cards, notes)


def _selection(request: Request, stock: Stock, rng: Random) -> tuple[list[Found], list[Message]]:
    if request.areas and request.perimeters:
        table, notes = fill_table(request, stock), []
    else:
        table = choose_table(request, stock, rng)
        areas = sorted({measure.area for measure in table})
        perimeters = sorted({measure.perimeter for measure in table})
        notes = [T("chosen", areas=[*map(str, areas)], perimeters=[*map(str, perimeters)])]
        if not is_spread(table, open_axes(request)):
            notes.append(T("not-spread"))
    figures = [
        (measure, rows)
        for measure, count in track([*table.items()], T("finding"))
        for rows in most_varied(stock.take(measure, pool_size(count)), count)
    ]
    return figures, notes


def _catalogue(request: Request, stock: Stock) -> list[Found]:
    cells = request.cells()
    is_listable = all(map(stock.is_certain, cells))
    # A whole grid too large for a census holds many times more figures than a deck does.
    if not is_listable and (request.areas or request.perimeters):
        raise CardgenError(T("too-large-to-list", setting=request.setting()))
    figures = stock.every(cells, limits.CARDS) if is_listable else None
    if figures is None:
        raise CardgenError(T("too-many-figures", setting=request.setting(), limit=limits.CARDS))
    if not figures:
        raise CardgenError(T("empty-catalogue", setting=request.setting()))
    return figures
