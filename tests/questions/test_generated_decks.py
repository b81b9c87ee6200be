"""Decks on a topic, and what is printed of their cards."""

import cmath
import math
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest
from printed import texts
from questions_asked import judged

import cardgen
from cardgen.cards.card import level_of, whole_solution
from cardgen.generators.questions import TOPICS
from cardgen.generators.questions.patterns import drawn, patterns


@cache
def generated(topic, **request):
    return cardgen.check(cardgen.generate(topic=topic, lang="en", **request))


def cards_of(topic):
    report = generated(topic)
    return [
        {**record.values, **card.to_json("en")} for record, card in zip(report.deck.cards, report.cards, strict=True)
    ]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_deck_is_right_varied_and_runs_from_one_step_up(topic):
    report, cards = generated(topic), cards_of(topic)
    assert report.diagnostics == [] and len(cards) == 24
    steps = [sum(step.key != "rounded" for step in whole_solution(card)) for card in report.cards]
    assert steps == sorted(steps) and steps[0] == 1 and steps[-1] == 3 - (topic == "missing-side")
    repeated = [
        answer
        for answer, count in Counter(card.answers[next(iter(card.answers))] for card in report.cards).items()
        if count > 1
    ]
    assert {answer.key for answer in repeated} <= {"yes", "no"}
    assert len({(card["ask"], *card.get("marks", card.get("measures"))) for card in cards}) == 24


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_pattern_is_read_and_proved(lang):
    report = judged(
        *(drawn(each, Random(1), lang) for own in patterns().values() for each in own.values()), language=lang
    )
    assert [each for each in report.diagnostics if each.severity == "error"] == []


def test_the_classic_traps_are_there():
    working = [" ".join(step["text"] for step in card["proof"]) for card in cards_of("pythagoras")]
    legs, hypotenuses = (
        sum(bool(re.search(rf"² = \w\w² {sign} \w\w² =", each)) for each in working) for sign in ("−", r"\+")
    )
    assert legs >= 7 and hypotenuses >= 7
    for topic in ("pythagoras", "parallels", "thales"):
        assert {"yes", "no"} <= {card["answer"] for card in cards_of(topic)}
    for card in (each for each in cards_of("parallels") if each["answer"] == "no"):
        a, b, c, d = (complex(*card["points"][name]) for name in re.findall("[A-Z]", card["ask"]))
        assert abs(math.sin(cmath.phase((b - a) / (d - c)))) < 1e-6


def test_a_protractor_misses_the_answer_unless_true_figures_are_wanted():
    def misses(cards):
        for card in (each for each in cards if each["ask"].startswith("angle")):
            first, vertex, last = (complex(*card["points"][name]) for name in card["ask"][-3:])
            yield abs(abs(math.degrees(cmath.phase((first - vertex) / (last - vertex)))) - float(card["answer"]))

    cards = cards_of("angles") + cards_of("parallels")
    assert min(misses(cards)) > 3 and not any(card["to_scale"] for card in cards)
    true = judged(*(record.values for record in generated("angles").deck.cards[:8]), drawing="exact")
    assert max(misses(card.to_json("en") for card in true.cards)) < 1e-4
    assert b"not to scale" in cardgen.draw(generated("angles"), "1") and b"scale" not in re.sub(
        b"<[^>]*>", b"", cardgen.draw(true, "1", lang="en")
    )


def test_a_level_is_respected_or_refused():
    assert max(map(level_of, generated("angles", level="6e").cards)).code == "6e"
    with pytest.raises(cardgen.UsageError, match="starts at age"):
        cardgen.generate(topic="thales", level="5e")
    assert [cardgen.generate(topic=topic).game for topic in ("natures", "areas")] == ["pikpoly", "perimaire"]


def test_a_deck_like_another_has_other_numbers_and_the_same_working():
    model = generated("pythagoras", cards=8)
    fresh = cardgen.check(cardgen.generate(like=model, seed=3))
    assert fresh.ok
    for old, new in zip(model.cards, fresh.cards, strict=True):
        rules = ([step["theorem"] for step in card.to_json("en")["proof"]] for card in (old, new))
        assert next(rules) == next(rules)
    assert all(old.values != new.values for old, new in zip(model.deck.cards, fresh.deck.cards, strict=True))


@pytest.mark.parametrize(
    ("activity", "file"), [("worksheet", "worksheet.pdf"), ("slides", "slides.pdf"), ("loop", "loop.pdf")]
)
def test_a_lesson_takes_questions_of_every_kind(activity, file):
    made = cardgen.make(activity, Path(__file__).with_name("questions.yaml"), None, lang="en")
    assert "Find angle" in " ".join(texts(made.files[file]))


def test_a_kit_prints_every_question_and_its_working():
    files = cardgen.build(Path(__file__).with_name("questions.yaml"), None, lang="en").files
    cards, solutions = (" ".join(" ".join(texts(files[name])).split()) for name in ("cards.pdf", "solutions.pdf"))
    assert all(
        part in cards for part in ("Find A’B’.", "EFGH is a parallelogram", "45 mm", "x + 20°", "length = width + 7")
    )
    assert all(part in solutions for part in ("Thales", "Pythagoras", "4x = 160"))
