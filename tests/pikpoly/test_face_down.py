"""The twelve cards that lie face down, the colour of numbers, and decks of questions played as Pik-poly."""

import pytest
from play_decks import PIKPOLY, pikpoly_cards
from printed import texts

import cardgen
from cardgen.activities.pikpoly import engine
from cardgen.activities.pikpoly.face_down import decoys
from cardgen.activities.pikpoly.naming import answers_in
from cardgen.geometry.natures import Nature
from cardgen.kit.options import look_for
from cardgen.play.simulation import simulate
from cardgen.play.trial import trial
from cardgen.words import render

FOUR = [Nature.PARALLELOGRAM, Nature.RHOMBUS, Nature.RECTANGLE, Nature.SQUARE]
SQUARE = "nature: square, marks: [AB = BC = CD = DA, angle A = angle B = angle C = angle D = 90]"
ISOSCELES = "nature: isosceles triangle, marks: [AB = AC]"


def angle(answer):
    return f"marks: [triangle ABC, angle A = 50°, angle B = {130 - answer}°], ask: angle ACB"


@pytest.fixture
def deck(tmp_path):
    def write(*cards, head="game: pikpoly", copies=6):
        lines = (f"  - {{{card}, copies: {copies}}}" for card in cards)
        (path := tmp_path / "deck.yaml").write_text("\n".join([head, "cards:", *lines]), encoding="utf-8")
        return path

    return write


def spoken(answers):
    return [each and render(each.spoken, "en").replace("\u00a0", " ") for each in answers]


def errors(report):
    return [each.message.render("en") for each in report.diagnostics if each.severity == "error"]


def test_four_natures_last_eight_turns_even_with_perfect_memories():
    assert simulate(engine, pikpoly_cards(FOUR * 6), players=4, options={"recall": 1}).mean_turns >= 8


def test_the_levels_other_natures_come_first_then_blanks(deck):
    added = spoken(decoys(cardgen.check(deck(SQUARE, ISOSCELES, head="names: {rhombus: diamond}")).cards))
    assert added == ["equilateral triangle", "right triangle", "diamond", "rectangle", *[None] * 6]


def test_no_decoy_is_a_better_name_than_the_decks_own(deck):
    report = cardgen.check(deck(SQUARE, "nature: trapezoid, marks: [AB // CD, angle A = 90]"))
    assert report.ok and Nature.RIGHT_TRAPEZOID not in [each.value for each in decoys(report.cards) if each]


def test_the_kit_the_rules_and_the_engine_have_the_same_twelve(deck):
    report = cardgen.check(deck(SQUARE, ISOSCELES))
    files = cardgen.build(report, None, only="cards,rules", lang="en").files
    cards, rules = (" ".join(texts(files[name])) for name in ("cards.pdf", "rules.pdf"))
    assert (cards.count("no card"), cards.count("Missed!"), "12 answer cards" in rules) == (4, 6, True)
    dealer = engine.PikpolyDealer(report.played, 4, 1)
    assert len({*dealer.answers}) == len(dealer.names) == 12


@pytest.mark.parametrize(
    ("head", "is_on"), [("", False), ("colour-hints: no", False), ("indices de couleur: oui", True)]
)
@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx"])
def test_colour_hints_are_off_unless_asked_for_in_any_format(head, is_on, suffix, deck, tmp_path):
    cardgen.save(cardgen.check(deck(SQUARE, ISOSCELES, head=head)).deck, copy := tmp_path / f"copy.{suffix}")
    report = cardgen.check(copy)
    assert (report.ok, look_for(report).colour_hints) == (True, is_on)


def test_colour_hints_are_yes_or_no(deck):
    [error] = errors(cardgen.check(deck(SQUARE, ISOSCELES, head="colour-hints: red")))
    assert "on or off" in error


