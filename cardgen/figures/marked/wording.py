"""What a figure's marks show, in a few words and if possible without letters, since most cards print none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce

from cardgen.geometry.decimals import spell_measure
from cardgen.geometry.groups import Group, groups_of
from cardgen.geometry.lettering import PLAIN, Lettering
from cardgen.geometry.marks import DIAGONALS, HALF_DIAGONALS, SIDES, Kind, Mark
from cardgen.geometry.units import convert
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__, "wording")

_OPPOSITE = {frozenset(pair) for pair in (("AB", "CD"), ("BC", "DA"), ("A", "C"), ("B", "D"))}
_HALVES = (frozenset({"OA", "OC"}), frozenset({"OB", "OD"}))
_WITHOUT_ARTICLE = {
    "diagonals",
    "diagonals-bisect",
    "diagonals-one-bisected",
    "parallel-pairs",
    "opposite-sides-in-pairs",
}


@lru_cache(maxsize=4096)
def describe(sides: int, marks: tuple[Mark, ...], lettering: Lettering = PLAIN) -> Message:
    if not marks:
        return T("plain-triangle" if sides == 3 else "plain-quadrilateral")
    named = [mark.nature.named(lettering.outer("".join(mark.subjects))) for mark in marks if mark.nature]
    by_letters = [_angles_named(mark, lettering) for mark in marks if needs_letters(mark) and not mark.nature]
    marks = tuple(mark for mark in marks if not needs_letters(mark))
    lengths = groups_of(marks, Kind.EQUAL_LENGTHS)
    parallel = {frozenset(mark.subjects) for mark in marks if mark.kind is Kind.PARALLEL} & _OPPOSITE
    phrases = [
        *named,
        *_sides(sides, [group for group in lengths if group <= set(SIDES[sides])], parallel),
        *_other_lengths(sides, lengths),
        *_angles(sides, marks),
        *_measures(sides, marks, lettering),
        *_other_directions(sides, marks, lettering),
        *(_diagonals(marks, lengths) if sides == 4 else ()),
        *by_letters,
    ]
    return T("joined" if all(map(_takes_and, phrases)) else "listed", phrases=phrases)


def needs_letters(mark: Mark) -> bool:
    """Whether it takes letters to tell it."""
    is_on_a_diagonal = any(len(subject) == 3 for subject in mark.subjects) and not _squares_diagonals(mark)
    return is_on_a_diagonal or mark.kind in (Kind.NATURE, Kind.ANGLE_SUM)


def measure_as_typed(mark: Mark, lettering: Lettering) -> Text:
    if mark.is_angular:
        return T("degrees", value=spell_measure(mark.measure))
    value = convert(mark.measure, lettering.unit, mark.unit)
    return lettering._replace(unit=mark.unit or lettering.unit).length(value)


def _angles_named(mark: Mark, lettering: Lettering) -> Message:
    """On one line, and in French with hats, as on the card."""
    en, fr = (render(mark.worded(lettering._replace(hats=lang == "fr")), lang) for lang in ("en", "fr"))
    return T("angles", en=en.replace(" ", "\u00a0"), fr=fr.replace(" ", "\u00a0"))


def _takes_and(phrase: Text) -> bool:
    """Whether "and" can join a phrase to others: it needs an article, and no "and" of its own."""
    if isinstance(phrase, str):
        return True
    lists = (value for value in phrase.values.values() if isinstance(value, list))
    return phrase.key not in _WITHOUT_ARTICLE and all(len(items) == 1 for items in lists)


def _sides(sides: int, equal: list[Group], parallel: set[Group]) -> Iterator[Message]:
    if len(parallel) == len(equal) == 1 and equal[0] in _OPPOSITE:
        yield T("parallel-and-equal" if equal[0] in parallel else "parallel-and-others-equal")
        return
    if parallel:
        yield T("parallel-pair" if len(parallel) == 1 else "parallel-pairs")
    if len(equal) == 2:
        yield T("opposite-sides-in-pairs" if equal[0] in _OPPOSITE else "adjacent-sides-in-pairs")
    elif equal and sides == 4 and len(equal[0]) == 2:
        yield T("opposite-sides" if equal[0] in _OPPOSITE else "adjacent-sides")
    elif equal:
        yield T("same-length", segments=_counted(sides, equal[0]))


def _other_lengths(sides: int, lengths: list[Group]) -> Iterator[Message]:
    told_with_diagonals = (*_HALVES, frozenset(HALF_DIAGONALS), frozenset(DIAGONALS))
    others = [group for group in lengths if not group <= set(SIDES[sides]) and group not in told_with_diagonals]
    if len(others) == 2 and others[0] | others[1] == set(HALF_DIAGONALS):
        yield T("halves-in-pairs")
    else:
        yield from (T("same-length", segments=_counted(sides, group)) for group in others)


def _diagonals(marks: Sequence[Mark], lengths: list[Group]) -> Iterator[Message]:
    all_halves = frozenset(HALF_DIAGONALS) in lengths
    bisected = 2 if all_halves else sum(halves in lengths for halves in _HALVES)
    qualities = [T("perpendicular")] if any(map(_squares_diagonals, marks)) else []
    if all_halves or frozenset(DIAGONALS) in lengths:
        qualities.append(T("equal"))
    if qualities:
        yield T(("diagonals", "diagonals-one-bisected", "diagonals-bisect")[bisected], qualities=qualities)
    elif bisected:
        yield T("one-bisected") if bisected == 1 else T("diagonals", qualities=[T("bisecting")])


def _angles(sides: int, marks: Sequence[Mark]) -> Iterator[Message]:
    equal = groups_of(marks, Kind.EQUAL_ANGLES)
    marked = {vertex for mark in marks if (vertex := _right_vertex(sides, mark))}
    right = frozenset(marked).union(*(group for group in equal if group & marked))
    equal = [group for group in equal if not group & right]
    if len(right) == 2:
        yield T("opposite-right-angles" if right in _OPPOSITE else "adjacent-right-angles")
    elif right:
        yield T("right-angle") if len(right) == 1 else T("right-angles", count=_number(len(right)))
    if len(equal) == 2:
        yield T("opposite-angles-in-pairs" if equal[0] in _OPPOSITE else "adjacent-angles-in-pairs")
    elif equal and sides == 4 and len(equal[0]) == 2:
        yield T("opposite-angles" if equal[0] in _OPPOSITE else "adjacent-angles")
    elif equal:
        yield T("equal-angles", count=_number(len(equal[0])))


def _measures(sides: int, marks: Sequence[Mark], lettering: Lettering) -> Iterator[Message]:
    measured: dict[str, list[Mark]] = {}
    for mark in marks:
        if mark.value is not None and not _right_vertex(sides, mark) and not _squares_diagonals(mark):
            measured.setdefault(_noun(sides, mark.subjects[0]), []).append(mark)
    for noun, values in measured.items():
        differ = len({(mark.value, mark.unit or lettering.unit) for mark in values}) > 1
        spelt = [measure_as_typed(mark, lettering) for mark in (values if differ else values[:1])]
        has_decimals = any("," in render(text, "fr") for text in spelt)
        if has_decimals:
            # In French, a comma between two measures would read as a decimal point.
            head = reduce(lambda first, second: T("parted", first=first, second=second), spelt[:-1] or spelt)
            spelt = [head, *spelt[1:][-1:]]
        key = "measuring" if noun == "angle" else "of-length"
        yield T(key, things=_some(noun, len(values)), count=len(spelt), values=spelt)


def _other_directions(sides: int, marks: Sequence[Mark], lettering: Lettering) -> Iterator[Text]:
    """Parallels that are not sides, and right angles that are neither corners nor between the diagonals."""
    for mark in marks:
        if mark.kind is Kind.PARALLEL and frozenset(mark.subjects) not in _OPPOSITE:
            yield mark.spelt(lettering)
    pairs = Counter(
        tuple(sorted(_noun(sides, segment).removeprefix("half-") for segment in mark.subjects))
        for mark in marks
        if mark.kind is Kind.PERPENDICULAR and not _right_vertex(sides, mark) and not _squares_diagonals(mark)
    )
    for pair, count in pairs.items():
        if pair == ("diagonal", "side"):
            yield T("diagonal-square-to-side", count=count)
        else:
            yield T("opposite-sides-square" if pair == ("side", "side") else "diagonal-square-to-itself")


def _right_vertex(sides: int, mark: Mark) -> str | None:
    if mark.kind is Kind.ANGLE and mark.value == 90 and len(mark.subjects[0]) == 1:
        return mark.subjects[0]
    if mark.kind is Kind.PERPENDICULAR and set(mark.subjects) <= set(SIDES[sides]):
        return next((vertex for vertex in mark.subjects[0] if vertex in mark.subjects[1]), None)
    return None


def _squares_diagonals(mark: Mark) -> bool:
    if mark.kind is Kind.ANGLE:
        return mark.value == 90 and "O" in mark.subjects[0]
    subjects = set(mark.subjects)
    return mark.kind is Kind.PERPENDICULAR and bool(subjects & {"AC", "OA", "OC"} and subjects & {"BD", "OB", "OD"})


def _counted(sides: int, segments: Group) -> list[Message]:
    counts = Counter(_noun(sides, segment) for segment in segments)
    return [_some(noun, counts[noun]) for noun in ("side", "diagonal", "half-diagonal") if counts[noun]]


def _noun(sides: int, subject: str) -> str:
    if len(subject) == 1:
        return "angle"
    return "side" if subject in SIDES[sides] else "diagonal" if subject in DIAGONALS else "half-diagonal"


def _some(noun: str, count: int) -> Message:
    return T(noun) if count == 1 else T(f"{noun}s-counted", count=_number(count))


def _number(count: int) -> Text:
    return T(("two", "three", "four")[count - 2]) if count <= 4 else str(count)
