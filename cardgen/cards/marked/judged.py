"""What cardgen found of one marked polygon."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from cardgen.cards.marked.implied import Implied
from cardgen.cards.marked.notation.renamed import Names
from cardgen.cards.marked.properties import is_by_letters
from cardgen.cards.marked.wording import measure_as_typed
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.natures import STANDARD_NATURES, Nature
from cardgen.geometry.polygon.exact_figure import ExactPoints
from cardgen.geometry.polygon.examples import Corners
from cardgen.geometry.polygon.marks import Mark
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message, Text

SCALENE = Catalog(__file__, "scalene")("name")
# Capitals that stand for points, unlike those of "C'est" and "A square".
_NAMES_A_POINT = re.compile(r"\b(?!A [a-z])[A-DOÂĈ]{1,4}\b(?![’'])|(?<=[a-zà] )A\b")


@dataclass(frozen=True)
class MarkedPolygon:
    """`declared` is the nature in the file and `nature` the one that the marks prove, if they prove one.

    Where the file gives none, the card is `computed`, and `declared` is the most that is known of it.
    Marks, points and `vertices` (those at which the nature holds) are in ABCD and O: `lettering` gives the card's own
    letters, which it prints if it is `lettered`. Some right angles among its marks are only `implied`.

    `points` is the true figure, y upwards, and `sketch` the untrue one that a `freehand` card shows instead.
    `exact` are the points as the card gives them, if it does.
    `on_grid`, the points are the evidence, and `read_on_grid` is what a pupil has to see in them.
    `shows` is the user's `property`, or else the evidence in words.
    Where the marks prove too little, `counterexample` obeys them and `missing` are the marks to add.
    `natures` are those that count in its deck, and `names` the deck's own words for some.
    A triangle with nothing special `may_be_called_scalene` if its measures prove it and its deck does not mind.
    A card is `among_pythagoras` if its deck is for a class that knows that theorem.
    """

    id: str
    index: int
    declared: Nature
    nature: Nature | None = None
    marks: tuple[Mark, ...] = ()
    implied: tuple[Implied, ...] = ()
    points: Corners | None = None
    exact: ExactPoints | None = None
    shows: Text = ""
    reason: Message | None = None
    proof: Sequence[Step] = ()
    counterexample: Corners | None = None
    missing: tuple[Mark, ...] = ()
    computed: bool = False
    vertices: str = ""
    lettering: Lettering = PLAIN
    lettered: bool = False
    on_grid: bool = False
    read_on_grid: tuple[Mark, ...] = ()
    freehand: bool = False
    sketch: Corners | None = None
    natures: frozenset[Nature] = STANDARD_NATURES
    names: Names = field(default_factory=dict)
    may_be_called_scalene: bool = False
    among_pythagoras: bool = False

    @property
    def sides(self) -> int:
        return self.declared.sides

    @property
    def evidence(self) -> tuple[Mark, ...]:
        """What the proof starts from."""
        return self.read_on_grid if self.on_grid else self.marks

    @property
    def first_steps(self) -> list[Step]:
        """Those that lead from what it gives to its marks."""
        return [each.step(self.lettering) for each in self.implied if each.mark in self.evidence]

    @property
    def texts(self) -> Sequence[str]:
        return (self.shows,) if isinstance(self.shows, str) and self.shows else ()

    @property
    def names_points(self) -> bool:
        """Whether its line in a key needs the letters."""
        return self.lettered or self.shows_by_letters or any(map(_NAMES_A_POINT.search, self.texts))

    @property
    def shows_by_letters(self) -> bool:
        return is_by_letters(self.shows)

    @property
    def is_also_scalene(self) -> bool:
        """Whether it is scalene, but shares its answer card with triangles that need not be."""
        return self.may_be_called_scalene and Nature.SCALENE_TRIANGLE not in self.names

    def name_of(self, nature: Nature) -> Message:
        return self.names.get(nature, nature.label)

    def measure(self, mark: Mark) -> Text:
        return measure_as_typed(mark, self.lettering)

    def spelt(self, marks: Iterable[Mark]) -> list[str]:
        """In the card's letters. Lengths are bare, in the card's unit."""
        return [replace(mark, unit=None).spelt(self.lettering) for mark in marks]

    def placed(self, points: Corners | None) -> dict[str, list[float]] | None:
        """As JSON gives them, in the card's letters."""
        return None if points is None else {name: [*point] for name, point in self.lettering.points(points).items()}
