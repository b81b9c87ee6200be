"""What textbooks often say: each wording gives its right value, or a refusal that says why."""

from itertools import combinations

import pytest
from questions_asked import judged, outcome

from cardgen.geometry.number_parser import NumberError, parse_number
from cardgen.geometry.units import parse_quantity

SEGMENT = "Trace un segment [AB] de 6 cm"
RECTANGLE = "Construis un rectangle ABCD tel que AB = 6 cm et BC = 4 cm."
TRIANGLE = "Construis un triangle ABC tel que AB = 6 cm, AC = 5 cm et BC = 4 cm."
IN_ENGLISH = "Construct triangle ABC with AB = 6 cm, AC = 5 cm and BC = 4 cm."
ISOSCELES = "Construis un triangle ABC tel que AB = 5 cm, AC = 5 cm et BC = 4 cm."


def errors(text):
    return [each for each in judged({"ask": text}).diagnostics if each.severity == "error" and each.index == 0]


def figure(text):
    """Its points, and each two of them that a line joins."""
    assert not errors(text)
    (card,) = judged({"ask": text}).cards
    at = {name: complex(*place) for name, place in card.to_json("en")["points"].items()}
    return at, [ends for ends in combinations(at, 2) if card.inner.found.statement.layout.is_drawn(ends)]


def line(kind, *points):
    """One of its points, and its direction."""
    a, b, c = (*points, 0)[:3]
    if kind == "bisector":
        return a, (b - a) / abs(b - a) + (c - a) / abs(c - a)
    ways = {"through": b - a, "height": 1j * (c - b), "median": (b + c) / 2 - a}
    return ((a + b) / 2, 1j * (b - a)) if kind == "across" else (a, ways[kind])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{SEGMENT} et construis sa médiatrice.", "across AB"),
        (f"{SEGMENT} et sa médiatrice (d).", "across AB"),
        (f"{SEGMENT}. Place son milieu O. Trace la médiatrice de [AB].", "across AB"),
        ("Draw a segment AB of length 6 cm and construct its perpendicular bisector.", "across AB"),
        (f"{RECTANGLE} Trace ses diagonales.", "through AC, through BD"),
        (f"{RECTANGLE} Trace ses diagonales. [AC] et [BD] se coupent en I.", "through AC, through BD"),
        (f"{RECTANGLE} Trace le segment [AC] et la diagonale [BD].", "through AC, through BD"),
        (f"{RECTANGLE} Trace le segment [AC] du rectangle ABCD.", "through AC"),
        ("Construis un carré de 4 cm de côté et ses diagonales.", "through AC, through BD"),
        ("Draw a square ABCD with side 5 cm. Draw its diagonals.", "through AC, through BD"),
        ("Trace un carré ABCD de côté 5 cm. Trace ses diagonales. Trace la médiatrice de [AB].", "across AB"),
        ("Trace un carré ABCD de côté 5 cm. Trace la bissectrice de l'angle BAD.", "bisector ABD"),
        ("Trace un angle BAC de 60° avec AB = 5 cm et AC = 4 cm et sa bissectrice.", "bisector ABC"),
        (f"{TRIANGLE} Trace la hauteur issue de A et la médiane issue de B.", "height ABC, median BAC"),
        (f"{TRIANGLE} Trace la hauteur relative à [AB].", "height CAB"),
        (f"{TRIANGLE} Trace les médiatrices de [AB] et [AC].", "across AB, across AC"),
        (f"{TRIANGLE} Trace la bissectrice de l'angle BAC.", "bisector ABC"),
        (f"{IN_ENGLISH} Draw the altitude from A and the bisector of angle B.", "height ABC, bisector BAC"),
        (f"{ISOSCELES} Trace la hauteur issue de A. Trace la médiane issue de A.", "height ABC"),
        (f"{ISOSCELES} Trace la médiatrice de [BC].", "across BC"),
        ("Construis un triangle ABC, AB = 3 cm, AC = 5 cm et BC = 4 cm. Trace la hauteur issue de A.", "height ABC"),
        ("Construis un triangle équilatéral de côté 5 cm. Trace la hauteur issue de A.", "height ABC"),
    ],
)
def test_a_line_that_is_to_be_drawn_is_in_the_figure(text, lines):
    at, drawn = figure(text)
    for kind, name in map(str.split, lines.split(", ")):
        start, way = line(kind, *(at[each] for each in name))
        assert any(all(abs(((at[end] - start) / way).imag) < 1e-3 for end in ends) for ends in drawn)


