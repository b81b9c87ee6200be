"""An area or a perimeter with its working: the answer as that spells it, and the level that it takes."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.cards.card import Answer, Grade
from cardgen.cards.quantities import POWERS, answer
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Topic
from cardgen.geometry.spelling import spell_about, spell_quantity
from cardgen.geometry.surds import has_root
from cardgen.proofs.pythagoras import PYTHAGORAS
from cardgen.proofs.steps import Step
from cardgen.proofs.writing import Writer
from cardgen.words import Catalog

T = Catalog(__file__, "worked")


def worked_answer(
    question: Topic, value: Exact, steps: Sequence[Step], writer: Writer, pi: Exact | None = None
) -> Answer:
    """A root is written as the steps leave it. They have the number for `pi` already, if there is one."""
    exact, value = value, value.with_pi(pi)
    plain, power = answer(question, value, writer.unit), POWERS[question]
    found = [writer.result(step.term) for step in steps] if has_root(value) else []
    text = spell_quantity(found[-1], writer.unit, power) if found else plain.text
    return replace(plain, value=exact, pi=pi, text=text, aside=spell_about(value, writer.unit, power, writer.digits))


def grade_of_steps(steps: Sequence[Step], writer: Writer) -> Grade:
    hardest = max(steps, key=lambda step: step.level)
    if hardest.calculations[-1].is_set_out and hardest.rule != PYTHAGORAS:
        return Grade(hardest.level, T("hardest-step", step=writer.run_on(hardest)))
    if hardest.rule == PYTHAGORAS:
        return Grade(hardest.level, T("needs-pythagoras"))
    for step in steps[: steps.index(hardest)]:
        writer.result(step.term)
    return Grade(hardest.level, T("hardest-step", step=writer.sentence(hardest.calculations[-1])))
