"""What a card's fields claim, read exactly: a nature, marks and perhaps points."""

import re
from dataclasses import dataclass, field

from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.appearance import is_drawable
from cardgen.geometry.exact_figure import MAX_INDEPENDENT_ROOTS, ExactPoints, is_crossing, is_tractable, turns
from cardgen.geometry.marks import VERTICES, Mark, parse_marks
from cardgen.geometry.natures import Nature, nature_names, parse_nature
from cardgen.geometry.number_parser import NumberError, parse_number
from cardgen.geometry.solver import Points
from cardgen.words import Catalog, Message, closest, excerpt

T = Catalog(__file__, "checks")


@dataclass
class Claim:
    """`marks` gives each fact the position of the typed mark that states it. `exact` and `points` are one figure."""

    record: Record
    declared: Nature | None = None
    sides: int = 4
    marks: dict[Mark, int] = field(default_factory=dict)
    all_marks_read: bool = True
    exact: ExactPoints | None = None
    points: Points | None = None
    problems: list[Diagnostic] = field(default_factory=list)

    def report(
        self, key: str, name: str, item: int | None = None, severity: Severity = Severity.ERROR, /, **values: object
    ) -> None:
        """`key` names the sentence: the code, then any `/variant`."""
        self.problems.append(self.record.problem(key.partition("/")[0], T(key, **values), name, item, severity))


def read_claim(record: Record) -> Claim:
    claim = Claim(record, all_marks_read="marks" not in record.unreadable)
    likely = _read_nature(claim)
    claim.sides = claim.declared.sides if claim.declared else _likely_sides(record, likely)
    _read_marks(claim)
    if "points" in record.values:
        _read_points(claim)
    return claim


def _read_nature(claim: Claim) -> Nature | None:
    """Returns the nature that was meant, even if it is misspelt."""
    text = claim.record.text("nature")
    claim.declared = parse_nature(text)
    if claim.declared or "nature" in claim.record.unreadable:
        return claim.declared
    known = [nature.label for nature in Nature]
    if not text:
        claim.report("missing-nature", "nature", known=known)
        return None
    near = closest(text, nature_names())
    claim.report(
        "unknown-nature/near" if near else "unknown-nature", "nature", text=excerpt(text), near=near, known=known
    )
    return parse_nature(near or "")


def _likely_sides(record: Record, likely: Nature | None) -> int:
    """With no nature to go by. A triangle's marks all read on a quadrilateral, so four sides is the safe guess."""
    if "points" in record.values:
        return 3 if len(record.points("points")) == 3 else 4
    needs_four = any(re.search(r"\b[ABC]?[DO][A-D]?\b", text.upper()) for text in record.texts("marks"))
    return likely.sides if likely and not needs_four else 4


def _read_marks(claim: Claim) -> None:
    for item, text in enumerate(claim.record.texts("marks")):
        try:
            for mark in parse_marks(text, claim.sides):
                claim.marks.setdefault(mark, item)
        except CardgenError as error:
            code = "bad-number" if isinstance(error, NumberError) else "bad-mark"
            claim.problems.append(claim.record.problem(code, error.message, "marks", item))
            claim.all_marks_read = False


def _read_points(claim: Claim) -> None:
    typed = claim.record.points("points")
    given = {}
    for item, (name, coordinates) in enumerate(typed.items()):
        try:
            given[name] = (parse_number(coordinates[0]), parse_number(coordinates[1]))
        except NumberError as error:
            claim.problems.append(claim.record.problem("bad-number", error.message, "points", item))
    letters, names = VERTICES[claim.sides], sorted(name.upper() for name in typed)
    if names not in ([*letters], [*letters, "O"]) or ("O" in names and claim.sides == 3):
        found = [excerpt(name, 8) for name in list(typed)[:6]]
        claim.report("bad-figure/letters", "points", shape=_shape(claim), letters=[*letters], found=found)
    elif len(given) == len(typed):
        _accept_points(claim, {name.upper(): point for name, point in given.items()})


def _accept_points(claim: Claim, given: ExactPoints) -> None:
    if not is_tractable(coordinate for point in given.values() for coordinate in point):
        claim.report("bad-figure/roots", "points", limit=MAX_INDEPENDENT_ROOTS)
        return
    exact = {name: given[name] for name in VERTICES[claim.sides]}
    points = {name: (float(x), float(y)) for name, (x, y) in exact.items()}
    turning = turns(exact)
    directions = list(turning.values())
    if len(set(exact.values())) < claim.sides:
        twins = next(names for point in exact.values() if len(names := [n for n in exact if exact[n] == point]) > 1)
        claim.report("bad-figure/same-place", "points", names=twins)
    elif 0 in directions:
        claim.report("bad-figure/flat", "points", vertex=next(name for name in exact if turning[name] == 0))
    elif sum(directions) == 0:
        claim.report("bad-figure/crossed", "points")
    elif abs(sum(directions)) < claim.sides:
        dent = next(name for name in exact if directions.count(turning[name]) == 1)
        claim.report("bad-figure/concave", "points", vertex=dent)
    elif not is_drawable(points):
        claim.report("bad-figure/thin", "points")
    else:
        claim.exact, claim.points = exact, points
        if "O" in given and not is_crossing(exact, given["O"]):
            claim.report("bad-figure/crossing", "points")


def _shape(claim: Claim) -> Message:
    return T("triangle" if claim.sides == 3 else "quadrilateral")
