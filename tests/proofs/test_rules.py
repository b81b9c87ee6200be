"""Each rule, in each of its letterings, is measured on figures that meet its premises."""

import pytest
from lattice import read
from measured_facts import examples, is_true

from cardgen.geometry.budget import Budget
from cardgen.geometry.facts import IMPOSSIBLE, HasNature
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.polygon.marks import figure_of
from cardgen.proofs.algebra.elimination import is_forced
from cardgen.proofs.rules import rules, uses
from cardgen.proofs.search import MAX_STEPS, Search

CONFIGURATIONS = {sides: figure_of(sides, ()).configuration for sides in (3, 4)}


# The other rules are measured in test_rules_on_many_points.py.
NAMES = [
    name
    for name, rule in rules().items()
    if rule.conclusions
    and rule.book.path.stem not in ("lines", "ratios", "summaries", "denials")
    and "gon-" not in name
]


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_is_true(name):
    outcomes = {
        all(is_true(figure, fact) for fact in use.conclusions)
        for sides, configuration in CONFIGURATIONS.items()
        for use in uses(name, configuration)
        for figure in examples(sides)
        if all(is_true(figure, fact) for fact in use.premises)
    }
    assert any(uses(name, configuration) for configuration in CONFIGURATIONS.values())
    assert outcomes == (set() if IMPOSSIBLE in rules()[name].conclusions else {True})


@pytest.mark.parametrize("sides", [3, 4])
def test_all_that_is_computed_from_true_measures_is_true(sides):
    for figure in examples(sides)[::8]:
        marks = tuple(mark for mark in figure.true_marks() if mark.value is not None)[:5]
        search = Search(figure_of(sides, marks), Level.BEYOND)
        assert not search.reach(IMPOSSIBLE)
        assert all(is_true(figure, fact) for fact in search.moves)


def test_each_lemma_has_its_proof():
    lemmas = [rule for rule in rules().values() if rule.book.path.stem == "lemmas"]
    assert lemmas and all(rule.book.entries[rule.name]["proof"].strip() for rule in lemmas)


@pytest.mark.parametrize(
    ("text", "nature"),
    [
        ("angle A = angle C; AC ⊥ BD", Nature.KITE),
        ("angle A = angle C; OB = OD", Nature.PARALLELOGRAM),
        ("AB = CD; angle A = angle C; OA = OC", Nature.PARALLELOGRAM),
        ("AB = BC; angle A = angle B; AC = BD", Nature.TRAPEZOID),
        ("angle A = angle B; AC = BD; AC ⊥ BD", Nature.TRAPEZOID),
        ("angle A = angle B = 90; AB = CD", Nature.RECTANGLE),
        ("AB = CD; angle A = angle B; angle C = 90", Nature.RECTANGLE),
        ("angle A = angle C = 90; AC = BD", Nature.RECTANGLE),
        ("angle A = angle B = angle C; AC = BD", Nature.RECTANGLE),
        ("angle A = angle B; angle C = 90; OB = OD", Nature.RECTANGLE),
        ("angle A = angle C; angle B = 90; AC = BD", Nature.RECTANGLE),
        ("AB = BC; angle B = angle D; OB = OD", Nature.RHOMBUS),
        ("AB = BC; AC = BD; OB = OD; angle B = 90", Nature.SQUARE),
        ("AB = BC; AC = BD; OB = OD; angle D = 90", Nature.SQUARE),
    ],
)
def test_algebra_confirms_what_the_lemmas_prove(text, nature):
    assert Search(figure_of(4, read(text)), Level.BEYOND).reach(HasNature(tuple("ABCD"), (nature,)))
    assert is_forced(4, read(text), [nature], Budget(3 * MAX_STEPS), at_length=True)
