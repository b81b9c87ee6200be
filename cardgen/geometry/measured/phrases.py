"""Measures as an exercise words them: « L = 6 cm et l = 4 cm », "6 cm by 4 cm", « côtés : 3, 4 et 5 cm »."""

import re
from collections.abc import Sequence

from cardgen.geometry.measured.measures import GivenMeasure, MeasureName, measure_named, measure_of, read_measure
from cardgen.geometry.measured.model import ShapeName
from cardgen.geometry.units import unit_in

_AND = re.compile(r" (?:et|and|sur|by) ", re.IGNORECASE)
_LIST = re.compile(r", | (?:et|and) ", re.IGNORECASE)
_BY = re.compile(r", | (?:et|and|sur|par|by) |(?<![a-z]{3})[x×*]", re.IGNORECASE)
_START = "[0-9√(]"
_NAME_FIRST = re.compile(
    rf"(?P<name>[^=:]+?) ?[=:] ?(?P<value>.*)|(?P<spaced>[^0-9√(]+?)(?: de| of)? (?P<rest>{_START}.*)"
)
_NAME_LAST = re.compile(rf"(?P<value>{_START}.*?) (?:de |in )?(?P<name>[^\W\d]{{4,}})", re.IGNORECASE)
_NUMBERED = re.compile(r" ?[1-3₁₂₃]$")
_SENTENCE = re.compile(r"[0-9].*[a-z]", re.IGNORECASE)
_WORDS_OF_NUMBERS = re.compile("sqrt|racine|pi|x", re.IGNORECASE)
_SEGMENT = re.compile(r"\[?([A-Z])([A-Z])\]? ?= ?(.+)")

_ROUND = (ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC)
_LETTERS = {
    ShapeName.SQUARE: {"a": MeasureName.SIDE, "s": MeasureName.SIDE, "d": MeasureName.DIAGONAL},
    ShapeName.RECTANGLE: {"l": MeasureName.LENGTH, "w": MeasureName.WIDTH, "d": MeasureName.DIAGONAL},
    ShapeName.RHOMBUS: {"a": MeasureName.SIDE, "d": MeasureName.DIAGONAL},
    **{shape: dict.fromkeys("dø⌀∅", MeasureName.DIAMETER) for shape in _ROUND},
}
_SIDE_COUNTS = {ShapeName.SQUARE: 1, ShapeName.RECTANGLE: 2, ShapeName.TRIANGLE: 3, ShapeName.RIGHT_TRIANGLE: 3}


def read_phrase(text: str, shape: ShapeName | None, item: int, beside: Sequence[str] = ()) -> list[GivenMeasure]:
    """All the measures in one item of a card's list. `beside` is the whole list."""
    text = " ".join(text.split())
    # « L » and « l » are the length and the width in French, but "l" is the length beside a "w".
    is_french = any(re.search(r"\bL ?[=:]", each) for each in beside)
    for parts in (_AND.split(text), [text]):
        named = [_named(part, shape, is_french) for part in parts]
        if all(named):
            measures = [measure_of(each[0], value, text, item) for each in named if each for value in each[1]]
            if all(_has_known_unit(measure, text) for measure in measures):
                return measures
    return [read_measure(text, item)]


def unnamed_sides(texts: Sequence[str], shape: ShapeName | None, all_equal: bool) -> list[tuple[int, GivenMeasure]]:
    """Lengths with no name, each with its item, if they are just as many as the sides that fix this shape."""
    segments = [match for text in texts if (match := _SEGMENT.fullmatch(text))]
    ends = {frozenset(match.group(1, 2)) for match in segments if match[1] != match[2]}
    if len(texts) == len(ends) == len(frozenset().union(*ends)) == 3:
        values = [*enumerate(match[3] for match in segments)]
    elif all(re.match(_START, text) and not _NAME_LAST.fullmatch(_without_units(text)) for text in texts):
        values = [(item, value) for item, text in enumerate(texts) for value in _sharing_unit(_BY.split(text))]
    else:
        return []
    if shape is None or len(values) not in (_SIDE_COUNTS.get(shape), 1 if all_equal else None):
        return []
    sides = [(item, measure_of(MeasureName.SIDE, value, texts[item], item)) for item, value in values]
    return sides if all(_has_known_unit(side, texts[item]) for item, side in sides) else []


def _has_known_unit(measure: GivenMeasure, text: str) -> bool:
    """The unit in a column's heading does not reach a bare number in a sentence, so that one must have its own."""
    return bool(measure.quantity.unit) or not _SENTENCE.search(_WORDS_OF_NUMBERS.sub("", text))


def _named(text: str, shape: ShapeName | None, is_french: bool) -> tuple[MeasureName, list[str]] | None:
    if (match := _NAME_LAST.fullmatch(text)) and (name := measure_named(match["name"])):
        return name, [match["value"]]
    if not (match := _NAME_FIRST.fullmatch(text)):
        return None
    word, value = _NUMBERED.sub("", match["name"] or match["spaced"]), match["value"] or match["rest"] or ""
    if shape is ShapeName.RECTANGLE and word in ("l", "ℓ") and is_french:
        return MeasureName.WIDTH, [value]
    name = (_LETTERS.get(shape, {}).get(word.lower()) if shape else None) or measure_named(word)
    # « côté = 3, 5 » may be a decimal with a stray space.
    is_list = word.lower().endswith("s") or re.search("[a-z], | et | and ", value)
    return (name, _sharing_unit(_LIST.split(value)) if is_list else [value]) if name else None


def _without_units(text: str) -> str:
    return " ".join(word for word in text.split() if not unit_in(word) or word[0].isdigit())


def _sharing_unit(values: Sequence[str]) -> list[str]:
    """In « 3, 4 et 5 cm », the unit is that of all three."""
    unit = unit_in(values[-1])
    return [f"{value} {unit}" if unit and not unit_in(value.strip()) else value for value in values]
