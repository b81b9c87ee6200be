"""Which sign stands for which marks: ticks, arcs, squares, chevrons and measures, or else words under the figure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from cardgen.geometry.decimals import spell_measure
from cardgen.geometry.groups import groups_of
from cardgen.geometry.marks import DIAGONALS, SIDES, VERTICES, Kind, Mark
from cardgen.words import render


class Form(Enum):
    """In the order of placing: those with the least freedom come first."""

    SQUARE = auto()
    ARCS = auto()
    TICKS = auto()
    CHEVRONS = auto()
    ANGLE = auto()
    LENGTH = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Sign:
    """`on` names segments, vertices, or for a square its corner as three points. `words` says the same in letters."""

    form: Form
    on: tuple[str, ...]
    words: str
    count: int = 1
    text: str = ""


def signs_for(marks: Sequence[Mark], sides: int, lang: str) -> list[Sign]:
    marks = [*dict.fromkeys(marks)]
    of_kind = {kind: [mark for mark in marks if mark.kind is kind] for kind in Kind}
    angles = [_angle(mark, sides, lang) for mark in of_kind[Kind.ANGLE]]
    # A measured angle has a single arc, which then cannot also mean "equal".
    first_arc_count = 2 if any(sign.form is Form.ANGLE for sign in angles) else 1
    signs = [
        *angles,
        *(_perpendicular(mark, sides) for mark in of_kind[Kind.PERPENDICULAR]),
        *(_length(mark, sides, lang) for mark in of_kind[Kind.LENGTH]),
        *_equal_lengths(of_kind[Kind.EQUAL_LENGTHS], sides),
        *_parallels(of_kind[Kind.PARALLEL], sides),
        *(
            Sign(Form.ARCS, group, " = ".join(f"angle {vertex}" for vertex in group), count)
            for count, group in enumerate(_in_order(marks, Kind.EQUAL_ANGLES), first_arc_count)
        ),
    ]
    # "angle A = 90" and "AB ⊥ AD" ask for the same square.
    distinct = {(sign.form, sign.on, sign.text, sign.form is Form.WORDS and sign.words): sign for sign in signs}
    return sorted(distinct.values(), key=lambda sign: sign.form.value)


def _in_order(marks: Iterable[Mark], kind: Kind) -> list[tuple[str, ...]]:
    return sorted(tuple(sorted(group)) for group in groups_of(marks, kind))


def _equal_lengths(marks: Sequence[Mark], sides: int) -> Iterator[Sign]:
    def equal(*segments: str) -> bool:
        return any(group.issuperset(segments) for group in groups_of(marks, Kind.EQUAL_LENGTHS))

    # Equal diagonals that bisect each other show as four equal halves.
    as_halves = equal("AC", "BD") and equal("OA", "OC") and equal("OB", "OD")
    implied = [Mark(Kind.EQUAL_LENGTHS, ("OA", "OB"))] if as_halves else []
    count = 0
    for group in _in_order([*marks, *implied], Kind.EQUAL_LENGTHS):
        # Ticks on a whole diagonal would be read as ticks on one of its halves.
        whole = tuple(segment for segment in group if sides == 4 and segment in DIAGONALS)
        ticked = tuple(segment for segment in group if segment not in whole)
        if len(ticked) > 1:
            count += 1
            yield Sign(Form.TICKS, ticked, " = ".join(ticked), count)
        if whole and not (as_halves and group == DIAGONALS):
            yield Sign(Form.WORDS, (), " = ".join(ticked[:1] + whole))


def _parallels(marks: Sequence[Mark], sides: int) -> Iterator[Sign]:
    for count, group in enumerate(_in_order(marks, Kind.PARALLEL), 1):
        form = Form.CHEVRONS if set(group) <= set(SIDES[sides]) else Form.WORDS
        yield Sign(form, group, " // ".join(f"({segment})" for segment in group), count)


def _perpendicular(mark: Mark, sides: int) -> Sign:
    words = " ⊥ ".join(f"({segment})" for segment in mark.subjects)
    first, second = (_whole_line(segment) for segment in mark.subjects)
    if sides == 4 and {first, second} == set(DIAGONALS):
        return Sign(Form.SQUARE, ("AOB",), words)
    shared = set(first) & set(second)
    if len(shared) != 1:
        return Sign(Form.WORDS, (), words)
    return Sign(Form.SQUARE, (_corner(shared.pop(), set(first) ^ set(second)),), words)


def _whole_line(segment: str) -> str:
    return next(diagonal for diagonal in DIAGONALS if segment[1] in diagonal) if segment[0] == "O" else segment


def _corner(vertex: str, ends: Iterable[str]) -> str:
    return vertex.join(sorted(ends))


@cache
def corner_at(vertex: str, sides: int) -> str:
    """A vertex between its two neighbours."""
    index = VERTICES[sides].index(vertex)
    return _corner(vertex, (VERTICES[sides][index - 1], VERTICES[sides][(index + 1) % sides]))


def _angle(mark: Mark, sides: int, lang: str) -> Sign:
    (vertex,), text = mark.subjects, render(spell_measure(mark.measure), lang) + "°"
    if mark.value == 90:
        return Sign(Form.SQUARE, (corner_at(vertex, sides),), f"angle {vertex} = {text}")
    return Sign(Form.ANGLE, mark.subjects, f"angle {vertex} = {text}", text=text)


def _length(mark: Mark, sides: int, lang: str) -> Sign:
    (segment,), text = mark.subjects, render(spell_measure(mark.measure), lang)
    return Sign(Form.LENGTH if segment in SIDES[sides] else Form.WORDS, mark.subjects, f"{segment} = {text}", text=text)
