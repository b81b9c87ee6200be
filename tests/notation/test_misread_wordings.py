"""Wordings that are easily misread get their right answer, or a refusal. The answers are model-labelled."""

import csv
import json

import pytest
from deck_files import parse

import cardgen

MARKS = [
    ("ABCD est un quadrilatère dont les côtés sont deux à deux de même longueur", "bad-mark"),
    ("ABCD est un quadrilatère dont les côtés opposés sont deux à deux de même longueur", "parallelogram"),
    ("ABCD a ses côtés parallèles deux à deux", "parallelogram"),
    ("ABCD has two pairs of equal sides", "bad-mark"),
    ("ABCD has two pairs of adjacent equal sides", "kite"),
    ("[BD] a pour médiatrice (AC); AB = AD", "kite"),
    ("[BD] est la médiatrice de [AC]; AB = AD", "rhombus"),
    ("BD has AC as its perpendicular bisector; AB = AD", "kite"),
    ("(AC) est la médiatrice de [BD] et AB = AD", "kite"),
    ("O est le milieu de [AC] et [BD] et AB = BC", "rhombus"),
    ("O milieu de [AC] et [BD] et AB mesure 4 cm", "parallelogram"),
    ("O est le milieu de [AC] et AB et AD mesurent 4 cm", "quadrilateral"),
    ("ABCD est un quadrilatère. On sait que l'angle A et l'angle B sont droits", "trapezoid"),
    ("ABCD is a parallelogram with equal and perpendicular diagonals", "square"),
    ("ABC est un triangle; l'angle en A est un angle droit", "right-triangle"),
    ("On a BAD = angle C", "quadrilateral"),
    ("trois côtés égaux; deux côtés consécutifs égaux", "bad-mark"),
    ("ABCD a ses angles droits", "rectangle"),
    ("ABCD a un angle droit", "quadrilateral"),
    ("ABCD a des angles droits", "bad-mark"),
    ("ABC est un triangle; angle A = ~90", "bad-mark"),
    ("ABC est un triangle; angle A ≈ 90°", "bad-mark"),
    ("ABC est un triangle; AB mesure environ 4 cm; AC = 4 cm", "bad-mark"),
    ("ABC est un triangle; AB ≅ 4; AC = 4", "bad-mark"),
    ("ABC ≅ CDA", "bad-mark"),
    ("ABC et CDA sont égaux", "bad-mark"),
    ("∠ABC ≅ ∠CDA; Â = Ĉ", "parallelogram"),
    ("ABC is a scalene triangle with AB = AC", "impossible-marks"),
    ("ABC est scalène; angle B = 50; angle C = 80", "impossible-marks"),
    ("ABC is a scalene triangle with a right angle at A", "right-triangle"),
    ("ABC est un triangle quelconque tel que AB = AC", "isosceles-triangle"),
    ("ABC est un triangle de côtés 5, 5 et 5 mm", "equilateral-triangle"),
    ("ABCD est un rectangle de 40 sur 40 mm", "square"),
    ("AB et AC mesurent respectivement 30 et 30 mm", "isosceles-triangle"),
    ("Construis un parallélogramme EFGH tel que EF = FG. Quelle est sa nature ?", "rhombus"),
    ("Trace un triangle RST isocèle en R", "isosceles-triangle"),
    ("Draw a rectangle PQRS with PR ⊥ QS. What kind of quadrilateral is it? Explain why.", "square"),
    ("Exercice 2 : on sait que RS = RT et que ST = SR. Nature de RST ?", "equilateral-triangle"),
    ("[AB] et [CD] sont deux diamètres d'un même cercle", "rectangle"),
    ("A, B, C et D sont sur un cercle de centre O", "bad-mark"),
    ("A, B, C et D sont sur un cercle de centre O; les diagonales se coupent en O", "rectangle"),
    ("ABC est un triangle tel que AB ≠ AC", "bad-mark"),
    ("ABCD est un parallélogramme; (AC) ∦ (BD)", "bad-mark"),
    ("ABCD est un losange si AB = BC", "bad-mark"),
    ("Quelle est la nature de RST si RS = RT ?", "isosceles-triangle"),
    ("ABCD est un losange ?", "bad-mark"),
    ("ABCD est un parallélogramme. Montre que AB = BC.", "bad-mark"),
    ("ABCD est un losange. Quelle est la nature du triangle ABD ?", "bad-mark"),
    ("ABCD est un losange. Calcule son aire.", "bad-mark"),
    ("ABCD est un parallélogramme de centre M; DB = 2 DM", "bad-mark"),
    ("ABCD est un parallélogramme; ABD a un angle droit", "bad-mark"),
    ("ABCD est un parallélogramme; ABD a un angle droit en B", "bad-mark"),
    ("ABCD est un parallélogramme; ABD a un angle droit en A", "rectangle"),
    ("ABCD est un quadrilatère; ABD est un triangle équilatéral de côté 4 cm", "quadrilateral"),
    ("ABCD est un quadrilatère; ABD est un triangle, ses côtés sont égaux", "bad-mark"),
    ("ABCD est un parallélogramme; AC ⊥ BD; un angle droit", "square"),
    ("le triangle est pas isocèle", "bad-mark"),
    ("un carré bleu", "bad-mark"),
    ("AB = 2 AC = 4", "bad-mark"),
    ("AB=3cm AC=4cm BC=5cm", "right-triangle"),
]
MEASURES = [
    ("en", "rectangle", "length = 1,200 m; width = 800 m", "960000"),
    ("fr", "rectangle", "longueur = 1,200 m; largeur = 0,800 m", "24/25"),
    ("fr", "rectangle", "longueur = 1.200 m; largeur = 800 m", "bad-number"),
    ("fr", "rectangle", "length = 1,200 m; width = 800 m", "bad-number"),
    ("en", "rectangle", "longueur = 1,200 m; largeur = 800 m", "bad-number"),
    ("en", "rectangle", "length = 4·5 cm; width = 2 cm", "9"),
    ("fr", "rectangle", "Trace un rectangle de 6 cm de long sur 4 cm de large. Calcule son aire.", "24"),
    ("fr", "rectangle", "un carré de 6 cm de côté", "bad-figure"),
    ("en", "rectangle", "l = 6; b = 4", "24"),
    ("fr", "carré", "côté = 4 x 4 cm", "bad-number"),
    ("fr", "carré", "4 x 4 cm", "16"),
    ("fr", "carré", "côté = 3 cm 2 mm", "256/25"),
    ("fr", "carré", "côté = 3, 5", "bad-number"),
    ("fr", "carré", "A = 25", "bad-figure"),
    ("fr", "carré", "S = 25", "bad-figure"),
    ("fr", "carré", "a = 5", "25"),
    ("fr", "disque", "rayon = 2 × 3 cm", "36π"),
    ("fr", "triangle rectangle", "c = 5; leg = 3", "bad-figure"),
    ("fr", "triangle rectangle", "c = 3; c = 4", "6"),
    ("fr", "triangle rectangle", "c = 3; hypoténuse = 5", "6"),
    ("fr", "triangle rectangle", "côté oblique = 5; côté = 3", "bad-figure"),
    ("fr", "triangle rectangle", "deux côtés mesurent 3 cm et 5 cm", "bad-figure"),
    ("fr", "triangle", "côté de l'angle droit = 3; base = 4; hauteur = 2", "bad-figure"),
    ("fr", "triangle", "deux côtés de 5 cm; base = 6 cm", "12"),
    ("fr", "trapèze rectangle", "grande base = 4 cm; côté oblique = 5 cm; hauteur = 3 cm", "impossible-measures"),
    ("fr", "trapèze rectangle", "petite base = 4 cm; côté oblique = 5 cm; hauteur = 3 cm", "18"),
    ("fr", "trapèze rectangle", "grande base = 10 cm; côté oblique = 5 cm; hauteur = 3 cm", "24"),
    ("fr", "trapèze isocèle", "B = 10 cm; côté oblique = 5 cm; h = 4 cm", "28"),
    ("fr", "trapèze", "grande base = 4; petite base = 7; hauteur = 2", "impossible-measures"),
    ("fr", "parallélogramme", "base = 6; côté oblique = 3; hauteur = 3", "impossible-measures"),
    ("fr", "losange", "grande diagonale = 6; côté = 5", "impossible-measures"),
    ("fr", "losange", "petite diagonale = 6; côté = 5", "24"),
]


