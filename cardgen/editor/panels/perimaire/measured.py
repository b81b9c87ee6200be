"""The form of a card that is given by its shape and its measures."""

import re
from contextlib import suppress

from cardgen.cards.card import Card
from cardgen.cards.measured.card import MeasuredCard
from cardgen.cards.measured.measures import plain_name
from cardgen.decks.model import Record
from cardgen.editor.panels.panel import Json
from cardgen.geometry.sides import points_of
from cardgen.measuring.measures import MeasureError, MeasureName
from cardgen.measuring.model import MeasuredFigure, ShapeName
from cardgen.measuring.shapes import MEASURES, WORDS, read_shape

_TWICE = {
    ShapeName.RIGHT_TRIANGLE: (MeasureName.SIDE,),
    ShapeName.TRIANGLE: (MeasureName.SIDE,),
    ShapeName.RING: (MeasureName.RADIUS,),
    ShapeName.RHOMBUS: (MeasureName.DIAGONAL,),
    ShapeName.TRAPEZOID: (MeasureName.BASE, MeasureName.SIDE),
}
_NAME = re.compile(r"([^=:0-9≈~√(]*)[=:]?")
_SILHOUETTE = 100


def shapes() -> list[Json]:
    """Each shape with its empty form. A `word` is how the deck file will spell it."""
    return [
        {"value": shape.value, "word": WORDS(shape), "slots": [_slot(name) for name in _asked(shape)]}
        for shape in ShapeName
    ]


def card_view(record: Record, card: Card | None) -> Json:
    view: Json = {"silhouette": _silhouette(card.figure)} if isinstance(card, MeasuredCard) else {}
    if "shape" not in record.values and "measures" not in record.values:
        return view
    shape = None
    with suppress(MeasureError):
        shape = read_shape(record.text("shape"))
    return view | {"shape": shape and shape.value, "slots": _filled(shape, record.texts("measures"))}


def _asked(shape: ShapeName) -> list[MeasureName]:
    return [name for name in MEASURES[shape] for _ in range(1 + (name in _TWICE.get(shape, ())))]


def _slot(name: MeasureName | None, text: str = "") -> Json:
    return {"name": name and name.value, "word": name and WORDS(name), "text": text}


def _filled(shape: ShapeName | None, measures: list[str]) -> list[Json]:
    """A measure that has no place in the form gets one at its end, so that nothing typed in a file is hidden."""
    slots = [_slot(name) for name in (_asked(shape) if shape else ())]
    for measure in measures:
        name, text = _split(measure)
        if free := next((slot for slot in slots if slot["name"] == name and not slot["text"]), None):
            free["text"] = text
        else:
            slots.append(_slot(name, text))
    return slots


def _split(measure: str) -> tuple[MeasureName | None, str]:
    """Its name, if it has one, and the rest, which need not be a length."""
    if (head := _NAME.match(measure)) and (name := plain_name(head[1])):
        return name, measure[head.end() :].strip()
    return None, measure


def _silhouette(figure: MeasuredFigure) -> Json:
    """As a grid card's thumbnail is given: rings, on a square grid."""
    rings = [[(point.real, point.imag) for point in points_of([border])] for border in figure.borders]
    xs, ys = zip(*rings[0], strict=True)
    scale = _SILHOUETTE / max(max(xs) - min(xs), max(ys) - min(ys))
    left, bottom = ((min(each) + max(each) - _SILHOUETTE / scale) / 2 for each in (xs, ys))
    placed = [[(round(scale * (x - left)), round(scale * (y - bottom))) for x, y in ring] for ring in rings]
    return {"grid": (_SILHOUETTE, _SILHOUETTE), "rings": placed}
