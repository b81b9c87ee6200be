"""A figure named and described in one phrase: « le triangle RST isocèle de base [ST] », "parallelogram EFGH"."""

import re
from typing import NamedTuple

from cardgen.geometry.natures import Nature

_NATURES = {
    frozenset(words.split()): nature
    for nature, wordings in {
        Nature.SCALENE_TRIANGLE: ("triangle",),
        Nature.ISOSCELES_TRIANGLE: ("triangle isosceles",),
        Nature.EQUILATERAL_TRIANGLE: ("triangle equilateral",),
        Nature.RIGHT_TRIANGLE: ("triangle right",),
        Nature.RIGHT_ISOSCELES_TRIANGLE: ("triangle right isosceles",),
        Nature.QUADRILATERAL: ("quadrilateral",),
        Nature.TRAPEZOID: ("trapezoid",),
        Nature.RIGHT_TRAPEZOID: ("trapezoid right",),
        Nature.ISOSCELES_TRAPEZOID: ("trapezoid isosceles",),
        Nature.PARALLELOGRAM: ("parallelogram",),
        Nature.KITE: ("kite",),
        Nature.RHOMBUS: ("rhombus",),
        Nature.RECTANGLE: ("rectangle",),
        Nature.SQUARE: ("square",),
    }.items()
    for words in wordings
}
_OF_TRIANGLES = {"right", "isosceles", "equilateral"}

NATURE_WORD = "|".join(sorted({word for words in _NATURES for word in words} | {"any"}))
_PART = re.compile(
    rf"(?:(?P<word>{NATURE_WORD})|(?P<figure>[A-Z]{{3,4}})|and|in"
    r"|(?:at|apex) (?P<vertices>[A-Z](?: and (?:at )?[A-Z])?)"
    r"|base (?P<bases>[A-Z]{2} and [A-Z]{2})|(?P<side>base|hypotenuse) (?P<facing>[A-Z]{2})"
    r"|centre (?P<centre>[A-Z]))(?: |$)"
)


class Description(NamedTuple):
    """Each part is empty if it is not said. `facing` is the side that faces the named vertex, as a base does."""

    nature: Nature | None = None
    figure: str = ""
    vertices: str = ""
    facing: str = ""
    bases: tuple[str, ...] = ()
    centre: str = ""


def read_description(shorthand: str) -> Description | None:
    words: set[str] = set()
    parts: dict[str, str] = {}
    position = 0
    while position < len(shorthand):
        match = _PART.match(shorthand, position)
        if match is None:
            return None
        position = match.end()
        for name, text in match.groupdict().items():
            if text and name == "word":
                words.add(text)
            elif text and parts.setdefault(name, text) != text:
                return None
    figure = parts.get("figure", "")
    nature = _nature(words - {"any"}, parts)
    is_whole = nature is not None or not (words - {"any"} or parts.keys() - {"figure", "centre"})
    if not is_whole or not (nature or parts) or not _is_coherent(nature, parts):
        return None
    if nature is None and figure:
        nature = Nature.SCALENE_TRIANGLE if len(figure) == 3 else Nature.QUADRILATERAL
    vertices = "".join(re.findall("[A-Z]", parts.get("vertices", "")))
    bases = tuple(re.findall("[A-Z]{2}", parts.get("bases", "")))
    return Description(nature, figure, vertices, parts.get("facing", ""), bases, parts.get("centre", ""))


def _nature(words: set[str], parts: dict[str, str]) -> Nature | None:
    """In French, « rectangle » is also the adjective "right"."""
    is_triangle = len(parts.get("figure", "")) == 3 or "vertices" in parts or "facing" in parts
    if "rectangle" in words and (is_triangle or words & {"triangle", "trapezoid", "isosceles"}):
        words = words - {"rectangle"} | {"right"}
    if parts.get("side") == "hypotenuse":
        words = words | {"right"}
    if words and words <= _OF_TRIANGLES:
        words = words | {"triangle"}
    return _NATURES.get(frozenset(words - {"quadrilateral"} or words))


def _is_coherent(nature: Nature | None, parts: dict[str, str]) -> bool:
    if nature is None:
        return True
    with_side = Nature.RIGHT_TRIANGLE if parts.get("side") == "hypotenuse" else Nature.ISOSCELES_TRIANGLE
    return (
        len(parts.get("figure", "")) in (0, nature.sides)
        and (
            "facing" not in parts
            or ("vertices" not in parts and nature in (with_side, Nature.RIGHT_ISOSCELES_TRIANGLE))
        )
        and ("bases" not in parts or nature.implies(Nature.TRAPEZOID))
        and ("centre" not in parts or nature.sides == 4)
    )
