"""A letter or a value as it lies on the paper."""

from typing import NamedTuple

from cardgen.paper.fonts import CAP_HEIGHT, PT
from cardgen.paper.obstacles import Footprint, Obstacles
from cardgen.paper.pen import Box, Size
from cardgen.paper.roots import BAR_HEIGHT, RADICAL

TYPE_SIZE = 10
HALF_HEIGHT = TYPE_SIZE * PT * CAP_HEIGHT / 2
_UPRIGHT_BELOW = 4.6
# On a photocopy, a comma that all but touches its line is lost: 4,2 reads as 42.
_UNDER_A_COMMA = 0.55
_TALL = frozenset(",/()JQ")


class Label(NamedTuple):
    """A text about its `centre`, which reads in the direction `heading`."""

    text: str
    centre: complex
    heading: complex
    width: float
    is_given: bool = True
    may_turn: bool = True

    @property
    def half_height(self) -> float:
        """From its middle to its top, where a root has its bar."""
        return HALF_HEIGHT + (BAR_HEIGHT - CAP_HEIGHT) * TYPE_SIZE * PT * (RADICAL in self.text)

    @property
    def size(self) -> Size:
        return Size(self.width, 2 * self.half_height * (1 if _TALL.isdisjoint(self.text) else 1.3))

    @property
    def serifs(self) -> list[list[complex]]:
        """For a lone I or J, which without them is one more tick."""
        heights = {"I": (-1, 0.78), "J": (0.78,)}.get(self.text, ())
        bar = [complex(x, y) * HALF_HEIGHT for x, y in ((-0.52, 0), (0.52, 0), (0.52, 0.22), (-0.52, 0.22))]
        return [[self.centre + point + 1j * height * HALF_HEIGHT for point in bar] for height in heights]

    @property
    def corners(self) -> list[complex]:
        x, y = self.width / 2, self.half_height
        return [self.centre + self.heading * complex(u, v) for u, v in ((-x, -y), (x, -y), (x, y), (-x, y))]

    @property
    def outline(self) -> list[complex]:
        corners = self.corners
        return [*corners, corners[0]]

    def is_clear_of(self, obstacles: Obstacles, clearance: float) -> bool:
        if self.heading == 1:
            x, y = self.centre.real - self.width / 2, self.centre.imag - self.half_height
            return obstacles.is_free(Footprint(Box(x, y, self.width, 2 * self.half_height)), clearance)
        # Turned, it is taken for a thick line, which is far quicker to test than four thin ones.
        reach = (self.width / 2 - 0.45) * self.heading
        spine = Footprint.of_lines((self.centre - reach, self.centre + reach))
        return obstacles.is_free(spine, self.half_height + clearance)


def readable(heading: complex) -> complex:
    """The same line, read from the bottom of the page or from its right."""
    return heading if heading.real > 0.02 or (heading.real > -0.02 and heading.imag > 0) else -heading


def set_off(label: Label, foot: complex, normal: complex, gap: float) -> tuple[Label, float]:
    """The label on one side of a line, and how far its middle is from it. A short number is never turned."""
    is_level = label.width < _UPRIGHT_BELOW or not label.may_turn
    heading = 1 if is_level else readable(1j * normal)
    gap += _UNDER_A_COMMA * ("," in label.text) * max(0, (normal / heading).imag)
    if is_level:
        distance = gap + abs(normal.real) * label.width / 2 + abs(normal.imag) * label.half_height
        return label._replace(centre=foot + distance * normal), distance
    distance = gap + label.half_height
    return label._replace(centre=foot + distance * normal, heading=heading), distance
