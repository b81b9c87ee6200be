"""A key as a teacher marks it: it starts from the card's own words, and gives one reason for each step."""

from itertools import pairwise

import pytest
from printed import checked
from questions_asked import judged

from cardgen.cards.card import View, whole_solution
from cardgen.cards.families import unwrapped
from cardgen.geometry.facts import Angle, Equation, Length
from cardgen.geometry.figure import Topic
from cardgen.geometry.residuals import size_of
from cardgen.notation.exercises import read_exercise
from cardgen.notation.wording import each_worded
from cardgen.paper.colours import INK
from cardgen.paper.look import Look
from cardgen.paper.pen import Size
from cardgen.words import render

FRENCH = Look(lang="fr", title="", colour=INK, card_size=Size(63, 88))
HALF_TURN = ["C est le symétrique de A par rapport à O", "D est le symétrique de B par rapport à O"]


def plain(text):
    return render(text, "fr").replace("\xa0", " ").replace("\u202f", " ").replace("\u0302", "").replace("’", "'")


def card_of(marks, ask):
    return judged({"marks": marks, "ask": ask}).cards[0]


def key_of(card):
    return [line.strip() for step in whole_solution(card) for line in plain(step).split("\n")]


def shipped(deck, id):
    return next(card for card in checked(deck).cards if card.id == str(id))


@pytest.mark.parametrize(
    ("marks", "ask", "words", "level"),
    [
        (["triangle ABC", "[AM] est une médiane", "BC = 9 cm"], "BM", "[AM] est une médiane du triangle ABC", "5e"),
        (
            ["triangle EFG", "H ∈ [FG]", "[EH] est une hauteur", "angle EFG = 62°"],
            "angle FEH",
            "[EH] est une hauteur du triangle EFG",
            "5e",
        ),
        ([HALF_TURN[0], "OA = 4 cm"], "AC", "C est le symétrique de A par rapport à O", "5e"),
        ([*HALF_TURN, "AB = 5 cm"], "CD", "C et D sont les symétriques de A et B par rapport à O", "5e"),
        (
            ["B est le symétrique de A par rapport à (EF)", "EA = 3 cm"],
            "EB",
            "B est le symétrique de A par rapport à (EF)",
            "6e",
        ),
    ],
)
def test_a_chapters_word_is_printed_with_its_marks_and_opens_the_key(marks, ask, words, level):
    card = card_of(marks, ask)
    (answer,) = card.answers.values()
    signs = unwrapped(card).scene(FRENCH, View.QUESTION).signs
    assert [plain(each) for each in answer.givens] == [words]
    assert words in [plain(sign.words) for sign in signs] and any(sign.on for sign in signs)
    assert key_of(card)[0] == f"On sait que {words}."
    assert plain(answer.grade().level.label) == level


def test_a_midpoint_is_not_printed_as_a_half_turn_and_is_halved_in_one_line():
    card = card_of(["O est le milieu de [AC]", "AC = 9 cm"], "OA")
    assert not card.answers[Topic.LENGTH].givens
    assert key_of(card) == [
        "On sait que O est le milieu de [AC] et que AC = 9 cm.",
        "Or, le milieu d'un segment le partage en deux longueurs égales.",
        "AC = 2 × OA",
        "OA = 9 cm ÷ 2 = 4,5 cm",
        "Donc OA = 4,5 cm.",
    ]


def test_a_half_turn_keeps_an_angle_with_no_parallels():
    key = key_of(card_of([*HALF_TURN, "angle OAB = 42°"], "angle OCD"))
    assert len(key) == 4 and key[1].endswith("la symétrie centrale conserve les angles.")


def test_one_theorem_on_the_same_facts_is_stated_once():
    key = key_of(card_of(["triangle IJK", "angle J = 90°", "M est le milieu de [IK]", "JM = 4 cm"], "IK"))
    assert sum("hypoténuse" in line for line in key) == 1 and "Donc IM = JM = KM." in key


