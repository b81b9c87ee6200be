"""The marks of a triangle ABC or a convex quadrilateral ABCD, whose diagonals cross at O, and how they are typed."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact
from cardgen.geometry.number_parser import parse_number
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)

VERTICES = {3: "ABC", 4: "ABCD"}
SIDES = {3: ("AB", "BC", "AC"), 4: ("AB", "BC", "CD", "DA")}
DIAGONALS = ("AC", "BD")
HALF_DIAGONALS = ("OA", "OB", "OC", "OD")
SEGMENTS = {3: SIDES[3], 4: SIDES[4] + DIAGONALS + HALF_DIAGONALS}

MAX_CHARACTERS = 300


class Kind(StrEnum):
    EQUAL_LENGTHS = "equal-lengths"
    EQUAL_ANGLES = "equal-angles"
    PARALLEL = "parallel"
    PERPENDICULAR = "perpendicular"
    LENGTH = "length"
    ANGLE = "angle"


@dataclass(frozen=True)
class Mark:
    """One fact: a relation between two `subjects`, or the measure of one (angles in degrees).

    A subject is a vertex, or a segment spelt as in `SEGMENTS`.
    """

    kind: Kind
    subjects: tuple[str, ...]
    value: Exact | None = None

    @property
    def measure(self) -> Exact:
        """The value of a mark that has one."""
        if self.value is None:
            raise ValueError(f"{self} has no measure")
        return self.value

    def __str__(self) -> str:
        angular = self.kind in (Kind.ANGLE, Kind.EQUAL_ANGLES)
        terms = [f"angle {subject}" if angular else subject for subject in self.subjects]
        if self.value is not None:
            terms.append(str(self.value))
        return {Kind.PARALLEL: " // ", Kind.PERPENDICULAR: " ⊥ "}.get(self.kind, " = ").join(terms)


class MarkError(CardgenError):
    """The text is not a mark of this figure."""


_PARALLEL = re.compile(r"//|∥|‖|\|\||\b(?:EST\s+|IS\s+)?PARALLELE?S?(?:\s+(?:A|TO))?\b")
_PERPENDICULAR = re.compile(r"⊥|⟂|┴|_\|_|\b(?:EST\s+|IS\s+)?PERP(?:ENDICULA[A-Z]+(?:\s+(?:A|TO))?)?\b\.?")
_SEGMENT = re.compile(r"[(\[]?\s*([A-Z])\s*([A-Z])\s*[)\]]?")
_ANGLE = re.compile(r"(?:ANGLE|∠|\^)?\s*\(?\s*([A-Z]|[A-Z]\^?[A-Z]\^?[A-Z])\s*\^?\)?")
_ANGLE_UNIT = re.compile(r"\s*(?:°|º|˚|DEG(?:RE|REE)?S?)$")
_LENGTH_UNIT = re.compile(r"\s*CM$")


@lru_cache(maxsize=4096)
def parse_marks(text: str, sides: int) -> tuple[Mark, ...]:
    """Read one typed mark. A chain (`AB = BC = CD`) gives several facts."""
    if len(text) > MAX_CHARACTERS:
        raise _error("not-a-mark", text)
    # A hat says "angle"; other accents carry no meaning here.
    plain = unicodedata.normalize("NFD", text.upper()).replace("\u0302", "^")
    plain = re.sub("[\u0300\u0301]", "", plain).strip()
    for kind, operator in ((Kind.PARALLEL, _PARALLEL), (Kind.PERPENDICULAR, _PERPENDICULAR)):
        terms = operator.split(plain)
        if len(terms) > 1:
            if kind is Kind.PERPENDICULAR and len(terms) > 2:
                raise _error("not-a-mark", text)
            return _chain(kind, [_segment(term.strip(), sides, text) for term in terms], text)
    return _equalities([term.strip() for term in plain.split("=")], sides, text)


def _equalities(terms: list[str], sides: int, text: str) -> tuple[Mark, ...]:
    segments = [_segment(term, sides, text) for term in terms if _SEGMENT.fullmatch(term)]
    angles = [_vertex(match[1], sides, text) for term in terms if (match := _ANGLE.fullmatch(term))]
    measures = [term for term in terms if not _SEGMENT.fullmatch(term) and not _ANGLE.fullmatch(term)]
    if segments and angles:
        raise _error("length-equals-angle", text)
    if len(terms) < 2 or not (segments or angles) or not all(re.search("[0-9½]", term) for term in measures):
        raise _error("not-a-mark", text)
    if not measures:
        return _chain(Kind.EQUAL_ANGLES if angles else Kind.EQUAL_LENGTHS, segments or angles, text)
    kind, unit = (Kind.ANGLE, _ANGLE_UNIT) if angles else (Kind.LENGTH, _LENGTH_UNIT)
    values = [parse_number(unit.sub("", term).lower()) for term in measures]
    return tuple(dict.fromkeys(Mark(kind, (subject,), value) for subject in segments or angles for value in values))


def _chain(kind: Kind, subjects: list[str], text: str) -> tuple[Mark, ...]:
    distinct = list(dict.fromkeys(subjects))
    if len(distinct) < 2:
        raise _error("mark-repeats-itself", text)
    return tuple(Mark(kind, pair) for pair in pairwise(distinct))


def _segment(term: str, sides: int, text: str) -> str:
    match = _SEGMENT.fullmatch(term)
    if not match:
        raise _error("not-a-mark", text)
    for segment in SEGMENTS[sides]:
        if set(segment) == set(match.groups()):
            return segment
    raise _error("unknown-segment", text, name=match[1] + match[2], known=SEGMENTS[sides])


def _vertex(name: str, sides: int, text: str) -> str:
    name, letters = name.replace("^", ""), VERTICES[sides]
    for index, vertex in enumerate(letters):
        spelt_out = letters[index - 1] + vertex + letters[(index + 1) % sides]
        if name in (vertex, spelt_out, spelt_out[::-1]):
            return vertex
    raise _error("unknown-angle", text, name=name, known=tuple(letters))


def _error(key: str, text: str, **values: object) -> MarkError:
    return MarkError(T(key, text=excerpt(text), **values))
