"""Whole exercises, written by a model that had not seen the grammar. Their answers are model-labelled."""

from pathlib import Path

import pytest
import yaml
from questions_asked import judged

EXERCISES = yaml.safe_load(Path(__file__).with_name("exercises.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each["text"][:40])
def test_an_exercise_gives_its_answer_or_is_refused_in_words(exercise):
    report = judged({"ask": exercise["text"], "answer": exercise["answer"]}, language=exercise["lang"])
    errors = [each.code for each in report.diagnostics if each.severity == "error" and each.index == 0]
    assert errors[:1] == exercise.get("refused", "").split()