@pytest.mark.parametrize(
    ("given", "ask", "first"),
    [
        ("RST est équilatéral", "ST", "On sait que le triangle RST est équilatéral."),
        ("RST est isocèle en S", "ST", "On sait que le triangle RST est isocèle en S."),
        ("RST est équilatéral", "périmètre de RST", "On sait que le triangle RST est équilatéral."),
        ("RS = ST", "ST", "D'après le codage, RS = ST."),
    ],
)
def test_a_length_that_is_only_passed_on_has_its_reason(given, ask, first):
    assert key_of(card_of(["triangle RST", given, "RS = 5 cm"], ask))[0] == first


def test_a_sign_that_is_only_read_is_not_deduced_from_itself():
    assert key_of(card_of(["quadrilatère ABCD", "(AB) // (CD)"], "(AB) // (CD) ?")) == [
        "D'après le codage, (AB) // (CD)."
    ]


def test_an_angle_keeps_its_name_from_the_step_that_finds_it_to_the_triangle_that_uses_it():
    marks = ["K ∈ [RT]", "K ∈ [SU]", "(RS) // (TU)", "angle KRS = 40°", "angle KUT = 55°"]
    assert "Donc KRS = KTU." in key_of(card_of(marks, "angle TKU"))


def test_a_centre_that_the_card_does_not_letter_is_named_by_the_key():
    assert key_of(shipped("parallelogrammes-5e", 24))[0] == "On appelle I le point d'intersection des diagonales."
    assert not any("appelle" in line for id in (1, 5, 13, 23) for line in key_of(shipped("parallelogrammes-5e", id)))


def test_a_plain_parallelogram_is_neither_a_rhombus_nor_a_rectangle():
    assert key_of(shipped("reciproque-4e", 14))[-3:-1] == [
        "Donc RSTU n'est pas un losange.",
        "Comme IR ≠ IS, ses diagonales n'ont pas la même longueur : RSTU n'est pas non plus un rectangle.",
    ]


@pytest.mark.parametrize(
    ("marks", "ask", "expected", "level"),
    [
        (["ABCD est un rectangle"], "(AB) // (CD) ?", "yes", "CM1"),
        (["ABCD est un carré"], "(AD) // (BC) ?", "yes", "CM1"),
        (["ABCD est un losange"], "(AB) // (CD) ?", "yes", "CM1"),
        (["ABCD est un rectangle"], "(AB) // (BC) ?", "no", "CM1"),
        (["ABCD est un rectangle"], "(AB) ⊥ (BC) ?", "yes", "CM1"),
        (["quadrilatère ABCD", "(AB) // (CD)"], "(AB) // (CD) ?", "yes", "CM1"),
        (["(AB) ⊥ (BC)", "(CD) ⊥ (BC)"], "(AB) // (CD) ?", "yes", "6e"),
    ],
)
def test_parallels_are_read_in_cm1_and_deduced_in_6e(marks, ask, expected, level):
    answer = card_of(marks, ask).answers[Topic.TRUTH]
    assert (answer.key, plain(answer.grade().level.label)) == (expected, level)


