"""A triangle is called scalene only when its measures prove it."""

import pytest
from deck_files import parse
from pikpoly_decks import angles_of, judged
from printed import checked, kit, texts

import cardgen
from cardgen.cards.card import whole_solution
from cardgen.geometry.figure import Topic

SCALENE = {"fr": "scalène", "en": "scalene"}
GENERAL = {"fr": "triangle quelconque", "en": "general triangle"}
LENGTHS = "marks: [AB = 5, BC = 7, CA = 10]"
OTHERS = ["marks: [AB = AC]", "marks: [angle A = 90]", "marks: [AB = BC = CA]", "marks: [AB // CD]"]
OTHERS += ["marks: [AB = BC = CD = DA]", "marks: [AB = AD, CB = CD]", "marks: [OA = OB = OC = OD]"]


def deck(*cards):
    return parse("game: pikpoly\nunit: cm\ncards:\n" + "".join(f"  - {{{card}}}\n" for card in cards))


def names(*cards, lang="fr"):
    return [card.answers[Topic.NATURE].text.render(lang) for card in judged(*cards)[0]]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_page_calls_an_unmarked_triangle_scalene(lang):
    report = cardgen.check(deck("nature: triangle scalène", *OTHERS))
    assert (report.ok, report.to_json(lang)["cards"][0]["nature"]) == (True, "scalene-triangle")
    assert "not-shown-scalene" in [each.code for each in report.diagnostics if each.severity == "note"]
    files = dict(cardgen.build(report, None, lang=lang, only="cards,answers,rules,solutions").files)
    for activity in ("worksheet", "slides", "loop"):
        files |= cardgen.make(activity, report, None, lang=lang).files
    pages = {name: " ".join(texts(content)).lower() for name, content in files.items()}
    assert [name for name, text in pages.items() if SCALENE[lang] in text] == []
    assert all(GENERAL[lang] in pages[name] for name in ("cards.pdf", "answers.pdf", "solutions.pdf"))


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        (LENGTHS, "scalène"),
        ("marks: [angle A = 48, angle B = 62]", "scalène"),
        ("points: {R: [0, 0], S: [6, 0], T: [1, 3]}, marks: [on grid]", "scalène"),
        (f"nature: triangle quelconque, {LENGTHS}", "quelconque"),
        ("nature: scalene triangle, marks: [AB = 5, BC = 7]", "quelconque"),
        ("nature: scalene-triangle, marks: [angle A = 50]", "quelconque"),
        ("points: {A: [10, 11], B: [0, 6], C: [19, 0]}", "quelconque"),
    ],
)
def test_the_name_follows_the_measures(fields, name):
    assert names(fields) == [f"triangle {name}"]


def test_triangles_that_share_an_answer_card_take_the_name_that_is_true_of_all():
    assert names(LENGTHS, "nature: triangle scalène") == ["triangle quelconque"] * 2
    measured, bare = (whole_solution(card)[-1].render("fr") for card in judged(LENGTHS, "nature: triangle")[0])
    assert ("scalène" in measured, "scalène" in bare) == (True, False)


def test_a_message_does_not_call_an_unmarked_triangle_scalene():
    _, [problem] = judged("nature: triangle rectangle")
    assert all(GENERAL[lang] in problem.message.render(lang) for lang in GENERAL)


def test_card_18_is_scalene_and_far_from_right():
    card = checked("pikpoly").cards[17]
    assert len({mark.value for mark in card.marks}) == 3
    assert all(abs(angle - 90) > 15 for angle in angles_of(card.points).values())
    files = kit("pikpoly", only="cards,rules")
    assert "triangle scalène" in " ".join(texts(files["cards.pdf"]))
    assert "on répond « quadrilatère quelconque »." in texts(files["rules.pdf"])[1]


@pytest.mark.parametrize("seed", range(3))
def test_an_english_loop_never_holds_both_scalene_and_right(seed):
    made = cardgen.make("loop", checked("pikpoly"), None, pupils=28, seed=seed, lang="en")
    held = [{card["has"] for card in loop} for loop in made.to_json("en")["loops"]]
    assert not any({"scalene-triangle", "right-triangle"} <= answers for answers in held)