def in_yaml(folder, settings, card):
    return cardgen.check(parse(json.dumps({**settings, "cards": [card]})))


def in_a_spreadsheet(folder, settings, card):
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([*settings.items(), ["id", *card], [1, *card.values()]])
    return cardgen.check(folder / "deck.csv")


def outcome(report, key):
    """The card's answer, or else its one kind of error."""
    for each in report.diagnostics:
        assert all(each.message.render(lang) for lang in ("fr", "en"))
    errors = {each.code for each in report.diagnostics if each.severity == "error" and each.code != "unplayable"}
    return " ".join(sorted(errors)) or report.to_json()["cards"][0][key]


@pytest.mark.parametrize("check", [in_yaml, in_a_spreadsheet])
@pytest.mark.parametrize(("marks", "expected"), MARKS)
def test_marks(marks, expected, check, tmp_path):
    assert outcome(check(tmp_path, {"game": "pikpoly", "unit": "cm"}, {"marks": marks}), "nature") == expected


@pytest.mark.parametrize("check", [in_yaml, in_a_spreadsheet])
@pytest.mark.parametrize(("lang", "shape", "measures", "expected"), MEASURES)
def test_measures(lang, shape, measures, expected, check, tmp_path):
    report = check(tmp_path, {"game": "perimaire", "language": lang}, {"shape": shape, "measures": measures})
    assert outcome(report, "area") == expected