@pytest.mark.parametrize(
    ("marks", "ask"),
    [
        (["triangle NOP", "angle N = 117°", "angle P = 23°"], "angle O"),
        (["triangle NOP", "angle N = 41°", "angle P = 37°"], "angle O"),
        (["triangle GHK", "HG = HK", "angle H = 100°"], "angle K"),
        (["O ∈ [EF]", "angle EOG = 98°"], "angle GOF"),
        (["triangle ABC", "angle B = 90°", "AC = 25 cm", "AB = 24 cm"], "BC"),
        (["triangle ABC", "M ∈ [AB]", "N ∈ [AC]", "(MN) // (BC)", "AM = 2 cm", "AB = 6 cm", "BC = 9 cm"], "MN"),
    ],
)
def test_a_figure_that_is_not_to_scale_keeps_each_angles_kind_and_the_order_of_its_lengths(marks, ask):
    for card in map(unwrapped, judged(*[{"marks": marks, "ask": ask}] * 4).cards):
        drawn, (figure, true, _) = card.pose(), card.found.witnesses[0]
        topic, subject, _ = card.found.statement.question
        measured = [each.magnitudes[0] for each in figure.givens if isinstance(each, Equation) and each.is_measure]
        measured.append(figure.configuration.angle(*subject) if topic is Topic.ANGLE else Length.of(*subject))
        sizes = {each: (size_of(true, each), size_of(drawn.places, each)) for each in measured}
        assert not drawn.is_true
        for real, seen in (size for each, size in sizes.items() if isinstance(each, Angle)):
            assert real == pytest.approx(90) or (seen > 96 if real > 90 else seen < 84)
        lengths = [seen for _, seen in sorted(size for each, size in sizes.items() if isinstance(each, Length))]
        assert all(longer > 0.94 * seen for at, seen in enumerate(lengths) for longer in lengths[at:])


def test_what_was_understood_names_each_figure_as_it_was_typed():
    exercise = read_exercise(
        ("triangle DEF", "[DM] est une médiane", "l'aire de DEF est 26 cm²", "aire de DEM ?"), "fr"
    )
    assert [*map(plain, each_worded((*exercise.facts,)))] == [
        "triangle DEF",
        "[DM] est une médiane",
        "aire de DEF : 26 cm²",
        "quelle est l'aire de DEM ?",
    ]


RIGHT = ["ABC est rectangle en A", "AB = 2 cm"]


@pytest.mark.parametrize(
    ("given", "ask", "line"),
    [
        ("AC = 4 cm", "périmètre de ABC", "2 cm + √20 cm + 4 cm = (6 + √20) cm"),
        ("BC = 4 cm", "aire de ABC", "2 cm × √12 cm ÷ 2 = √12 cm²"),
    ],
)
def test_a_root_stays_as_it_was_found_to_the_last_line(given, ask, line):
    assert line in key_of(card_of([*RIGHT, given], ask))[-1]


def test_a_nature_is_denied_by_its_definition():
    assert key_of(card_of(["AB = 5 cm", "BC = 4 cm", "AC = 6 cm"], "ABC est isocèle ?"))[1:] == [
        "On constate que AB ≠ AC, AB ≠ BC et AC ≠ BC.",
        "Or, un triangle isocèle a deux côtés de même longueur.",
        "Donc ABC n'est pas un triangle isocèle.",
    ]


def test_two_equations_are_solved_in_writing():
    marks = ["triangle ABC", "M ∈ [AB]", "N ∈ [AC]", "(MN) // (BC)", "MB = 2 cm", "MN = 3 cm", "BC = 5 cm"]
    assert key_of(card_of(marks, "AM"))[-5:] == [
        "AB = 0,6 × AB + 2",
        "0,4 × AB = 2",
        "AB = 2 ÷ 0,4 = 5",
        "AM = 0,6 × 5 = 3",
        "Donc AM = 3 cm.",
    ]


@pytest.mark.parametrize(
    ("marks", "label", "answer"),
    [
        (["ABC est équilatéral", "AB = 2x + 1 cm", "BC = 7 cm"], "(2x + 1) cm", "3"),
        (["ABC est équilatéral", "AB = 2x", "BC = 7 cm"], "2x", "3,5 cm"),
        (["triangle ABC", "angle A = x", "angle B = 2x", "angle C = x + 20°"], "x + 20°", "40°"),
    ],
)
def test_an_unknown_has_a_unit_only_if_its_figure_gives_it_one(marks, label, answer):
    card = card_of(marks, "x")
    scene = unwrapped(card).scene(FRENCH, View.QUESTION)
    assert label in [plain(each.text) for each in (*scene.signs, *scene.callouts)]
    assert plain(card.answers[Topic.UNKNOWN].text) == answer