def test_without_colour_hints_a_track_card_has_no_colour_of_its_answer(deck):
    def has_red(head):
        return b"#d91414" in cardgen.draw(deck(SQUARE, ISOSCELES, head=head), "1").lower()

    assert (has_red(""), has_red("colour-hints: yes")) == (False, True)


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_a_deck_of_questions_may_name_pikpoly(suffix, deck, tmp_path):
    cardgen.save(cardgen.check(deck(angle(30), angle(70))).deck, copy := tmp_path / f"copy.{suffix}")
    report = cardgen.check(copy)
    assert (report.ok, report.deck.family, report.game.name) == (True, "questions", "pikpoly")


def test_a_deck_of_questions_is_dominoes_unless_told(deck):
    path = deck(angle(30), angle(70), head="")
    assert [cardgen.check(path, game=game).game.name for game in (None, "pikpoly")] == ["dominoes", "pikpoly"]


def test_a_question_among_the_marks_of_a_deck_of_natures_is_still_a_slip(deck):
    report = cardgen.check(deck(SQUARE, "marks: [AB = AC = 5, angle B = 60, Calculer BC]"))
    assert (report.deck.family, report.ok) == ("natures", False)


def test_decoys_are_the_values_of_slips(deck):
    added = spoken(decoys(cardgen.check(deck(angle(30), angle(60))).cards))
    assert added[:2] == ["150°", "120°"] and len({*added} - {"30°", "60°", None}) == 9 and added[-1] is None


def test_values_share_a_card_only_if_they_are_the_same_quantity(deck):
    squares = [("4 cm", "area"), ("4 cm", "perimeter"), ("40 mm", "perimeter")]
    cards = (f"shape: square, measures: [side = {side}], ask: {ask}" for side, ask in squares)
    report = cardgen.check(deck(*cards, copies=4))
    assert (errors(report), spoken(answers_in(report.cards))) == ([], ["16 cm²", "16 cm = 160 mm"])


def test_no_decoy_is_a_right_answer_rounded(deck):
    root = "marks: [triangle ABC, angle A = 90°, AB = 9 cm, AC = 7 cm], ask: BC"
    assert not {"11 cm", "12 cm"} & {*spoken(decoys(cardgen.check(deck(root, angle(30))).cards))}


def test_too_many_answers_are_refused(deck):
    [error] = errors(cardgen.check(deck(*map(angle, range(30, 45)), copies=1)))
    assert "15 different answers" in error and "14 at most" in error


def test_a_card_with_two_answers_is_refused(deck):
    [error] = errors(cardgen.check(deck(angle(30), angle(70), 'figure: "##"')))
    assert "both an area and a perimeter" in error


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_mixed_deck_prints_on_five_sheets_a_table(lang, deck):
    truth = "marks: [triangle ABC, AB = 3 cm, AC = 4 cm, BC = 5 cm], ask: '(AB) ⊥ (AC) ?'"
    path = deck(angle(30), truth, SQUARE, 'figure: "##/#.", ask: area', copies=3)
    files = cardgen.build(path, None, lang=lang, economy=True).files
    rules = texts(files["rules.pdf"])
    assert sum(len(texts(files[f"{name}.pdf"])) for name in ("cards", "board", "answers")) + len(rules) - 2 == 5
    assert "question" in rules[0]


@pytest.mark.parametrize(
    ("cards", "codes"),
    [
        (PIKPOLY, []),
        (pikpoly_cards(FOUR * 3), []),
        (pikpoly_cards(FOUR[:2] * 6), []),
        (pikpoly_cards([Nature.SQUARE] * 11 + [Nature.KITE]), ["ends-at-once"]),
        (PIKPOLY * 2, ["drags"]),
        (PIKPOLY * 400, ["drags"]),
    ],
)
def test_a_game_that_ends_at_once_or_drags_is_warned_of(cards, codes):
    assert [finding.code for finding in trial(engine, cards) if finding.severity == "warning"] == codes


def test_the_play_test_allows_more_time_for_a_question(deck):
    path = deck(*map(angle, (30, 40, 60, 70)))
    assert "drags" in [each.code for each in cardgen.check(path, play=True).diagnostics]
    assert cardgen.check(path).diagnostics == []
