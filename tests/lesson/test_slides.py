"""The slides as a class sees them."""

import json
import re
from functools import cache

import numpy as np
import printed
import pytest
from command_line import cardgen as run
from known_decks import PERIMAIRE_AND_PIKPOLY

import cardgen


@cache
def show(name, **options):
    return cardgen.make("slides", printed.checked(name), None, **options)


def squeezed(text):
    return re.sub(r"[\s⊥\u0302]", "", text).lower()


@pytest.mark.parametrize("name", PERIMAIRE_AND_PIKPOLY)
def test_each_answer_is_that_of_check_and_follows_its_question(name):
    truth = {card["id"]: card for card in printed.checked(name).to_json("fr")["cards"]}
    questions, slides = show(name).to_json("fr")["questions"], printed.texts(show(name).files["slides.pdf"])
    assert len({question["figure"]["id"] for question in questions}) == 8
    assert slides[0].startswith("Règle du jeu")
    assert slides[1].startswith("Par exemple")
    for number, (question, asked, answered) in enumerate(
        zip(questions, slides[-16::2], slides[-15::2], strict=True), 1
    ):
        assert question["figure"] == truth[question["figure"]["id"]]
        assert question["answer"] == question["figure"][question["ask"]]
        assert asked.startswith(f"Question {number} sur 8")
        assert squeezed(question["text"].partition(" (≈")[0]) in squeezed(answered)
        assert squeezed(question["reasons"][-1])[-12:] in squeezed(answered)
        assert squeezed(question["reasons"][-1]) not in squeezed(asked)


@pytest.mark.parametrize("name", ["pikpoly-main-levee", "perimaire-diago", "perimaire-5e", "perimaire-6e"])
def test_the_answer_keeps_the_figure_in_place(name):
    slides = printed.pictures(show(name).files["slides.pdf"], dpi=40)
    assert {slide.shape[:2] for slide in slides} == {(225, 400)}
    for asked, answered in zip(slides[-16::2], slides[-15::2], strict=True):
        # The inside of a figure, or the lines of one that has no tint: labels may make room for each other.
        before, after = (slide[30:, :200].min(axis=2) < 245 for slide in (asked, answered))
        tinted = (np.ptp(asked[30:, :200], axis=2) > 10) if name.startswith("perimaire") else before
        assert tinted.sum() > 200
        assert np.logical_and(tinted, after).sum() > 0.9 * tinted.sum()


@pytest.mark.parametrize("name", ["pikpoly", "perimaire-5e"])
def test_what_a_pupil_must_read_is_large(name):
    for slide in printed.pages(show(name).files["slides.pdf"])[-16:]:
        assert min(char["size"] for char in slide.chars if char["upright"] and char["x0"] > slide.width / 2) >= 13


def test_flash_asks_everything_first(tmp_path):
    result = run("slides", "pikpoly", "--flash", "--questions", 3, "--lang", "en", "--json", "-o", tmp_path)
    headings = [text[:10] for text in printed.texts((tmp_path / "pikpoly" / "slides.pdf").read_bytes())[-6:]]
    assert headings == ["Question 1", "Question 2", "Question 3", "Answer 1 o", "Answer 2 o", "Answer 3 o"]
    assert len(json.loads(result.stdout)["questions"]) == 3


@pytest.mark.parametrize(
    ("deck", "count"),
    [
        ("game: pikpoly\ncards: [{marks: [AB = AC]}]", 1),
        ("game: pikpoly\ncards: [{marks: [AB = AC]}, {marks: [BA = BC]}, {marks: [angle B = angle C]}]", 3),
        ("game: perimaire\ncards: [{figure: '#'}, {figure: '####'}, {figure: '###/#..'}]", 3),
        ("game: perimaire\ncards: [{shape: triangle, measures: [base = 9, height = 4]}]", 1),
    ],
)
def test_a_small_deck_gives_what_it_can(deck, count, tmp_path):
    (tmp_path / "mine.yaml").write_text(deck, encoding="utf-8")
    made = cardgen.make("slides", tmp_path / "mine.yaml", None)
    assert len(made.to_json("en")["questions"]) == count
    assert f"only {count}" in made.notes[0].render("en")