def refusal(card, lang):
    report = in_yaml(None, {"game": "perimaire" if "shape" in card else "pikpoly"}, card)
    return " ".join(next(each for each in report.diagnostics if each.card).message.render(lang).split())


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        ({"marks": "les côtés sont deux à deux de même longueur"}, "AB = CD et BC = DA", "AB = DA et BC = CD"),
        ({"marks": "ABC ≅ CDA"}, "AB̂C = CD̂A", "les figures ABC et CDA sont superposables"),
        ({"shape": "carré", "measures": "côté = 4 x 4 cm"}, "côté : 16 cm", "côtés : 4 cm et 4 cm"),
        ({"shape": "triangle rectangle", "measures": "c = 5; leg = 3"}, "côté : 5", "hypoténuse : 5"),
    ],
)
def test_a_refusal_gives_both_readings(card, first, second):
    message = refusal(card, "fr")
    assert f"« {first} »" in message
    assert f"« {second} »" in message


@pytest.mark.parametrize(
    ("card", "word"),
    [
        ({"marks": "ABCD semble être un carré"}, "semble"),
        ({"marks": "(AB) n'est pas parallèle à (CD)"}, "n'est pas"),
        ({"marks": "ABCD is a rhombus or a kite"}, "or"),
        ({"marks": "AB est le quintuple de CD"}, "quintuple"),
        ({"marks": "les angles A et B sont parallèles"}, "parallèles"),
        ({"marks": "ABCD est un losange isocèle"}, "isocèle"),
        ({"marks": "I milieu de"}, "de"),
        ({"shape": "rectangle", "measures": "largeur totale = 4 cm"}, "totale"),
    ],
)
def test_a_refusal_points_at_the_word(card, word):
    assert f"“{word}”" in refusal(card, "en").split("can read:")[1]
    assert f"« {word} »" in refusal(card, "fr").split("sait lire :")[1]


@pytest.mark.parametrize("text", [", ".join("ABCDEFGH" * 12), "AB = 3 et " * 40 + "AC = 4"])
def test_an_endless_sentence_is_refused_for_its_length(text):
    assert "more than" in refusal({"marks": text.replace(",", " et").replace(" et", " &")}, "en")
