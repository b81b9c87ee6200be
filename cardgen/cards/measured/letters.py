"""The measure that a letter stands for, by the card's shape and its other measures: `L = 6`, `h = 4`."""

from cardgen.geometry.units import AREA
from cardgen.measuring.model import ROUND, ShapeName
from cardgen.notation.facts import Facts, Parts, Symbol

_LETTERS = {"b": "base", "h": "height", "r": "radius", "c": "side", "p": "perimeter"}
_OWN_LETTERS: dict[ShapeName | None, dict[str, str]] = {
    ShapeName.SQUARE: {"a": "side", "s": "side", "d": "diagonal", "l": "length"},
    ShapeName.RECTANGLE: {"l": "length", "w": "width", "d": "diagonal"},
    ShapeName.TRIANGLE: {"a": "side"},
    ShapeName.TRAPEZOID: {"a": "base"},
    ShapeName.RHOMBUS: {"a": "side", "d": "diagonal"},
    **{shape: {"d": "diameter"} for shape in ROUND},
}
_AREAS = ("A", "S")


def readings(symbol: Symbol, shape: ShapeName | None, card: Facts) -> list[Parts]:
    """None if the letter is no length of this shape, and two if it may be either."""
    letter, values = symbol.letter, symbol.values
    noun = (_LETTERS | _OWN_LETTERS.get(shape, {})).get(letter.lower())
    if letter in _AREAS and all(value.quantity.unit and value.quantity.power == AREA for value in values):
        return [Parts("area", values=values)]
    if noun is None or letter in _AREAS:
        return []
    others = [each.letter for each in card if isinstance(each, Symbol)]
    others.remove(letter)
    others += [each.noun for each in card if isinstance(each, Parts)]
    match shape, letter:
        # « L » and « l » are the length and the width in French, but "l" is the length beside a "w" or a "b".
        case (ShapeName.RECTANGLE, "l") if {"L", "length"} & set(others):
            noun = "width"
        case (ShapeName.RECTANGLE, "b") if {"L", "l", "length"} & set(others):
            noun = "width"
        case (ShapeName.RIGHT_TRIANGLE, "c" | "C") if not values[1:] and not {"c", "C", "hypotenuse"} & set(others):
            return [Parts(noun, values=values), Parts("hypotenuse", values=values)]
        case (ShapeName.TRAPEZOID, "B") if not values[1:] and not {"a", "b", "B", "base"} & set(others):
            return [Parts(noun, qualities=frozenset({"longer"}), values=values)]
    return [Parts(noun, values=values)]
