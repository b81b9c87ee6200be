import math

import pytest
from printed import MM, centre, cut_outlines, kit, pages, size, text_within, texts

import cardgen
from cardgen.activities.sorting.material import CARD_SIZE as SORTING_CARD

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
CARDS = {"pikpoly": (48, 48), "perimaire-diago": (63, 88)}
PIECES = {"pikpoly": 40, "perimaire-diago": 36}


def back_centres(page):
    """The rim of the medal, the only twelve-sided line of a back, is at its centre."""
    rims = (shape for shape in page.curves if shape["stroke"] and not shape["fill"] and len(set(shape["pts"])) == 12)
    return [centre(shape) for shape in rims if min(size(shape)) > 40]


def is_symbol(shape):
    return shape["fill"] and max(size(shape)) < 5 and shape["non_stroking_color"] != (1,)


def assert_paired(expected, found):
    assert len(found) == len(expected) > 0
    for point in expected:
        assert min(math.dist(point, other) for other in found) < 0.1


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("deck", CARDS)
def test_cards_keep_their_size_and_each_sheet_has_its_ruler(deck, paper):
    sheets = pages(kit(deck, only="cards", paper=paper)["cards.pdf"])
    assert sum(len(cut_outlines(sheet, CARDS[deck])) for sheet in sheets) == PIECES[deck]
    for sheet in sheets:
        assert (sheet.width / MM, sheet.height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
        assert [line for line in sheet.lines if sorted(size(line)) == [0, 50]]


def test_each_sheet_names_the_deck_its_number_and_the_scale():
    content = kit("perimaire-diago")["cards.pdf"]
    assert b"/PrintScaling /None" in content
    for number, text in enumerate(texts(content), 1):
        assert all(words in text for words in ("Périmaire DIAGO", f"planche {number}/4", "imprimer à 100 %"))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_back_lies_behind_its_front(paper, flip):
    width, height = PAPERS[paper]
    sheets = pages(kit("perimaire-diago", only="cards", paper=paper, sides="duplex", flip=flip)["cards.pdf"])
    counts = []
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        fronts = [centre(shape) for shape in cut_outlines(front, (63, 88))]
        assert_paired([(width - x, y) if flip == "long" else (x, height - y) for x, y in fronts], back_centres(back))
        counts.append(len(fronts))
    assert sum(counts) == 36


def test_a_back_names_the_kind_of_its_own_front():
    front, back = pages(kit("pikpoly", only="cards", sides="duplex")["cards.pdf"])[2:4]
    kinds = []
    for shape in cut_outlines(front, (48, 48)):
        x, y = centre(shape)
        face, reverse = text_within(front, (x, y), 24), text_within(back, (210 - x, y), 24)
        kinds.append(reverse.removesuffix("Pik-poly"))
        assert ("carte" in face) == ("réponse" in reverse)
        assert face.isdigit() == ("parcours" in reverse)
    assert (kinds.count("parcours"), kinds.count("?réponse")) == (4, 12)


def test_offset_moves_the_backs_right_and_up_and_leaves_the_fronts():
    front, back = pages(kit("perimaire-diago", only="cards", sides="duplex", offset="1.5,-2")["cards.pdf"])[:2]
    assert_paired([(210 - x + 1.5, y + 2) for x, y in map(centre, cut_outlines(front, (63, 88)))], back_centres(back))


@pytest.mark.parametrize("options", [{}, {"card_size": "large"}, {"paper": "letter", "gap": 4}])
def test_folded_backs_meet_their_fronts(options):
    sheet = pages(kit("perimaire-diago", only="cards", sides="fold", **options)["cards.pdf"])[0]
    (fold,) = [line for line in sheet.lines if line["dash"] and line["dash"][0]]
    at_x, at_y = centre(fold)
    fronts = map(centre, cut_outlines(sheet, (90, 130) if "card_size" in options else (63, 88)))
    assert_paired([(x, 2 * at_y - y) if fold["width"] else (2 * at_x - x, y) for x, y in fronts], back_centres(sheet))


def test_gap_parts_the_cards_and_bleed_runs_past_their_edges():
    sheet = pages(kit("pikpoly", only="cards", gap=6)["cards.pdf"])[0]
    lefts = sorted({round(shape["x0"] / MM, 1) for shape in cut_outlines(sheet, (48, 48))})
    assert lefts[1] - lefts[0] == pytest.approx(54)
    sheet = pages(kit("pikpoly", only="cards", bleed=3)["cards.pdf"])[0]
    assert {size(shape) for shape in sheet.rects} == {(54, 54)}


def test_no_sheet_mixes_two_sets_and_every_piece_bears_its_symbol():
    sheets = pages(kit("perimaire-diago", only="cards", pupils=25)["cards.pdf"])
    found = [[(size(shape), len(shape["pts"])) for shape in sheet.curves if is_symbol(shape)] for sheet in sheets]
    # Nine cards and the legend each have one.
    assert [len(symbols) for symbols in found] == [10] * 28
    on_cards = [set(symbols[:9]) for symbols in found]
    assert all(len(symbols) == 1 and symbols == on_cards[at - at % 4] for at, symbols in enumerate(on_cards))
    assert len(set().union(*on_cards)) == 7


@pytest.mark.parametrize(
    ("pupils", "told"),
    [
        (28, "7 exemplaires : 7 groupes de 4."),
        (25, "7 exemplaires : 4 groupes de 4 et 3 groupes de 3."),
        (5, "2 exemplaires : 1 groupe de 3 et 1 groupe de 2."),
    ],
)
def test_the_teacher_is_told_the_groups(pupils, told):
    made = cardgen.build("perimaire-3x3", None, only="rules", pupils=pupils)
    assert told in made.notes[0].render("fr").replace("\u00a0", " ")
    assert told in texts(made.files["rules.pdf"])[-1]


@pytest.mark.parametrize("options", [{}, {"sides": "fold"}, {"bleed": 5, "paper": "letter"}])
def test_the_size_that_a_refusal_offers_does_fit(options):
    with pytest.raises(cardgen.UsageError) as refusal:
        kit("perimaire-3x3", only="cards", card_size="280x390", **options)
    values = refusal.value.message.values
    offered = f"{values['fit_width']}x{values['fit_height']}"
    assert len(texts(kit("perimaire-3x3", only="cards", card_size=offered, **options)["cards.pdf"])) == 24


@pytest.mark.parametrize(
    "options",
    [{"offset": "3"}, {"offset": "nan,0"}, {"card_size": "5x5"}, {"sets": 0}, {"sets": 2, "pupils": 28}, {"gap": "x"}],
)
def test_wrong_options_get_a_way_out(options):
    with pytest.raises(cardgen.UsageError) as refusal:
        kit("perimaire-3x3", **options)
    assert refusal.value.message.hint("fr")


def test_only_the_answer_cards_have_a_question_mark_on_their_backs():
    backs = texts(kit("pikpoly", only="cards", sides="duplex")["cards.pdf"])[1::2]
    assert [back.count("?") for back in backs] == [0, 12]


def test_every_crop_mark_is_at_the_corner_of_a_card():
    sheet = pages(kit("figures-cm2", only="cards")["cards.pdf"])[-1]
    cards = cut_outlines(sheet, SORTING_CARD)
    corners = [(card[x], card[y]) for card in cards for x in ("x0", "x1") for y in ("top", "bottom")]
    marks = [line for line in sheet.lines if line["stroking_color"] in (0, (0, 0, 0)) and max(size(line)) < 5]
    assert len(cards) == 8 and marks
    assert all(min(math.dist((mark["x0"], mark["top"]), at) for at in corners) < 5.1 * MM for mark in marks)
