"""Works every card's figure out from its measures, and compares it with what the card declares."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.cards.exercise import digits_wanted, exercise_of
from cardgen.cards.kind import Judged, is_true_to_scale
from cardgen.cards.measured.card import MeasuredCard
from cardgen.cards.measured.named import read_named
from cardgen.cards.measured.settings import Presentation, bad_settings, read_drawing
from cardgen.cards.pi import pi_named
from cardgen.cards.quantities import POWERS, rings_of, units_of, wrong_values
from cardgen.cards.quantities import T as QUANTITIES
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck, Record
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.figures import FigureError, read_rows, trace
from cardgen.geometry.sides import Role
from cardgen.geometry.spelling import spell_result
from cardgen.geometry.units import AREA, LENGTH, Unit
from cardgen.measuring.model import MeasuredFigure, ShapeName
from cardgen.measuring.outlines import outlined_figure
from cardgen.progress import track
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__, "checks")

_DRAWN = ("figure", "outline", "holes")
_NAMED = ("shape", "measures")
_HALVED = (ShapeName.TRIANGLE, ShapeName.RIGHT_TRIANGLE, ShapeName.RHOMBUS, ShapeName.TRAPEZOID, ShapeName.HALF_DISC)
_ROUND = (ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC)


def judge(deck: Deck, records: Sequence[Record]) -> Judged:
    units, problems = units_of(deck), [*bad_settings(deck.settings)]
    cards, hides = [], not is_true_to_scale(deck.settings)
    for record in track(records, T("measuring")):
        unit, figure = units.of(record), None
        pi = pi_named(exercise_of(record).manner.pi or deck.settings.text("pi"))
        if doubt := units.doubt(record):
            problems.append(doubt)
        elif record.unreadable.isdisjoint(_DRAWN + _NAMED):
            figure = _read_figure(record, unit, pi, problems)
        card = MeasuredCard(record.id, record.index or 0, figure, unit, pi=pi) if figure else None
        if card and record.values.keys() & {"ask", "answer", "marks"}:
            asked = {each.question for each in exercise_of(record).asked}
            only = next((topic for topic in POWERS if asked == {topic}), None)
            digits = digits_wanted(record, unit, AREA if only is Topic.AREA else LENGTH)
            card = replace(card, digits=digits, hides=hides, only=only)
        problems += wrong_values(record, card.values if card else {}, unit, partial(_slip, card), pi)
        cards += [card] if card else []
    if cards and read_drawing(deck.settings.text("drawing")) is Presentation.GRID:
        message = T("not-on-grid", count=len(cards), first=excerpt(cards[0].id))
        problems.append(deck.settings.problem("not-on-grid", message, "drawing", severity=Severity.NOTE))
    return Judged(cards, problems)


def _read_figure(
    record: Record, unit: Unit | None, pi: Exact | None, problems: list[Diagnostic]
) -> MeasuredFigure | None:
    drawn, named = ([name for name in names if name in record.values] for names in (_DRAWN, _NAMED))
    if drawn and named:
        problems.append(record.problem("bad-figure", T("named-and-drawn"), named[0]))
    else:
        return _drawn(record, problems) if drawn else read_named(record, unit, pi, problems)
    return None


def _drawn(record: Record, problems: list[Diagnostic]) -> MeasuredFigure | None:
    if "figure" in record.values:
        try:
            rings = trace(read_rows(record.text("figure")))
            return outlined_figure([[(str(x), str(y)) for x, y in ring] for ring in rings])
        except FigureError as error:
            problems.append(record.problem("bad-figure", error.message, "figure", error.part))
            return None
    try:
        return outlined_figure([[item if len(item) == 2 else item[0] for item in ring] for ring in rings_of(record)])
    except FigureError as error:
        place = ("holes", error.part - 1) if error.part else ("outline", None)
        problems.append(record.problem("bad-figure", error.message, *place))
        return None


def _slip(card: MeasuredCard | None, question: Topic, typed: str, declared: Exact) -> Message | None:
    """The classic mistakes of pupils, which a teacher in a hurry makes too."""
    if card is None or not (value := card.values[question]):
        return None
    shape, dimensions = card.figure.shape, card.figure.dimensions
    sides = [each.value for each in dimensions if each.role is Role.SIDE]
    is_area = question is Topic.AREA
    if is_area and shape is ShapeName.PARALLELOGRAM and len(sides) == 2 and declared == sides[0] * sides[1]:
        key = "side-as-height"
    elif is_area and shape in _HALVED and declared == 2 * value:
        key = "not-halved"
    elif shape in _ROUND and declared == 2 ** POWERS[question] * value:
        key = "diameter-as-radius"
    elif not is_area and shape in _ROUND and declared == value - Exact(value.coefficient()):
        key = "arc-alone"
    else:
        return None
    return T(
        key,
        found=QUANTITIES(
            f"wrong-{question}", typed=excerpt(typed), exact=spell_result(value, card.unit, POWERS[question])
        ),
    )
