"""Each mark tested on the given points, and what the points measure instead."""

import cmath
import math
from collections.abc import Iterator

from cardgen.decks.diagnostics import Diagnostic
from cardgen.figures.marked.claim import Claim, T
from cardgen.geometry.exact_figure import holds, is_attainable
from cardgen.geometry.marks import Kind, Mark
from cardgen.geometry.solver import Points, arms, places_of
from cardgen.words import Message, excerpt


def false_marks(claim: Claim) -> Iterator[Diagnostic]:
    """One diagnostic for each typed mark that is false, however many links of its chain are."""
    if claim.exact is None or claim.points is None:
        return
    reported: set[int] = set()
    for mark, item in claim.marks.items():
        if item not in reported and not holds(mark, claim.exact):
            reported.add(item)
            text = excerpt(claim.record.texts("marks")[item], 60)
            yield claim.record.problem("false-mark", _explain(mark, text, claim.points), "marks", item)


def _explain(mark: Mark, text: str, points: Points) -> Message:
    places = places_of(points)
    if mark.kind in (Kind.PARALLEL, Kind.PERPENDICULAR):
        angle = abs(math.remainder(_degrees(places, *mark.subjects), 180))
        values, wanted = [angle], 0.0 if mark.kind is Kind.PARALLEL else 90.0
        found = [T("lines-meet-at", lines=mark.subjects, value=round(angle, 3))]
    else:
        angular = mark.kind in (Kind.ANGLE, Kind.EQUAL_ANGLES)
        values = [
            abs(_degrees(places, *arms(len(points), name))) if angular else abs(_vector(places, name))
            for name in mark.subjects
        ]
        wanted = values[-1] if mark.value is None else float(mark.value)
        found = [
            T("angle-is" if angular else "length-is", name=name, value=float(f"{value:.5g}"))
            for name, value in zip(mark.subjects, values, strict=True)
        ]
    if mark.kind is Kind.ANGLE and 0 < wanted < 180 and not is_attainable(mark.measure):
        return T("false-mark/unattainable", text=text, found=found)
    close = math.isclose(values[0], wanted, rel_tol=0.005, abs_tol=0 if wanted else 0.3)
    return T("false-mark/rounded" if close else "false-mark", text=text, found=found)


def _vector(places: dict[str, complex], segment: str) -> complex:
    return places[segment[1]] - places[segment[0]]


def _degrees(places: dict[str, complex], first: str, second: str) -> float:
    return math.degrees(cmath.phase(_vector(places, first) * _vector(places, second).conjugate()))
