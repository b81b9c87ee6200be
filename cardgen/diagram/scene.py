"""What there is to draw of a figure, before it has a size. Points are complex numbers."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from cardgen.geometry.sides import Border, Role, Side, points_of
from cardgen.geometry.units import Unit
from cardgen.paper.lines import convex_hull
from cardgen.paper.obstacles import Segment

Corner = tuple[complex, ...]
"""Its vertex, then a point on each arm."""


class Form(Enum):
    """In the order of placing: those with the least freedom come first."""

    SQUARE = auto()
    ARCS = auto()
    ANGLE = auto()
    TICKS = auto()
    CHEVRONS = auto()
    WORDS = auto()


class Sign(NamedTuple):
    """It is `on` some segments or corners. Each gets so many `strokes`. An angle's `text` is its value.

    If it has `words`, they are written under the figure when it finds no room. Otherwise it is drawn come what may.
    """

    form: Form
    on: tuple[tuple[complex, ...], ...]
    words: str = ""
    strokes: int = 1
    text: str = ""


class Callout(NamedTuple):
    """A length to print: its `text`, or its `number` where a note gives the unit. `words` are as for a sign.

    The outside of the figure is to the right of a side's. Unless it is `needed`, a pupil can find it.
    It `is_outermost` if it runs along the box that holds the figure before it is turned.
    """

    role: Role
    start: complex
    end: complex
    text: str
    number: str = ""
    needed: bool = True
    is_outermost: bool = False
    words: str = ""


class Letter(NamedTuple):
    """One that is not `shown` appears if words under the figure need it."""

    at: complex
    text: str
    shown: bool = True


class Scene(NamedTuple):
    """`borders` bound its region, `lines` are its other solid lines, `guides` are dashed, and `cut` parts its area.

    `unit` is that of all its lengths, if a note may give it in their place. It `may_stretch` out of scale.
    `grid` is one side of a square of the paper that it lies on. A `hand` is any text, to seed freehand strokes.
    At a `sign_size` of 1, a tick is 2.8 mm long beside values of 10 points.
    A figure of many lines has no region. It may have `circles`, `dots` on the points that no two lines show, a
    `shaded` part, and `notes` in small type. In `large_print`, they are as large as its values, which are all level.
    """

    lang: str
    borders: tuple[Border, ...]
    lines: tuple[Segment, ...] = ()
    guides: tuple[Segment, ...] = ()
    cut: tuple[Border, ...] = ()
    signs: tuple[Sign, ...] = ()
    callouts: tuple[Callout, ...] = ()
    letters: tuple[Letter, ...] = ()
    unit: Unit | None = None
    may_stretch: bool = False
    grid: Segment | None = None
    hand: str | None = None
    sign_size: float = 1.1
    circles: tuple[Border, ...] = ()
    dots: tuple[complex, ...] = ()
    shaded: Border = ()
    notes: tuple[str, ...] = ()
    large_print: bool = False

    @property
    def outline(self) -> list[complex]:
        """That of its region, or else of the convex hull of all that it draws."""
        if self.borders:
            return [*points_of(self.borders[:1])]
        return convex_hull([*chain(*self.lines, *self.guides), *points_of(self.circles), *self.dots])

    @property
    def sides(self) -> list[Side]:
        return [side for border in self.borders for side in border]

    def signed(self, form: Form) -> list[tuple[complex, ...]]:
        return [subject for sign in self.signs if sign.form is form for subject in sign.on]

    def landmarks(self) -> set[complex]:
        """The points that a reader must tell apart: corners, centres, and the ends of lines and of what is measured."""
        points = {point for each in self.sides for point in (each.start, each.centre)[: 1 + bool(each.sweep)]}
        points |= {letter.at for letter in self.letters}
        return points.union(*self.lines, *((each.start, each.end) for each in self.callouts if each.needed))

    def moved(self, move: Callable[[complex], complex]) -> "Scene":
        def borders(given: Iterable[Border]) -> tuple[Border, ...]:
            return tuple(tuple(Side(move(start), move(end), sweep) for start, end, sweep in each) for each in given)

        def lines(given: Iterable[Segment]) -> tuple[Segment, ...]:
            return tuple((move(start), move(end)) for start, end in given)

        return self._replace(
            borders=borders(self.borders),
            lines=lines(self.lines),
            guides=lines(self.guides),
            cut=borders(self.cut),
            circles=borders(self.circles),
            dots=tuple(map(move, self.dots)),
            shaded=borders([self.shaded])[0],
            signs=tuple(sign._replace(on=tuple(tuple(map(move, each)) for each in sign.on)) for sign in self.signs),
            callouts=tuple(each._replace(start=move(each.start), end=move(each.end)) for each in self.callouts),
            letters=tuple(each._replace(at=move(each.at)) for each in self.letters),
            grid=self.grid and lines([self.grid])[0],
        )
