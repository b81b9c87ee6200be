"""The summary teaches what a deck's solutions use and nothing else, each thing beside a figure that is true to it."""

import json
import re

import pypdfium2
import pytest

import cardgen
from cardgen.activities.summary.figures import DRAWINGS, TOLERANCE, scene_of
from cardgen.activities.summary.lessons import lessons, no_lesson
from cardgen.diagram.ink import arrange
from cardgen.geometry.exact import PI
from cardgen.geometry.natures import Nature
from cardgen.geometry.residuals import miss
from cardgen.geometry.terms import number
from cardgen.measuring.formulas import T as FORMULAS
from cardgen.measuring.laws import laws
from cardgen.measuring.model import ShapeName
from cardgen.paper.fonts import standard_fonts
from cardgen.paper.pen import Box
from cardgen.proofs.rules import rules
from cardgen.solving.areas import T as SOLVING
from cardgen.solving.construction.loci import Kind

TOPICS = ("natures", "areas", "angles", "parallels", "pythagoras", "midlines", "thales", "missing-side")
KNOWN = {cue for lesson in lessons().values() for cue in lesson.cues} | {*no_lesson()}


def summary(deck, **options):
    made = cardgen.make("summary", deck, None, **options)
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(made.files["summary.pdf"])]
    return made, [" ".join(page.split()) for page in pages]


def taught(made):
    return [lesson["name"] for lesson in made.to_json("en")["lessons"]]


def deck_of(tmp_path, *cards):
    (path := tmp_path / "deck.yaml").write_text(json.dumps({"language": "en", "cards": cards}), encoding="utf-8")
    return path


def test_every_rule_and_formula_has_a_lesson_or_is_said_to_be_none():
    steps = FORMULAS.entries.items()
    formulas = {f"measuring/{key}" for key, entry in steps if re.search("[×÷]|[.:]$", entry["en"])}
    formulas |= {f"solving/{key}" for key in SOLVING.entries if key.startswith("by-")}
    formulas |= {
        law.name for shape in ShapeName for nature in (None, *Nature) for law in laws(shape, nature, True, number(PI))
    }
    formulas |= {f"construct-{kind.value}" for kind in Kind}
    assert {*rules(), *formulas} - KNOWN == {""}  # Pythagoras has its own rule


def test_every_cue_is_something_that_a_step_can_hold():
    catalogues = {"measuring": FORMULAS, "solving": SOLVING}
    cues = (cue.split("/") for cue in KNOWN if "/" in cue)
    assert [key for folder, key in cues if key not in catalogues[folder].entries] == []
    assert DRAWINGS.entries.keys() - lessons().keys() == {"stock", "no-lesson"}


def cross(places, a, b, c):
    return ((places[b] - places[a]).conjugate() * (places[c] - places[a])).imag


def lies(places, lie, names):
    def side(a, b, c):
        return cross(places, a, b, c) > 0

    if lie == "between":
        a, m, b = (places[name] for name in names)
        return abs(a - m) + abs(m - b) - abs(a - b) < TOLERANCE and a != m != b
    if lie in ("same-side", "alternate"):
        a, b, c, d = names
        return (side(b, c, a) == side(b, c, d)) == (lie == "same-side")
    if lie in ("polygon", "triangle"):
        turns = [cross(places, *(names * 2)[at : at + 3]) for at in range(len(names))]
        return min(turns) > 1 or max(turns) < -1
    return True


@pytest.mark.parametrize("lesson", lessons().values(), ids=lambda lesson: lesson.name)
def test_each_figure_obeys_its_lesson_and_can_be_drawn(lesson):
    specimen = lesson.specimen
    places = specimen.places
    assert miss(places, specimen.marks) < TOLERANCE
    for ends, label in specimen.labels.items():
        assert not label.isdigit() or abs(places[ends[0]] - places[ends[1]]) == pytest.approx(int(label), abs=1e-3)
    if lesson.name not in DRAWINGS.entries:
        rule = rules()[lesson.cues[0]]
        assert {*rule.premises} <= {*specimen.marks}
        assert miss(places, rule.conclusions) < TOLERANCE
        assert all(lies(places, *each) for each in rule.where)
        assert scene_of(specimen, "fr").signs
    for width, lang in ((23, "fr"), (36, "en")):
        diagram = arrange(scene_of(specimen, lang), Box(0, 0, width, 0.68 * width), 0.72, standard_fonts())
        assert diagram.zoom > 0.5
        assert {label.text for label in diagram.layout.labels} >= {*specimen.letters}


def test_the_counts_beside_the_grid_figures_are_those_that_the_engine_finds(tmp_path):
    counts = {
        "count-squares": ("area", "5", "5 squares"),
        "count-half-squares": ("area", "4", "3 + 1 = 4 squares"),
        "count-sides": ("perimeter", "10", "10 sides"),
        "count-diagonals": ("perimeter", "6+2√2", "6 sides + 2 diagonals"),
        "count-round-holes": ("perimeter", "20", "14 + 6 = 20 sides"),
    }
    for name, (topic, value, words) in counts.items():
        specimen = lessons()[name].specimen
        outline, *holes = (
            [[int(specimen.places[each].real), int(specimen.places[each].imag)] for each in path]
            for path in specimen.outline
        )
        (card,) = cardgen.check(deck_of(tmp_path, {"outline": outline, **({"holes": holes} if holes else {})})).cards
        assert card.to_json("en")[topic] == value
        assert lessons()[name].text.render("en").endswith(f"Here: {words}")


@pytest.mark.parametrize("topic", TOPICS)
def test_a_generated_deck_fits_one_page_and_takes_no_unknown_step(topic):
    report = cardgen.check(cardgen.generate(topic=topic, cards=12))
    made, pages = summary(report)
    assert len(pages) == 1
    assert "Exemple résolu" in pages[0]
    assert taught(made)
    assert {step.rule for card in report.cards for each in card.answers for step in card.steps(each)} <= KNOWN


def test_a_chapter_opens_on_its_own_theorem():
    made, pages = summary("pythagore-4e")
    assert taught(made)[0] == "pythagoras"
    assert len(pages) == 1


def test_it_teaches_just_what_the_solutions_use(tmp_path):
    deck = deck_of(
        tmp_path,
        {"marks": ["triangle ABC", "AB = AC", "angle BAC = 40°"], "ask": "angle ABC"},
        {"shape": "rectangle", "measures": ["area = 24 cm²", "length = 6 cm"], "ask": "width"},
    )
    made, (page,) = summary(deck)
    assert taught(made) == ["triangle-angle-sum", "apex-has-base-angles", "rectangle-area"]
    assert "In an isosceles triangle, the base angles are equal." in page
    assert "length × width" in page
    assert "Families" not in page


def test_a_deck_for_nine_year_olds_counts_and_has_no_formula():
    made, (page,) = summary("perimaire-3x3")
    assert taught(made) == ["count-squares", "count-sides", "count-round-holes"]
    assert "Formules" not in page


def test_any_triangle_leads_to_its_special_cases():
    made = cardgen.make(
        "summary", cardgen.generate("pikpoly", natures="isosceles-triangle,right-triangle"), None, lang="en"
    )
    text = " ".join(pypdfium2.PdfDocument(made.files["summary.pdf"])[0].get_textpage().get_text_range().split())
    assert "triangle is also a triangle" in text


def test_natures_are_defined_once_in_their_family_tree():
    made, (page,) = summary("pikpoly", lang="en")
    assert len(made.to_json("en")["tree"]) == 12
    assert page.count("two pairs of parallel sides") == 1
    assert "a square is also a" in page
    assert "Triangles and quadrilaterals" in page
