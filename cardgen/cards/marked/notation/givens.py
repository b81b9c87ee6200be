"""A card's typed marks, read before its letters are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardgen.cards.marked.notation.marking import Marker, centres_in, diagonals_in, mark_error, unreadable
from cardgen.errors import CardgenError
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.polygon.marks import Mark
from cardgen.geometry.units import Unit
from cardgen.notation import facts as f
from cardgen.notation.reading import NotationError, read, read_list
from cardgen.notation.unlettered import Placing, placing
from cardgen.notation.wording import worded


@dataclass(frozen=True)
class Given:
    """One typed mark, and what it tells of the card's letters."""

    text: str
    facts: f.Facts

    def marks(self, lettering: Lettering, inner: f.Points = ()) -> list[Mark]:
        """Raises `CardgenError` if it speaks of what this figure lacks. `inner` is as for `Marker`."""
        return Marker(self.text, lettering, inner).marks(self.facts)

    def states(self, kind: type[f.Fact]) -> bool:
        return any(isinstance(fact, kind) for fact in self.facts)

    @cached_property
    def names(self) -> list[f.Points]:
        """Of its points, segments, angles and figures."""
        return [name for fact in self.facts for name in f.names_in(fact)]

    @property
    def letters(self) -> frozenset[str]:
        return frozenset(point for name in self.names for point in name)

    @property
    def figures(self) -> list[str]:
        return ["".join(fact.vertices) for fact in self.facts if isinstance(fact, f.Polygon) and fact.vertices]

    @property
    def centres(self) -> list[str]:
        return [point for fact in self.facts for point in centres_in(fact)]

    @property
    def diagonals(self) -> list[str]:
        return ["".join(line) for fact in self.facts for line in diagonals_in(fact)]

    @property
    def units(self) -> list[Unit | None]:
        """Each length's, or None for a bare one."""
        measures = tuple(fact for fact in self.facts if not isinstance(fact, f.Symbol))
        return [value.quantity.unit for value in f.lengths_in(measures)]

    @property
    def sides(self) -> int:
        """The number that its words suppose, if they do."""
        if self.diagonals or any(isinstance(fact, f.Centre | f.AngleBisector) for fact in self.facts):
            return 4
        unnamed = (fact.sides for fact in self.facts if isinstance(fact, f.Polygon) and not fact.vertices)
        return max((*unnamed, *(each.sides for each in self.placings)), default=0)

    @property
    def vagueness(self) -> int:
        return sum(each.vagueness for each in self.placings)

    @cached_property
    def placings(self) -> list[Placing]:
        return [*filter(None, (placing(fact) for fact in self.facts if isinstance(fact, f.Parts)))]


def read_givens(texts: Sequence[str], lang: str = "fr") -> list[tuple[int, Given | CardgenError]]:
    return read_list(texts, lambda text: read_given(text, lang))


@lru_cache(maxsize=4096)
def read_given(text: str, lang: str = "fr") -> Given:
    """It refuses what no figure could take, whatever its letters."""
    try:
        given = Given(text, read(text, lang))
    except NotationError as error:
        raise unreadable(text, error.message) from None
    for point in sorted(given.letters):
        if not point.isalpha():
            raise mark_error("primed", text, name=point)
    for fact in given.facts:
        is_unplaced = isinstance(fact, f.Parts) and not placing(fact)
        if (
            is_unplaced
            or isinstance(fact, f.Ratio | f.Congruent | f.Aligned)
            or (isinstance(fact, f.Polygon) and fact.sides > 4)
        ):
            raise mark_error("cannot-show", text, fact=worded((fact,)))
    return given


def parse_marks(text: str, sides: int, lettering: Lettering = PLAIN) -> tuple[Mark, ...]:
    """The marks of one text, on a figure of so many sides. With no unit, lengths are in centimetres."""
    return (*read_given(text).marks(lettering._replace(vertices=lettering.vertices[:sides])),)
