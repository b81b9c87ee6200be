"""Pik-poly: a lettered figure to put marks on, and what they prove."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import permutations
from typing import Any

from cardgen.decks.model import Record
from cardgen.editor.panels.panel import Fix, Json, Search
from cardgen.editor.panels.stated import spelling, stated
from cardgen.errors import UsageError
from cardgen.figures.card import Card, Question
from cardgen.figures.marked.card import MarkedCard
from cardgen.figures.marked.claim import read_claim
from cardgen.figures.marked.figure import draw_figure, lay_out
from cardgen.geometry.marks import DIAGONALS, SEGMENTS, SIDES, VERTICES, Kind, Mark, parse_marks
from cardgen.geometry.natures import Nature
from cardgen.kit.options import look_for
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.pen import Box, Page, Pen, Size
from cardgen.paper.svg import preview_svg
from cardgen.verify import Report
from cardgen.words import Catalog, excerpt

PAGE = Catalog(__file__, "pikpoly")
BLANK_SETTINGS: Json = {}
BLANK_CARD: Json = {"nature": Nature.QUADRILATERAL.label}

_SKETCH = Size(64, 64)
_FIGURE_BOX = Box(0, 0, *_SKETCH).inset(4)
_MENDED_BY_REDRAWING = {"false-mark", "looks-special", "bad-figure"}


def setup() -> Json:
    return {"shapes": [_shape(3, "triangle"), _shape(4, "quadrilateral")]}


def card_view(report: Report, record: Record, card: Card | None) -> Json:
    if not isinstance(card, MarkedCard):
        claim = read_claim(record)
        return {
            "sides": claim.sides,
            "stated": sorted(stated(claim.marks, claim.sides)),
            "proved": PAGE("nothing-proved"),
        }
    view: Json = {
        "sides": card.declared.sides,
        "stated": sorted(stated(card.marks, card.declared.sides)),
        "declared": card.declared.label,
        "proved": PAGE("proved", nature=card.nature.label) if card.nature else PAGE("nothing-proved"),
        "proof": card.solution(Question.NATURE),
        "property": card.shows,
        "refuted": card.counterexample is not None,
    }
    if card.points:
        view |= {"sketch": partial(_sketch, report, card), "size": _SKETCH, "targets": _targets(card, report.lang)}
    return view


def fixes(record: Record, card: Card | None, codes: set[str]) -> list[Fix]:
    found = []
    if isinstance(card, MarkedCard) and card.missing:
        missing = [str(mark) for mark in card.missing]
        marks = [*record.texts("marks"), *missing]
        found.append(Fix(label=PAGE("add-missing", marks=missing), fields={"marks": marks, "points": None}))
    if isinstance(card, MarkedCard) and card.nature and not codes.isdisjoint({"unproven-nature", "wrong-nature"}):
        nature = card.nature.label
        found.append(Fix(label=PAGE("rename", nature=nature), fields={"nature": nature, "points": None}))
    if "points" in record.values and not codes.isdisjoint(_MENDED_BY_REDRAWING):
        found.append(Fix(label=PAGE("redraw"), fields={"points": None}))
    return found


def overview(report: Report) -> Json:
    return {}


def _read_mark(report: Report, question: Mapping[str, Any]) -> Json:
    """The facts that a typed mark states. One that cannot be read is refused before it gets into the deck."""
    text, sides = str(question.get("text")).strip(), 3 if question.get("sides") == 3 else 4
    if text.endswith("="):
        raise UsageError(PAGE("measure-missing", text=excerpt(text)))
    return {"facts": [spelling(mark, sides) for mark in parse_marks(text, sides)]}


SEARCHES: dict[str, Search] = {"mark": _read_mark}


def _shape(sides: int, name: str) -> Json:
    """Each tool maps a subject, or two parted by a space, to the mark that they make.

    `facts` gives each of those marks as `stated` lists it.
    """
    vertices, segments, edges = VERTICES[sides], SEGMENTS[sides], SIDES[sides]
    diagonals = DIAGONALS if sides == 4 else ()
    tools = {
        "equal-lengths": _relations(Kind.EQUAL_LENGTHS, segments),
        "parallel": {pair: mark for pair, mark in _relations(Kind.PARALLEL, edges).items() if _apart(*pair.split())},
        "perpendicular": _relations(Kind.PERPENDICULAR, [*edges, *diagonals]),
        "bisected": {ends: str(Mark(Kind.EQUAL_LENGTHS, tuple(f"O{end}" for end in ends))) for ends in diagonals},
        "right-angle": {vertex: f"angle {vertex} = 90" for vertex in vertices},
        "equal-angles": _relations(Kind.EQUAL_ANGLES, vertices),
        "measure": {segment: f"{segment} = " for segment in segments} | {each: f"angle {each} = " for each in vertices},
    }
    whole = [text for tool, marks in tools.items() if tool != "measure" for text in marks.values()]
    return {
        "sides": sides,
        "facts": {text: spelling(parse_marks(text, sides)[0], sides) for text in whole},
        "label": PAGE(name),
        "natures": [nature.label for nature in Nature if nature.sides == sides],
        "tools": [
            {"id": tool, "subjects": list(dict.fromkeys(key.split()[0] for key in marks)), "marks": marks}
            for tool, marks in tools.items()
            if marks
        ],
    }


def _apart(first: str, second: str) -> bool:
    return set(first).isdisjoint(second)


def _relations(kind: Kind, subjects: Sequence[str]) -> dict[str, str]:
    return {" ".join(pair): str(Mark(kind, pair)) for pair in permutations(subjects, 2)}


def _sketch(report: Report, card: MarkedCard) -> bytes:
    def draw(pen: Pen) -> None:
        draw_figure(pen, card.points or {}, card.marks, _FIGURE_BOX, look_for(report), lettered=True)

    return preview_svg(Page(_SKETCH, draw), standard_fonts(), grey=False).encode()


def _targets(card: MarkedCard, lang: str) -> Json:
    """Where the sketch has each diagonal, side and vertex, with y downwards as on a screen."""
    sides = card.declared.sides
    coded = lay_out(tuple((card.points or {}).items()), card.marks, _FIGURE_BOX, lang, standard_fonts(), True, None)
    at = {name: (x, _SKETCH.height - y) for name, (x, y) in zip(VERTICES[sides], coded.outline, strict=True)}
    subjects = [*(DIAGONALS if sides == 4 else ()), *SIDES[sides], *VERTICES[sides]]
    return {subject: [at[name] for name in subject] for subject in subjects}
