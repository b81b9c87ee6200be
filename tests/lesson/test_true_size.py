"""What is printed at true size is measured in the PDF, to 0.2 mm."""

import cmath
import math
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import printed
import pytest

import cardgen
from cardgen.decks import from_data
from cardgen.errors import UsageError
from cardgen.games import SCHEMAS
from cardgen.paper.pen import Size
from cardgen.paper.sizes import PAPERS

DECK = Path(__file__).parents[1] / "questions" / "constructions.yaml"
SLACK = 0.1  # mm at each end of a length
NATURES = [
    ["AB = BC = CD = DA"],
    ["AB = BC = CD = DA", "angle A = angle B = angle C = angle D = 90"],
    ["angle A = angle B = angle C = angle D = 90"],
    ["AB = AC"],
    ["AB = BC = CA"],
    ["angle A = 90"],
]


@cache
def constructions():
    return cardgen.check(DECK)


@cache
def natures():
    cards = [{"id": at, "points": "ABCD"[: 3 + (at < 4)], "marks": marks} for at, marks in enumerate(NATURES, 1)]
    return cardgen.check(from_data({"game": "pikpoly", "language": "en", "cards": cards}, "deck", SCHEMAS))


def made(report, **options):
    sheet = cardgen.make("worksheet", report, None, **options)
    questions = [each for version in sheet.to_json("en")["versions"] for each in version["questions"]]
    return *sheet.files.values(), questions


def strokes(page):
    """Its straight lines, in millimetres with y upwards."""
    for shape in (each for each in (*page.lines, *page.curves, *page.rects) if each["stroke"]):
        path = [(step[0], complex(*step[-1]).conjugate() / printed.MM) for step in shape["path"] if step[1:]]
        path += [("l", path[0][1])] * (shape["path"][-1][0] == "h")
        yield from ((start, end) for (_, start), (kind, end) in pairwise(path) if kind == "l")


def corners(question):
    """In millimetres, less the points that lie between two others."""
    points = [10 * complex(*at) for at in question["figure"]["points"].values()]

    def is_between(point):
        return any(abs(a - point) + abs(point - b) - abs(a - b) < 1e-6 for a, b in combinations({*points} - {point}, 2))

    return [point for point in points if not is_between(point)]


def found_in(pages, points):
    """The ends of lines that lie as these points do, on the first page that has them."""
    for ends in pages:
        for start in ends:
            wanted = (start + point - points[0] for point in points[1:])
            found = [start]
            for each in wanted:
                found += [end for end in ends if abs(end - each) < SLACK][:1] or [None]
                if found[-1] is None:
                    break
            else:
                return found
    return None


def ends_of(content):
    return [{end for stroke in strokes(page) for end in stroke} for page in printed.pages(content)]


@pytest.mark.parametrize(
    "options",
    [
        {"questions": 18},
        {"cards": "sas,upright", "paper": "letter", "versions": 3, "points": 10},
        {"cards": "sss,upright", "paper": "a3"},
        {"cards": "kite,upright", "adapted": True, "versions": 2},
    ],
)
def test_the_key_has_each_figure_at_true_size_and_the_sheet_has_room_for_it(options):
    sheet, key, questions = made(constructions(), **options)
    in_key, in_sheet = ends_of(key), ends_of(sheet)
    frames = [printed.size(each) for page in printed.pages(sheet) for each in page.rects if printed.size(each)[1] > 30]
    assert len(questions) == len(frames) > 1
    for question, (width, height) in zip(questions, frames, strict=True):
        points = corners(question)
        assert question["answer"] is None and found_in(in_key, points) and not found_in(in_sheet, points)
        assert all(
            abs((a - b).real) < width - 10 and abs((a - b).imag) < height - 10 for a, b in combinations(points, 2)
        )
    bars = [page for page in printed.pages(key) if "100" in page.extract_text()]
    assert bars and all(any(abs(end - start - 50) < SLACK for start, end in strokes(page)) for page in bars)


def test_twins_are_other_figures_by_the_same_steps():
    _, _, questions = made(constructions(), cards="aas", versions=3)
    assert len({tuple(each["rules"]) for each in questions}) == 1
    assert len({tuple(corners(each)) for each in questions}) == 3


def test_a_figure_that_the_paper_cannot_hold_is_refused(monkeypatch):
    monkeypatch.setitem(PAPERS, "letter", Size(148, 210))
    with pytest.raises(UsageError) as refusal:
        made(constructions(), cards="upright", paper="letter")
    assert "larger paper" in refusal.value.message.hint("en")


def test_a_sheet_before_6e_has_one_figure_to_test():
    _, _, questions = made(natures(), questions=4)
    assert [each["ask"] for each in questions].count("instruments") == 1


@pytest.mark.parametrize("options", [{"versions": 8}, {"paper": "letter"}, {"paper": "a3"}, {"adapted": True}])
def test_a_ruler_and_a_set_square_give_the_keys_answer(options):
    sheet, key, questions = made(natures(), ask="instruments", **options)
    pages, said = ends_of(sheet), " ".join(printed.texts(key))
    for question in questions:
        points = found_in(pages, corners(question))
        sides = [end - start for start, end in pairwise([*points, points[0]])]
        turns = [abs(math.degrees(cmath.phase(b / a))) for a, b in pairwise([*sides, sides[0]])]
        lengths = [5 * round(abs(side) / 5) for side in sides]
        assert [*map(abs, sides)] == pytest.approx(lengths, abs=2 * SLACK) and min(lengths) >= 40
        assert all(abs(turn - 90) < 0.2 or abs(turn - 90) > 8 for turn in turns)
        seen = len({*lengths}), sum(abs(turn - 90) < 0.2 for turn in turns), len(sides)
        names = {(1, 4, 4): "square", (1, 0, 4): "rhombus", (2, 4, 4): "rectangle", (3, 1, 3): "right-triangle"}
        names |= {(2, 0, 3): "isosceles-triangle", (1, 0, 3): "equilateral-triangle"}
        assert names[seen] == question["answer"]
        assert all(f"= {each / 10:g} cm" in " ".join(question["reasons"][0].split()) for each in lengths)
        assert " ".join(question["reasons"][-1].split()) in said
    assert " cm" not in " ".join(printed.texts(sheet))