@pytest.mark.parametrize("sides", [(1.2, 0.5, 1.3), (13, 5, 12), (8, 17, 15), (6, 9, 11)])
def test_a_triangle_that_may_be_right_is_drawn_with_its_sides_in_their_order(sides):
    names = "AB", "BC", "AC"
    card = card_of([f"{name} = {side} m" for name, side in zip(names, sides, strict=True)], "ABC est rectangle ?")
    drawn = {
        side: size_of(unwrapped(card).pose().places, Length(*name)) for name, side in zip(names, sides, strict=True)
    }
    assert sorted(drawn, key=drawn.get) == sorted(sides)


@pytest.mark.parametrize(
    ("marks", "ask", "line"),
    [
        (
            [
                "triangle ABC",
                "angle A = 70°",
                "[BI) est la bissectrice de l'angle ABC",
                "[CI) est la bissectrice de l'angle ACB",
            ],
            "angle BIC",
            "BIC = 70° ÷ 2 + 180° ÷ 2 = 125°",
        ),
        (
            ["triangle ABC", "M est sur la médiatrice de [AB]", "M ∈ [BC]", "AC = 5 cm", "BC = 9 cm"],
            "périmètre de AMC",
            "AC + AM + CM = 5 cm + 9 cm = 14 cm",
        ),
    ],
)
def test_equalities_that_are_added_up_show_their_numbers(marks, ask, line):
    assert line in key_of(card_of(marks, ask))


@pytest.mark.parametrize(
    ("marks", "ask", "order"),
    [
        (["parallelogram ABCD", "perimeter = 30 cm", "AB = 2 × BC"], "AB", ["BC", "AB"]),
        (["triangle ABC", "AB = 3 cm", "BC = 4 cm", "AC = 7 cm"], "Ce triangle existe-t-il ?", ["AB", "BC", "AC"]),
        (["triangle ABC", "AB = 12 cm", "BC = 5 cm", "AC = 6,5 cm"], "Ce triangle existe-t-il ?", ["BC", "AB"]),
    ],
)
@pytest.mark.parametrize("id", range(1, 5))
def test_lengths_keep_their_order_in_a_ratio_and_in_a_triangle_that_does_not_close(marks, ask, order, id):
    places = unwrapped(judged({"id": id, "marks": marks, "ask": ask}).cards[0]).pose().places
    drawn = [size_of(places, Length(*name)) for name in order]
    assert all(shorter < 1.06 * longer for shorter, longer in pairwise(drawn))


def test_a_triangle_in_a_square_is_the_square_less_its_corners():
    card = card_of(["square ABCD", "AB = 8 cm", "M midpoint of [AB]", "N midpoint of [BC]"], "area of DMN")
    last = " ".join(card.solution(*card.answers)[-1].render("en").split())
    assert last.endswith("= 64 cm² − 8 cm² − 16 cm² − 16 cm² = 24 cm²")


@pytest.mark.parametrize(
    "ask",
    [
        "Un triangle a une aire de 36 cm². Sa base est le double de sa hauteur. Calcule sa base.",
        "ABC est un triangle isocèle en A. AB = 6 cm et AC = x. Calcule x.",
    ],
)
def test_no_line_of_an_equation_is_written_twice(ask):
    card = judged({"ask": ask}).cards[0]
    lines = [line.strip() for step in card.solution(*card.answers) for line in step.render("fr").split("\n")]
    assert len(lines) == len({*lines})


def test_equal_sides_go_into_a_perimeter_before_it_is_divided():
    card = card_of(["parallelogram ABCD", "perimeter = 30 cm", "AB = 2 × BC"], "AB")
    last = " ".join(card.solution(*card.answers)[-1].render("en").split())
    assert "6 × BC = 30 BC = 30 ÷ 6 = 5 AB = 2 × 5 = 10" in last
