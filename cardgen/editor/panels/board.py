"""A lettered card's figure on the editor's board: where its points are, and its lines and signs by their names."""

import cmath
import math
from collections.abc import Mapping
from contextlib import suppress
from itertools import combinations

from cardgen.cards.lettered.layouts import Layout, TooOpenError
from cardgen.cards.lettered.picture import scene_of
from cardgen.cards.lettered.posing import Pose
from cardgen.cards.lettered.statement import Statement
from cardgen.cards.lettered.working import speller_for
from cardgen.editor.panels.panel import Json
from cardgen.geometry.configuration import NoSuchAngleError
from cardgen.geometry.residuals import Places
from cardgen.geometry.units import Unit
from cardgen.paper.lines import bounds_of
from cardgen.paper.pen import Box

SIZE = 20, 15
_ROOM = Box(0, 0, *SIZE).inset(1)


def board(statement: Statement, sketch: Places, posed: Places, unit: Unit | None, lang: str) -> Json:
    """The teacher's `sketch` stays as it is if it fits, and places every point. `posed` is cardgen's own figure."""
    layout = statement.layout
    places = _completed(layout, sketch)
    is_own = places.keys() >= {*layout.points}
    if not is_own:
        spare = {name: cmath.rect(1, math.tau * at / len(layout.points)) for at, name in enumerate(layout.points)}
        places = posed or spare
    if not is_own or any(
        not (_ROOM.x <= at.real <= _ROOM.right and _ROOM.y <= at.imag <= _ROOM.top) for at in places.values()
    ):
        places = fitted(places)
    lines = {frozenset(layout.line_through(*ends)) for ends in layout.joined}
    return {
        "places": spelt(places),
        "lines": sorted(_in_order(line, places) for line in lines),
        "circles": [{"centre": each.centre, "points": each.points} for each in statement.circles if each.points],
        **_signs(statement, places, unit, lang),
    }


def fitted(places: Places) -> dict[str, complex]:
    box, room = bounds_of([*places.values()]), _ROOM.inset(1.5)
    scale = 1 / (max(box.width / room.width, box.height / room.height) or 1)
    return {name: complex(*room.centre) + (at - complex(*box.centre)) * scale for name, at in places.items()}


def spelt(places: Places) -> dict[str, list[str]]:
    """A midpoint often ends in a 5, which must not be rounded by its last digits."""
    return {name: [f"{round(round(each, 6), 1) + 0:g}" for each in (at.real, at.imag)] for name, at in places.items()}


def _completed(layout: Layout, sketch: Places) -> Places:
    """With each point that a typed given puts between two of its points: halfway, or at a crossing."""
    places = dict(sketch)
    for point in (each for each in layout.points if each not in places):
        lines = [(places[a], places[b]) for a, inner, b in layout.inner if inner == point and places.keys() >= {a, b}]
        for (a, b), (c, d) in zip(lines[:1], lines[-1:], strict=True):
            across = ((b - a).conjugate() * (d - c)).imag
            places[point] = a + (b - a) * (((c - a).conjugate() * (d - c)).imag / across if across else 0.5)
    return places


def _in_order(line: frozenset[str], places: Places) -> list[str]:
    first, _ = max(combinations(sorted(line), 2), key=lambda ends: abs(places[ends[0]] - places[ends[1]]))
    return sorted(line, key=lambda name: abs(places[name] - places[first]))


def _signs(statement: Statement, places: Places, unit: Unit | None, lang: str) -> Mapping[str, object]:
    names = {at: name for name, at in places.items()}
    own = {name: places[name] for name in statement.layout.points}
    with suppress(TooOpenError, NoSuchAngleError):
        for figure in statement.layout.cases(own)[:1] if len({*own.values()}) == len(own) > 1 else ():
            speller = speller_for(statement, figure, unit)
            scene = scene_of(statement, figure, Pose(own, is_true=True), speller, lang)
            return {
                "signs": [
                    {
                        "form": sign.form.name.lower(),
                        "on": [names[at] for at in on],
                        "strokes": sign.strokes,
                        "text": sign.text,
                    }
                    for sign in scene.signs
                    for on in sign.on
                ],
                "lengths": [
                    {"ends": [names[each.start], names[each.end]], "text": each.text} for each in scene.callouts
                ],
            }
    return {"signs": [], "lengths": []}
