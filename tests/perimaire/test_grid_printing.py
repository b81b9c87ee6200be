"""Grid figures on paper: where they lie, how large their squares are, and the warning when they are too small."""

import pytest
from booklet_reader import prose, read_part
from dimension_reader import LOOK, drawn
from printed import kit_pages

import cardgen
from cardgen.cards.card import View
from cardgen.geometry.figure import Topic
from cardgen.kit.options import read_options
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.pen import Box
from cardgen.paper.recording import record

PLAYABLE = ['figure: "##/##"', 'figure: "###"', 'figure: "####"', 'figure: "###/#.."']


@pytest.fixture
def check(tmp_path):
    def checked(settings="", *cards):
        path = tmp_path / "deck.yaml"
        lines = (f"  - {{id: {id}, {card}}}" for id, card in enumerate([*PLAYABLE, *cards], 1))
        path.write_text("\n".join(["game: perimaire", "language: en", settings, "cards:", *lines]), encoding="utf-8")
        return cardgen.check(path)

    return checked


def first_sheet(report, **options):
    pages, notes = kit_pages(report, read_options({"only": "cards", **options}))
    return record(pages[0], standard_fonts()), [note.render("en") for note in notes]


def words(pen):
    return " ".join(" ".join(text.text for text in pen.texts).split())


def first_figure(pen):
    """The width of the first outline drawn, and the room on its left, right, bottom and top within its grid."""
    at = next(
        at
        for at, path in enumerate(pen.paths)
        if not path.closed and len(path.contours) > 1 and path.style.width < 0.26
    )
    (grid_x, grid_y), (xs, ys) = (zip(*path.points, strict=True) for path in pen.paths[at + 1 : at + 3])
    gaps = min(xs) - min(grid_x), max(grid_x) - max(xs), min(ys) - min(grid_y), max(grid_y) - max(ys)
    return max(xs) - min(xs), gaps


def warnings(report):
    found = report.to_json()["diagnostics"]
    return [(each["card"], " ".join(each["message"].split())) for each in found if each["code"].startswith("small-")]


@pytest.mark.parametrize("figure", ['figure: "##../##../..../...."', "outline: [[0, 0], [2, 0], [2, 2], [0, 2]]"])
def test_a_figure_typed_in_a_corner_prints_in_the_middle(check, figure):
    width, gaps = first_figure(drawn(check("grid: 6", figure).cards[-1]))
    assert gaps == pytest.approx([width] * 4)


@pytest.mark.parametrize(
    ("settings", "options", "square", "caption"),
    [
        ("unit: cm", {}, 10, "1 cm squares"),
        ("unit: cm\ngrid: 5", {}, 10, "1 cm squares"),
        ("unit: cm\ngrid: 8", {"card_size": "large"}, None, "stands for 1 cm"),
        ("unit: cm\ngrid: 7", {"card_size": "large"}, 10, "1 cm squares"),
        ("unit: cm", {"card_size": "mini"}, None, "stands for 1 cm"),
        ("unit: m\ngrid: 5", {}, None, "stands for 1 m"),
    ],
)
def test_centimetres_are_true_where_they_fit_and_otherwise_the_scale_is_given(
    check, settings, options, square, caption
):
    pen, _ = first_sheet(check(settings), **options)
    assert (first_figure(pen)[0] / 2 == pytest.approx(10)) == bool(square)
    assert caption in words(pen)


@pytest.mark.parametrize("part", ["rules", "answers", "extras", "solutions"])
def test_no_reduced_card_claims_true_centimetres(check, part):
    pages, _ = kit_pages(check("unit: cm"), read_options({"only": part}))
    assert "1 cm squares" not in " ".join(words(record(page, standard_fonts())) for page in pages)


def test_a_deck_with_no_unit_gives_no_scale(check):
    assert not drawn(check().cards[0]).texts


def test_the_figure_that_shrinks_a_deck_s_squares_is_named(check):
    [(card, message)] = warnings(check("", f'figure: "{"#" * 23}"'))
    assert card == "5"
    assert "Figure 5 takes 23 × 1 squares" in message
    assert "63 × 88 mm" in message
    assert "2.4 mm" in message


def test_squares_of_four_millimetres_pass_and_a_grid_set_too_fine_is_the_deck_s_fault(check):
    assert not warnings(check("grid: 13"))
    assert not warnings(check("grid: 14\ncard-size: large"))
    [(card, message)] = warnings(check("grid: 14"))
    assert card is None
    assert "a grid of 14 × 14 has squares of 3.9 mm" in message


def test_the_warning_follows_the_size_that_is_printed(check):
    report = check("", 'figure: "##########/#........."', 'figure: "#########/##......."')
    assert (warnings(report), first_sheet(report)[1]) == ([], [])
    [note] = first_sheet(report, card_size="mini")[1]
    assert "Figure 5 takes 10 × 2 squares, so on cards of 44 × 63 mm" in " ".join(note.split())


def test_a_figure_with_too_many_lengths_is_named(check):
    steps = ", ".join(f"[{20 - step}, {step}], [{20 - step}, {step + 1}]" for step in range(20))
    [(card, message)] = warnings(check("drawing: dimensions", f"outline: [[0, 0], {steps}, [0, 20]]"))
    assert (card, "smaller than 6 points" in message) == ("5", True)


def test_the_solution_of_a_slanted_figure_numbers_its_portions(check):
    card = check("", "outline: [[0, 0], [4, 0], [4, 2], [2, 5], [0, 2]]").cards[-1]
    steps = " ".join(step.render("en") for step in card.solution(Topic.AREA))
    pen = drawn(card, Box(0, 0, 50, 50), View.SOLUTION, LOOK)
    assert "Area of rectangle\u00a01" in steps
    assert "Area of triangle\u00a02" in steps
    assert [(text.text, text.points[0][1] > 20) for text in pen.texts] == [("1", False), ("2", True)]


def test_the_booklet_of_a_mixed_deck_explains_both_kinds_and_only_its_own_shapes(check):
    discs = ["shape: disc, measures: [radius = 2]", "shape: quarter-disc, measures: [radius = 4]"]
    report = check("unit: cm", *discs)
    rules, notes, key = (
        " ".join(prose(read_part(report, part, lang="en")).split()) for part in ("rules", "teacher_notes", "answers")
    )
    assert "One square stands for 1 cm²" in rules
    assert "Circle Area = π × radius²" in rules
    assert "Circle Circumference = π × diameter = 2 × π × radius" in rules
    assert "height" not in rules
    assert "From age 12" in notes
    assert "a semicircle or a quarter circle (card 6)" in notes
    assert "Area 4π cm² ≈ 12.6 cm² to the nearest tenth Perimeter (8 + 2π) cm ≈ 14.3 cm" in key


def test_the_booklet_of_a_measured_deck_never_speaks_of_a_grid(check):
    report = check("unit: cm\ndrawing: dimensions")
    text = " ".join(prose(read_part(report, part, lang="en")) for part in ("rules", "teacher_notes", "answers"))
    assert "grid" not in text
    assert "length × width" in " ".join(text.split())
