"""Périmaire: a grid to paint or a shape to measure, and the deck's table of areas and perimeters."""

from cardgen.cards.card import Card
from cardgen.cards.grid.card import GridCard
from cardgen.cards.measured.card import MeasuredCard
from cardgen.cards.quantities import with_units
from cardgen.decks.model import Record
from cardgen.editor.panels.panel import Fix, Json, Search
from cardgen.editor.panels.perimaire import grid, measured, table
from cardgen.generators.grid.request import PARAMETERS
from cardgen.generators.levels import COUNTING_LEVEL, LEVEL
from cardgen.geometry.units import Unit, ending_unit
from cardgen.verify import Report
from cardgen.words import Catalog

PAGE = Catalog(__file__)
BLANK_SETTINGS: Json = {"grid": "4"}
BLANK_CARD: Json = {}
SEARCHES: dict[str, Search] = {"figure": table.new_figure}

_FALSE_VALUES = {"wrong-area", "wrong-perimeter", "bad-number", "wrong-unit", "undetermined-value"}


def setup() -> Json:
    """`ungenerated` lists the generator's options that each level refuses."""
    of_grids = [each.name for each in PARAMETERS if each.name not in (LEVEL.name, "cards")]
    return grid.setup() | {
        "shapes": measured.shapes(),
        "units": [unit.value for unit in Unit],
        "ungenerated": {level: ["diagonals"] if level == COUNTING_LEVEL else of_grids for level in LEVEL.choices},
    }


def card_view(report: Report, record: Record, card: Card | None) -> Json:
    view = grid.card_view(report, record, card) | measured.card_view(record, card)
    if isinstance(card, GridCard | MeasuredCard):
        view |= {question.value: answer.key for question, answer in card.answers.items()}
        view["answers"] = {name.value: {"text": each.text, "aside": each.aside} for name, each in card.answers.items()}
    return view


def fixes(report: Report, record: Record, card: Card | None, codes: set[str]) -> list[Fix]:
    if not isinstance(card, GridCard | MeasuredCard) or codes.isdisjoint(_FALSE_VALUES):
        return []
    true_values: Json = {question.value: str(value) if value else None for question, value in card.values.items()}
    # They may be all that gives a drawn figure its unit.
    is_drawn = "measures" not in record.values and "unit" not in report.deck.settings.values
    is_with_unit = is_drawn and any(ending_unit(record.text(name)) for name in true_values)
    fields = with_units(
        {name: value for name, value in true_values.items() if value}, card.unit if is_with_unit else None
    )
    return [Fix(label=PAGE("use-true-values"), fields=true_values | fields)]


def overview(report: Report) -> Json:
    return table.overview(report)
