"""Which polygon, angle or new point a card's words mean."""

from collections.abc import Sequence
from itertools import combinations
from string import ascii_uppercase

from cardgen.cards.lettered.layouts import Layout
from cardgen.errors import CardgenError
from cardgen.geometry.configuration import letterings
from cardgen.geometry.facts import Alike, Angle, Length, Points, corner
from cardgen.geometry.natures import Nature
from cardgen.notation import facts as f
from cardgen.words import Catalog, Message

T = Catalog(__file__)

MOST_POINTS = 12


class StatementError(CardgenError):
    """`code` is the diagnostic's."""

    def __init__(self, message: Message, code: str) -> None:
        super().__init__(message)
        self.code = code


def fault(key: str, code: str = "bad-mark", **values: object) -> StatementError:
    return StatementError(T(key, **values), code)


def _are_bare_angles(facts: Sequence[f.Fact], letters: Sequence[str]) -> bool:
    """Whether it speaks only of angles such as Â, which are those of no polygon: « Â et B̂ sont supplémentaires »."""
    facts = [*facts, *(claim for each in facts if isinstance(each, f.Asked) for claim in each.claims)]
    kinds = f.AngleSize | f.EqualAngles | f.Symbol | f.Linear | f.Asked
    if not all(isinstance(fact, kinds) and all(len(name) == 1 for name in f.names_in(fact)) for fact in facts):
        return False
    if any(isinstance(each, f.Asked) and not (each.subject or each.claims) for each in facts):
        return False
    pairs = [each for each in facts if isinstance(each, f.AngleSize) and len(each.angles) == 2]
    sums = {each.value.quantity.number for each in pairs}
    linked = {
        angle[0] for each in facts if each in pairs or isinstance(each, f.EqualAngles) for angle in f.names_in(each)
    }
    is_flat = any(each == 180 for each in sums)
    return (is_flat or any(each == 90 for each in sums)) and (linked == {*letters} or (is_flat and len(letters) < 4))


