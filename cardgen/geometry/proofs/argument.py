"""Out of all that a deduction found, the few inferences that its goal needs."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from cardgen.geometry.proofs.axioms import Axiom, axioms, new_span
from cardgen.geometry.proofs.deduction import GIVEN, Deduction
from cardgen.geometry.proofs.facts import IMPOSSIBLE, Equation, Fact
from cardgen.geometry.proofs.inequalities import Inequality
from cardgen.geometry.proofs.linear import Rational, Row, Span
from cardgen.geometry.proofs.measures import SQUARE
from cardgen.geometry.proofs.theorems import Inference


@dataclass(frozen=True)
class Sum:
    """Equations added up. They give an equation, or break an inequality, or (`None`) contradict each other."""

    premises: tuple[Fact, ...]
    axioms: tuple[Axiom, ...]
    outcome: Equation | Inequality | None


Argument: TypeAlias = tuple[Inference | Sum, ...]
_Terms: TypeAlias = Iterable[tuple[str | int, Rational]]


def argument_for(deduction: Deduction, goal: str) -> Argument:
    """The steps to a goal that the deduction has reached, each after those that it rests on."""
    tracer = _Tracer(deduction)
    end = len(deduction.log)
    if goal != IMPOSSIBLE or deduction.clash is None:
        tracer.justify(goal, end)
    elif isinstance(deduction.clash, Inequality):
        tracer.add_up(deduction.clash.excess, end, deduction.clash)
    else:
        tracer.justify(deduction.clash, end)
        tracer.add_up(deduction.clash.terms, end - 1, None, deduction.clash)
    return tuple(tracer.steps)


class _Tracer:
    def __init__(self, deduction: Deduction) -> None:
        self.deduction = deduction
        self.steps: list[Inference | Sum] = []
        self.justified: set[Fact] = set()

    def justify(self, fact: Fact, before: int) -> None:
        if fact in self.justified:
            return
        place = self.deduction.stated.get(fact, before)
        if place < before:
            inference = self.deduction.log[place]
            for premise in inference.premises:
                self.justify(premise, place)
            if inference.theorem != GIVEN:
                self._append(inference)
        elif isinstance(fact, Equation):
            self.add_up(fact.terms, before, fact)
        self.justified.add(fact)

    def _append(self, inference: Inference) -> None:
        """A theorem used twice on the same premises is one step, and so are lengths squared in a row."""
        last = self.steps[-1] if self.steps else None
        if (
            isinstance(last, Inference)
            and last.theorem == inference.theorem == SQUARE
            and inference.premises[0] not in last.conclusions
        ):
            premises, conclusions = last.premises + inference.premises, last.conclusions + inference.conclusions
            self.steps[-1] = Inference(SQUARE, premises, conclusions)
            return
        for index, step in enumerate(self.steps):
            if isinstance(step, Inference) and replace(step, conclusions=inference.conclusions) == inference:
                self.steps[index] = replace(step, conclusions=step.conclusions + inference.conclusions)
                return
        self.steps.append(inference)

    def add_up(self, terms: _Terms, before: int, outcome: Equation | Inequality | None, *also: Fact) -> None:
        """Find which earlier equations, then which axioms, bring a sum down to what is left of it."""
        sides, terms = self.deduction.sides, list(terms)
        earlier = [entry.conclusions[0] for entry in self.deduction.log[:before]]
        equations = [fact for fact in earlier if isinstance(fact, Equation)]
        weights, rest = _decompose(terms, equations, new_span(sides))
        for index, weight in weights.items():
            terms += [(key, weight * times) for key, times in equations[index].terms]
        gap = Span().reduce([*terms, *((key, -times) for key, times in rest.items())])
        # Axioms that speak only of what is at hand come first, which keeps the list short.
        ranked = sorted(axioms(sides), key=lambda axiom: sum(key not in gap for key, _ in axiom.equation.terms))
        needed, _ = _decompose(gap.items(), [axiom.equation for axiom in ranked], Span())
        premises = [equations[index] for index in sorted(weights)]
        for premise in premises:
            self.justify(premise, before)
        self.steps.append(Sum((*premises, *also), tuple(ranked[index] for index in sorted(needed)), outcome))


def _decompose(
    terms: Iterable[tuple[Hashable, Rational]], equations: list[Equation], span: Span
) -> tuple[dict[int, Rational], Row]:
    """The multiples of the equations to add to a sum to reduce it, and the reduced sum."""
    for index, equation in enumerate(equations):
        span.add([*equation.terms, ((index,), 1)])
    row = span.reduce(terms)
    weights = {key[0]: times for key, times in row.items() if isinstance(key, tuple)}
    return weights, {key: times for key, times in row.items() if not isinstance(key, tuple)}
