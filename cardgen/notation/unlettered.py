"""Where on a figure to put what names no point: « quatre côtés de même longueur », "angles of 40° and 70°"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.geometry.natures import Nature
from cardgen.notation.facts import (
    AngleSize,
    Bisects,
    Centre,
    EqualAngles,
    EqualLengths,
    Fact,
    Facts,
    Length,
    Midpoint,
    Parallel,
    Parts,
    Perpendicular,
    Points,
    Segment,
)
from cardgen.notation.values import RIGHT_ANGLE, STRAIGHT_ANGLE, Value

PLAIN, PAIRS, ALONE = 0, 1, 2
"""Two `PAIRS` properties give one nature wherever they are put. One that stands `ALONE` might not, beside another."""

_EQUILATERAL = (Nature.EQUILATERAL_TRIANGLE, Nature.RHOMBUS, Nature.SQUARE)


class Placing(NamedTuple):
    """`readings` gives the facts on some vertices, once for each thing that the words may mean.

    Words such as « un angle droit » leave open which corner or side they speak of, and are put on the first:
    `vagueness` tells how much that supposes. `sides` is the number that the words suppose, if they do.
    """

    readings: Callable[[Points], list[Facts]]
    vagueness: int = PLAIN
    sides: int = 0


def _sides(vertices: Points) -> list[Segment]:
    return [*zip(vertices, (*vertices[1:], vertices[0]), strict=True)]


def _fact(written: str, vertices: Points) -> Facts:
    """A sign, then its subjects by the ranks of their vertices, or `*` for all. `^` is for equal angles."""
    sign, *ranks = written.split()
    if ranks == ["*"]:
        group = (*(_sides(vertices) if sign == "=" else zip(vertices)),)
    else:
        group = tuple(tuple(vertices[(int(rank) - 1) % len(vertices)] for rank in each) for each in ranks)
    match sign:
        case "90":
            return tuple(AngleSize((angle,), RIGHT_ANGLE) for angle in group)
        case "180":
            return (AngleSize(group, STRAIGHT_ANGLE),)
    return (EqualLengths(group) if sign == "=" else EqualAngles(group) if sign == "^" else Parallel(group),)


def _written(text: str, vagueness: int = PLAIN, sides: int = 0) -> Placing:
    def on(vertices: Points) -> list[Facts]:
        readings = (reading.split(";") for reading in text.split("|"))
        return [tuple(fact for each in reading for fact in _fact(each, vertices)) for reading in readings]

    return Placing(on, vagueness, sides)


_PARALLELS, _EQUALS, _KITE = "// 12 34; // 23 41", "= 12 34; = 23 41", "= 12 41; = 23 34"

# By how many they are, their noun, and their qualities in alphabetical order. "all" is no number and a plural.
_PROPERTIES = {
    "all side equal": _written("= *"),
    "all angle equal": _written("^ *"),
    "1 angle right": _written("90 1", PAIRS),
    "3 side equal": _written("= 12 23 34", PAIRS),
    "3 angle equal": _written("^ 1 2 3", PAIRS),
    "2 side perpendicular": _written("90 1", PAIRS, 3),
    "2 side equal": _written("= 12 13", PAIRS, 3),
    "2 angle equal": _written("^ 2 3", PAIRS, 3),
    "4 side equal": _written("= *", sides=4),
    "4 angle equal": _written("^ *", sides=4),
    "4 angle right": _written("90 *", sides=4),
    "every angle right": _written("90 *", sides=4),
    "3 angle right": _written("90 1 2 3", PAIRS, 4),
    "all side opposite parallel": _written(_PARALLELS, sides=4),
    "all side pairwise parallel": _written(_PARALLELS, sides=4),
    "all side equal opposite": _written(_EQUALS, sides=4),
    "all side equal opposite parallel": _written(f"{_PARALLELS}; {_EQUALS}", sides=4),
    "all side equal pairwise parallel": _written(f"{_PARALLELS}; {_EQUALS}", sides=4),
    "all side equal pairwise": _written(f"{_EQUALS} | {_KITE}", sides=4),
    "all side adjacent equal pairwise": _written(_KITE, ALONE, 4),
    "all angle equal opposite": _written("^ 1 3; ^ 2 4", sides=4),
    "all angle equal pairwise": _written("^ 1 3; ^ 2 4 | ^ 1 2; ^ 3 4", sides=4),
    "all angle adjacent supplementary": _written("180 1 2; 180 2 3; 180 3 4; 180 4 1", sides=4),
    "2 side adjacent equal": _written("= 12 41", PAIRS, 4),
    "2 side adjacent perpendicular": _written("90 1", PAIRS, 4),
    "2 side parallel": _written("// 12 34", ALONE, 4),
    "2 side opposite parallel": _written("// 12 34", ALONE, 4),
    "2 side equal opposite": _written("= 12 34", ALONE, 4),
    "2 side equal parallel": _written("// 12 34; = 12 34", PAIRS, 4),
    "2 side equal opposite parallel": _written("// 12 34; = 12 34", PAIRS, 4),
    "2 angle adjacent equal": _written("^ 1 2", ALONE, 4),
    "2 angle adjacent right": _written("90 1 2", ALONE, 4),
    "2 angle equal opposite": _written("^ 1 3", ALONE, 4),
}


def go_together(placings: Sequence[Placing]) -> bool:
    """Whether, each on the first corner or side, they prove no more than they would anywhere else."""
    # On their first sides, these two would make all four equal.
    overlap = all(_PROPERTIES[key] in placings for key in ("3 side equal", "2 side adjacent equal"))
    return sum(each.vagueness for each in placings) <= 2 * PAIRS and not overlap


def placing(parts: Parts) -> Placing | None:
    if parts.values:
        return _measures(parts)
    if parts.noun == "diagonal":
        return _diagonals(parts)
    qualities = parts.qualities - {"pairwise"} if "opposite" in parts.qualities else parts.qualities
    is_all = parts.count == 4 and not qualities.isdisjoint(("opposite", "pairwise"))
    count = "all" if is_all or (parts.plural and not parts.count) else parts.count or 1
    key = " ".join((parts.noun, *sorted(qualities)))
    found = _PROPERTIES.get(f"{count} {key}")
    if found is None and count == "all" and parts.every:
        return _PROPERTIES.get(f"every {key}")
    if found and count == 3 and parts.every and not found.sides:
        # « Les trois côtés » are a triangle's.
        return found._replace(vagueness=PLAIN, sides=3)
    return found


def _diagonals(parts: Parts) -> Placing | None:
    if not parts.plural or not parts.qualities <= {"equal", "perpendicular", "bisect"}:
        return None

    def on(vertices: Points) -> list[Facts]:
        first, second = pair = vertices[::2], vertices[1::2]
        halves = [Midpoint(parts.centre, each) for each in pair]
        known: dict[str, Sequence[Fact]] = {
            "perpendicular": [Perpendicular(pair)],
            "equal": [EqualLengths(pair)],
            "bisect": halves if parts.centre else [Bisects(second, first), Bisects(first, second)],
        }
        facts = (fact for quality, each in known.items() if quality in parts.qualities for fact in each)
        return [(*facts, *[Centre(parts.centre)] * bool(parts.centre))]

    return Placing(on, sides=4)


def _measures(parts: Parts) -> Placing | None:
    values, nature = parts.values, parts.of and parts.of.nature
    if parts.qualities:
        return None
    is_one, is_parallelogram = len(values) == 1, bool(nature and nature.implies(Nature.PARALLELOGRAM))
    is_rectangle = bool(nature and nature.implies(Nature.RECTANGLE))
    match parts.noun:
        case "side" | "angle" if is_one and (parts.count == 4 or (parts.every and parts.count != 2)):
            return _each(parts.noun, values[0], parts.count)
        case "side" | "" if is_one and not parts.count and nature in _EQUILATERAL:
            return _each("side", values[0], 0)
        case "side" | "" if len(values) == 2 and is_parallelogram and (parts.noun or is_rectangle):
            return _at(("12", "23"), values, ALONE, 4)
        case "side" | "angle" if len(each := values * (parts.count if is_one else 1)) in (1, 2, 3):
            # Several are a triangle's: in a quadrilateral, their order would matter.
            return _at(("12", "23", "31") if parts.noun == "side" else "123", each, ALONE, 3 * (len(each) > 1))
        case "length" | "width" if is_one and is_rectangle:
            return _at(("12" if parts.noun == "length" else "23",), values, PAIRS, 4)
        case "diagonal" if is_one and (parts.every or is_rectangle):
            return _at(("13", "24"), values * (1 + parts.plural), PLAIN, 4)
        case "diagonal" if len(values) == 1 + parts.plural:
            return _at(("13", "24"), values, ALONE, 4)
        case "base" | "hypotenuse" if is_one and parts.of and parts.of.sides == 3 and len(parts.of.at) == 1:
            owner = Nature.ISOSCELES_TRIANGLE if parts.noun == "base" else Nature.RIGHT_TRIANGLE
            (apex,) = parts.of.at
            facing = Placing(lambda vertices: [(Length(tuple(v for v in vertices if v != apex), values[0]),)], sides=3)
            return facing if nature and nature.implies(owner) else None
    return None


def _each(noun: str, value: Value, sides: int) -> Placing:
    def on(vertices: Points) -> list[Facts]:
        if noun == "side":
            return [tuple(Length(side, value) for side in _sides(vertices))]
        return [tuple(AngleSize(((vertex,),), value) for vertex in vertices)]

    return Placing(on, sides=sides)


def _at(places: Sequence[str], values: Sequence[Value], vagueness: int, sides: int) -> Placing:
    def on(vertices: Points) -> list[Facts]:
        names = (tuple(vertices[int(rank) - 1] for rank in place) for place in places)
        pairs = zip(names, values, strict=False)
        return [tuple(Length(name, value) if name[1:] else AngleSize((name,), value) for name, value in pairs)]

    return Placing(on, vagueness, sides)
