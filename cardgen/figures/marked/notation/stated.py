"""What a typed mark states, while the figure's letters may still be unknown.

So its marks have blanks: `{1}` to `{4}` for the vertices in order, `{0}` for the diagonals' crossing, `{figure}`,
`{sides}`, `{before A}`, `{after A}` and `{facing BC}`.
"""

import re
from typing import NamedTuple


class Stated(NamedTuple):
    """`figures` and `centres` are the names given to those; `diagonals` are segments that can only be diagonals.

    `sides` is the number that the words suppose, if they do. Words such as « un angle droit » leave open which
    corner or side they speak of, and are put on the first: `vagueness` tells how much that supposes.
    """

    marks: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()
    centres: tuple[str, ...] = ()
    diagonals: tuple[str, ...] = ()
    sides: int = 0
    vagueness: int = 0
    on_grid: bool = False

    def __or__(self, other: "Stated") -> "Stated":
        return Stated(
            self.marks + other.marks,
            self.figures + other.figures,
            self.centres + other.centres,
            self.diagonals + other.diagonals,
            max(self.sides, other.sides),
            self.vagueness + other.vagueness,
            self.on_grid or other.on_grid,
        )


def fill(mark: str, vertices: str, centre: str) -> str:
    def blank(match: re.Match[str]) -> str:
        name, _, points = match[1].partition(" ")
        if name.isdigit():
            return vertices[(int(name) - 1) % len(vertices)] if int(name) else centre
        if name == "sides":
            return " = ".join(map("".join, zip(vertices, vertices[1:] + vertices[0], strict=True)))
        if name in ("before", "after"):
            return vertices[(vertices.find(points) + (1 if name == "after" else -1)) % len(vertices)]
        return "".join(vertex for vertex in vertices if vertex not in points)

    return re.sub(r"\{([^{}]*)\}", blank, mark)
