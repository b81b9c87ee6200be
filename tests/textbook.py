"""Exercises as textbooks word them, with model-labelled answers."""

import csv
from pathlib import Path

with (Path(__file__).parent / "pikpoly" / "notation.csv").open(encoding="utf-8") as file:
    EXERCISES = list(csv.DictReader(file))

_ERRORS = {
    "only a scalene triangle": ("scalene-triangle", "unproven-nature"),
    "only a rectangle": ("rectangle", "unproven-nature"),
    "only a rhombus": ("rhombus", "unproven-nature"),
    "asks for the order of the vertices": (None, "missing-points"),
    "impossible-marks": (None, "impossible-marks"),
}


def assert_answered(exercises, report):
    """Each card of the report, as JSON, has the nature or the one error that its exercise expects."""
    assert len(report["cards"]) == len(exercises)
    for exercise, card in zip(exercises, report["cards"], strict=True):
        errors = [
            each["code"] for each in report["diagnostics"] if (each["card"], each["severity"]) == (card["id"], "error")
        ]
        answer, _, error = exercise["answer"].partition(": ")
        if error:
            nature, code = _ERRORS.get(error, (card["nature"], error))
            assert (card["nature"], errors) == (nature, [code]), exercise
        else:
            assert (card["nature"], errors) == (answer, []), exercise
