"""Measures that no figure can have together, for a reason that a pupil knows."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations

from cardgen.geometry.exact import Exact
from cardgen.geometry.marks import SIDES
from cardgen.geometry.proofs.facts import TRIANGLES, measure, quantity
from cardgen.geometry.proofs.school.moves import Move


def clashes(sides: int, values: Mapping[str, Exact], new: str) -> Iterator[Move]:
    """Those in which the `new` quantity takes part."""
    for theorem, names, triangles in _suspects(sides):
        if new in names and all(name in values for name in names) and _is_broken(theorem, [values[n] for n in names]):
            yield Move(theorem, tuple(measure(name, values[name]) for name in names), triangles, toll=0)


def _is_broken(theorem: str, values: list[Exact]) -> bool:
    first, *others = values
    match theorem:
        case "longest-is-hypotenuse":
            return first == 90 and others[0] <= others[1]
        case "longest-faces-obtuse":
            return first > 90 and others[0] <= others[1]
        case "triangle-angle-sum":
            return sum(others, first) >= 180
        case "reflex-angle":
            return first >= 180
        case "part-of-an-angle" | "part-of-a-diagonal":
            return first <= others[0]
    return first >= sum(others)


@cache
def _suspects(sides: int) -> list[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    found: list[tuple[str, tuple[str, ...], tuple[str, ...]]] = []

    def add(theorem: str, *names: str, triangle: str = "") -> None:
        found.append((theorem, tuple(quantity(name, sides) for name in names), (triangle,) if triangle else ()))

    for triangle in TRIANGLES[sides]:
        for y, z in combinations(triangle, 2):
            x = triangle.replace(y, "").replace(z, "")
            add("triangle-inequality", y + z, x + y, x + z, triangle=triangle)
            add("triangle-angle-sum", f"angle {x}{y}{z}", f"angle {x}{z}{y}", triangle=triangle)
            for theorem in ("longest-is-hypotenuse", "longest-faces-obtuse"):
                for leg in (x + y, x + z):
                    add(theorem, f"angle {y}{x}{z}", y + z, leg, triangle=triangle)
    for side in SIDES[4] if sides == 4 else ():
        vertex, following = side[0], side[1]
        add("quadrilateral-inequality", side, *(other for other in SIDES[4] if other != side))
        add("reflex-angle", f"angle {vertex}")
        add("part-of-a-diagonal", "AC" if vertex in "AC" else "BD", f"O{vertex}")
        add("part-of-an-angle", f"angle {vertex}", f"angle O{vertex}{following}")
        add("part-of-an-angle", f"angle {following}", f"angle O{following}{vertex}")
    return found