def test_a_line_is_lent_no_letter_of_another_field():
    marks = ["triangle ABC", "AB = 6 cm", "AC = 5 cm", "BC = 4 cm", "H is the midpoint of [AB]"]
    (card,) = judged({"marks": marks, "ask": "Trace la hauteur issue de A."}).cards
    assert {*card.to_json("en")["points"]} == {*"ABCHK"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{RECTANGLE} Trace une diagonale.", "which diagonal"),
        (f"{TRIANGLE} Trace ses diagonales.", "only of a quadrilateral"),
        ("Construis un hexagone régulier ABCDEF de côté 3 cm. Trace ses diagonales.", "only of a quadrilateral"),
        ("Trace un cercle de rayon 3 cm. Trace un cercle de diamètre 6 cm.", "Several circles"),
        (
            "Draw a circle with centre O and radius 3 cm. Draw a circle with centre O and radius 5 cm.",
            "Several circles",
        ),
        ("Construis un carré de côté 4 cm. Trace un triangle équilatéral.", "Several polygons"),
        (f"{TRIANGLE} Trace la médiatrice de [AB]. Calcule le périmètre de ABC.", "has no letters"),
        ("ABC est rectangle en A et I est le milieu du rayon [BC]. Calcule AI.", "stopped at"),
        ("Trace le rectangle ABC. Calcule AB.", "4 different letters"),
        ("ABC is isosceles at A and AB = 3 cm. Can ABC have a right angle at A?", "Can"),
        ("Un jardin carré mesure 6 m de côté. Un tapis carré mesure 2 m de côté. Calcule l'aire du jardin.", "jardin"),
        ("Un jardin carré mesure 6 m de côté. Calcule l'aire de la pelouse.", "pelouse"),
        ("A rectangular box measures 6 cm by 4 cm. Find its area.", "rectangular"),
    ],
)
def test_a_refusal_says_why(text, reason):
    assert reason in errors(text)[0].message.render("en")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Angles A and B are supplementary. m∠A = 35°. Find m∠B.", "145"),
        ("Les angles Â et B̂ sont supplémentaires. Â = 35°. Calcule B̂.", "145"),
        ("Angles A and B are supplementary. Angles B and C are complementary. m∠A = 135°. Find m∠C.", "45"),
        ("Angles A and B are supplementary. m∠A = 2x and m∠B = x + 30°. Find x.", "50"),
        ("m∠A = 35° and m∠B = 145°. Are angles A and B supplementary?", "yes"),
        ("In triangle ABC, angles A and B are complementary. m∠A = 35°. Find m∠C.", "90"),
        ("Les angles AOB et BOC sont adjacents et supplémentaires. AOB = 35°. Calcule BOC.", "145"),
        ("Les angles xOy et yOz sont adjacents. xOy = 35° et yOz = 40°. Calcule xOz.", "75"),
        ("Les angles xOy et x'Oy' sont opposés par le sommet. L'angle xOy mesure 35°. Calcule l'angle x'Oy'.", "35"),
        ("Un rectangle a pour longueur x + 5 et pour largeur 6 cm. Son aire est 48 cm². Calcule x.", "3"),
        ("Le rectangle ABCD a pour longueur x + 5 et pour largeur 6 cm. Son aire est 48 cm². Calcule x.", "3"),
        ("A rectangle has length 2x + 1 and width x. Its perimeter is 26 cm. Find x.", "4"),
        ("Le rectangle ABCD a pour longueur 8 cm et pour largeur 6 cm. Calcule AB.", "undetermined-value"),
        ("ABC est rectangle en A et I est le milieu de l'hypoténuse [BC]. BC = 9 cm. Calcule AI.", "9/2"),
        ("ABC est rectangle en A et I est le milieu de l'hypoténuse [AC]. BC = 9 cm. Calcule AI.", "impossible-marks"),
        ("ABC has a right angle at A and M is the midpoint of the hypotenuse BC. BC = 9 cm. Find AM.", "9/2"),
        ("ABC est isocèle en A et I est le milieu de la base [BC]. BC = 6 cm et AB = 5 cm. Calcule AI.", "4"),
        ("Can a triangle have sides of 3 cm, 4 cm and 8 cm?", "no"),
        ("Can a triangle have side lengths 3 cm, 4 cm, and 6 cm?", "yes"),
        ("Is it possible for a triangle to have angles of 30°, 60° and 80°?", "no"),
        ("Un triangle peut-il avoir des côtés de 3 cm, 4 cm et 8 cm ?", "no"),
        ("Un rectangle mesure 120 m sur 80 m. Quel est le périmètre du rectangle ?", "400"),
        ("Un champ rectangulaire mesure 120 m de long et 80 m de large. Calcule l'aire de ce champ.", "9600"),
        ("Un jardin a la forme d’un rectangle de 12 m sur 8 m. Quelle est l’aire du jardin ?", "96"),
        ("Une nappe carrée mesure 2 m de côté. Quel est le périmètre de la nappe ?", "8"),
        ("Un tapis circulaire a un rayon de 3 m. Calcule l'aire du tapis.", "9π"),
        ("A rectangular field is 120 m long and 80 m wide. Find the area of the field.", "9600"),
        ("A garden is in the shape of a rectangle 12 m by 8 m. Find the perimeter of the garden.", "40"),
        ("La longueur d'un rectangle est le double de sa largeur. Son périmètre est 36 cm. Calcule sa largeur.", "6"),
        ("The length of a rectangle is 3 cm more than its width. The perimeter is 26 cm. Find the width.", "5"),
        ("A rectangle is 2 1/2 in long and 1¼ in wide. Find its area.", "25/8"),
    ],
)
def test_a_wording_gives_its_value(text, answer):
    assert outcome({"ask": text}) == answer


def test_two_bare_angles_make_no_triangle():
    (card,) = judged({"ask": "Angles A and B are complementary. m∠A = 35°. Find m∠B."}).cards
    assert card.to_json("en")["answer"] == "55" and not card.inner.found.statement.layout.polygons


@pytest.mark.parametrize(("text", "plain"), [("2 1/2", "5/2"), ("3 5/16", "53/16"), ("1¼", "5/4"), ("⅔", "2/3")])
def test_a_whole_number_may_have_a_fraction(text, plain):
    assert parse_number(text) == parse_number(plain)


@pytest.mark.parametrize("text", ["2 3/2", "2.5 1/2", "√2 1/4", "3 × 2 1/2", "2.5¾", "1 125/1000"])
def test_a_fraction_that_may_not_be_its_numbers_is_refused(text):
    with pytest.raises(NumberError):
        parse_number(text)


def test_a_hyphen_before_a_fraction_subtracts_except_where_it_might_not():
    assert parse_quantity("4-1/2").number == parse_quantity("4-1/2 cm").number == parse_number("3,5")
    with pytest.raises(NumberError):
        parse_quantity("2-1/2 ft")