class Namer:
    """It knows all the card's facts beforehand, since a polygon may be named after its angles are.

    A card that `is_unlettered` is given ABC or ABCD. `names` has the letters of each segment and angle, as typed.
    """

    def __init__(self, facts: Sequence[f.Fact]) -> None:
        self._facts, self.layout = facts, Layout()
        self._letters = [*dict.fromkeys(point for fact in facts for name in f.names_in(fact) for point in name)]
        self.is_unlettered = not self._letters
        self.names: list[Points] = []
        for polygon in (each for each in facts if isinstance(each, f.Polygon) and each.vertices):
            if not any(polygon.vertices in letterings(each) for each in self.layout.polygons):
                self.layout.polygons.append(polygon.vertices)
        self._last = self.layout.polygons[0] if self.layout.polygons else ()
        if len(self._letters) > MOST_POINTS:
            raise fault("too-many-points", "bad-figure", most=MOST_POINTS)
        bare = sorted(self._letters) if _are_bare_angles(facts, self._letters) else []
        self._bare = {vertex: (self.spare("MNPQRSTU"), vertex, self.spare("MNPQRSTU")) for vertex in bare}
        # Each lies beyond an arm of those before it, so that none are drawn across each other.
        for (first, vertex, last), other in combinations(self._bare.values(), 2):
            self.layout.sides.append(Alike(((vertex, first, last), *((first, vertex, each) for each in other))))

    def spare(self, liked: str = "OIK") -> str:
        if len(self._letters) == MOST_POINTS:
            raise fault("too-many-points", "bad-figure", most=MOST_POINTS)
        self._letters.append(next(each for each in liked + ascii_uppercase if each not in self._letters))
        return self._letters[-1]

    def distinct(self, points: Points) -> None:
        if len({*points}) < len(points):
            raise fault("repeats-itself")

    def put_on(self, point: str, ends: Points, extent: str = "segment") -> None:
        self.distinct((ends[0], point, ends[1]))
        self.names.insert(0, ends)
        self.layout.rows.append((ends[0], point, ends[1]))
        self.layout.inner += [(ends[0], point, ends[1])] * (extent == "segment")
        self.layout.not_inner += [(point, *ends)] * (extent == "ray")

    def polygon(self, named: f.Polygon | None = None, least: int = 3) -> Points:
        """The one that is named; or else the last that was, if it fits; or else the only one that could be meant."""
        polygons = self.layout.polygons
        if named and named.vertices and len(named.vertices) >= least:
            self._last = named.vertices
            return named.vertices
        sides = named.sides if named and named.sides >= least else 0
        fitting = [each for each in polygons if len(each) == sides or (not sides and len(each) >= least)]
        if len(fitting) == 1 or (fitting and any(self._last in letterings(each) for each in fitting)):
            return fitting[0] if len(fitting) == 1 else self._last
        if fitting or not (guessed := self._guessed(sides or (4 if least == 4 else 0))):
            raise fault("which-polygon")
        polygons.append(guessed)
        return guessed

    def _guessed(self, sides: int) -> Points:
        """Three letters are a triangle's; four, a quadrilateral's if they follow each other."""
        centres = {each.point for each in self._facts if isinstance(each, f.Centre)}
        letters = sorted({*self._letters} - centres)
        said = [each.sides for each in self._facts if isinstance(each, f.Polygon) and each.sides]
        listed = [len(each.values) for each in self._facts if isinstance(each, f.Parts) and each.values[4:]]
        sides = sides or next(iter(said + listed), 0) or max([3, min(4, len(letters))])
        if self.is_unlettered or ({*letters} < {*ascii_uppercase[:sides]} and not self.layout.polygons):
            self._letters += [each for each in ascii_uppercase[:sides] if each not in self._letters]
            return (*ascii_uppercase[:sides],)
        is_run = sides == 3 or "".join(letters) in ascii_uppercase
        return (*letters,) if len(letters) == sides and is_run else ()

    def is_in_any_order(self, parts: f.Parts) -> bool:
        """Whether these sides or angles only go into a sum: the card has no letters, and says nothing else."""
        sums = {"angle": ("angle",), "side": ("side", "perimeter")}.get(parts.noun, ())

        def is_plain(fact: f.Fact) -> bool:
            if isinstance(fact, f.Polygon):
                return fact.nature in (None, Nature.QUADRILATERAL)
            if isinstance(fact, f.Parts):
                return fact == parts or fact.noun == "perimeter"
            return isinstance(fact, f.Asked) and fact.question in sums

        is_asked = any(isinstance(each, f.Asked) for each in self._facts)
        return self.is_unlettered and is_asked and not parts.qualities and all(map(is_plain, self._facts))

    def nature_of(self, polygon: Points) -> f.Polygon:
        said = (each for each in self._facts if isinstance(each, f.Polygon) and each.sides == len(polygon))
        fitting = [each for each in said if not each.vertices or each.vertices in letterings(polygon)]
        plain = f.Polygon(polygon, len(polygon))
        return max([plain, *fitting], key=lambda each: len(each.nature.broader) + 1 if each.nature else 0)

    def dimensions(self, parts: f.Parts) -> list[f.Parts]:
        """A length with the width of the same rectangle, or the reverse, if both are given: they are adjacent sides."""
        nouns = ("length", "width")
        if parts.noun not in nouns:
            return [parts]
        own = parts.of.vertices if parts.of else ()
        is_alone = [*map(len, self.layout.polygons)].count(4) == 1
        same = [
            each
            for each in self._facts
            if isinstance(each, f.Parts) and (is_alone or (own and each.of and each.of.vertices == own))
        ]
        return [parts, *(each for each in same if {each.noun, parts.noun} == {*nouns})]

    def length(self, ends: Points) -> Length:
        self.distinct(ends)
        self.names.append(ends)
        return Length.of(*ends)

    def magnitude(self, angle: Points) -> Angle:
        first, vertex, last = self.angle(angle)
        return Angle(vertex, *sorted((first, last)))

    def angle(self, angle: Points) -> Points:
        """By its three letters. A vertex alone names the corner of the one polygon that it is a vertex of."""
        if len(angle) == 1 and angle[0] in self._bare:
            angle = self._bare[angle[0]]
        elif len(angle) == 1:
            (vertex,) = angle
            polygons = self.layout.polygons or [self.polygon()]
            corners = [*dict.fromkeys(corner(each, vertex).points for each in polygons if vertex in each)]
            if len(corners) != 1:
                names = ["".join(each) for each in corners] or [f"B{vertex}C" if vertex not in "BC" else f"A{vertex}D"]
                raise fault("which-angle", name=vertex, names=names)
            angle = corners[0]
        self.distinct(angle)
        self.names.append(angle)
        return angle
