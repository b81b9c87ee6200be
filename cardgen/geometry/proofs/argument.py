"""Out of all that a deduction found, the few inferences that its goal needs."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

from cardgen.geometry.proofs.axioms import Axiom, axioms, new_span
from cardgen.geometry.proofs.deduction import GIVEN, Deduction
from cardgen.geometry.proofs.facts import IMPOSSIBLE, Equation, Fact
from cardgen.geometry.proofs.inequalities import Inequality
from cardgen.geometry.proofs.linear import Rational, Row, Span
from cardgen.geometry.proofs.measures import SQUARE
from cardgen.geometry.proofs.theorems import Inference


class Sum(NamedTuple):
    """Equations added up. They give `conclusions`, or else break an inequality, or else contradict each other."""

    premises: tuple[Fact, ...]
    axioms: tuple[Axiom, ...]
    conclusions: tuple[Fact, ...] = ()
    broken: Inequality | None = None


Argument: TypeAlias = tuple[Inference | Sum, ...]
_Terms: TypeAlias = Iterable[tuple[str | int, Rational]]


def argument_for(deduction: Deduction, goal: str) -> Argument:
    """The steps to a goal that the deduction has reached, each after those that it rests on."""
    tracer = _Tracer(deduction, {})
    end = len(deduction.log)
    if goal != IMPOSSIBLE or deduction.clash is None:
        tracer.justify(goal, end)
        return tuple(tracer.steps)
    if isinstance(deduction.clash, Inequality):
        last = tracer.add_up(deduction.clash.excess, end)._replace(broken=deduction.clash)
    else:
        tracer.justify(deduction.clash, end)
        last = tracer.add_up(deduction.clash.terms, end - 1)
        last = last._replace(premises=(*last.premises, deduction.clash))
    return (*tracer.steps, last)


class _Tracer:
    def __init__(self, deduction: Deduction, shortest: dict[Fact, Inference]) -> None:
        self.deduction = deduction
        self.shortest = shortest
        self.steps: list[Inference | Sum] = []
        self.justified: set[Fact] = set()

    def justify(self, fact: Fact, before: int) -> None:
        """Add the steps that give a fact from the first `before` entries of the log."""
        if fact in self.justified:
            return
        place = self.deduction.stated.get(fact, before)
        if place < before:
            self._follow(self._route(fact, place), place)
        elif isinstance(fact, Equation):
            self._append(self.add_up(fact.terms, before)._replace(conclusions=(fact,)))
        self.justified.add(fact)

    def _follow(self, inference: Inference, place: int) -> None:
        for premise in inference.premises:
            self.justify(premise, place)
        if inference.theorem != GIVEN:
            self._append(inference)

    def _route(self, fact: Fact, place: int) -> Inference:
        """Of the theorems that recognise a nature, the one with the fewest steps behind it."""

        def length(inference: Inference) -> int:
            trial = _Tracer(self.deduction, self.shortest)
            trial._follow(inference, place)
            return len(trial.steps)

        routes = self.deduction.routes.get(fact) or [self.deduction.log[place]]
        if fact not in self.shortest:
            self.shortest[fact] = min(routes, key=length) if len(routes) > 1 else routes[0]
        return self.shortest[fact]

    def _append(self, new: Inference | Sum) -> None:
        """What follows in one way from the same premises is one step, and so are lengths squared in a row."""
        for index, step in enumerate(self.steps):
            if step._replace(conclusions=new.conclusions) == new:
                self.steps[index] = step._replace(conclusions=step.conclusions + new.conclusions)
                return
        last = self.steps[-1] if self.steps else new
        if last is not new and _is_square(last) and _is_square(new) and new.premises[0] not in last.conclusions:
            self.steps[-1] = Inference(SQUARE, last.premises + new.premises, last.conclusions + new.conclusions)
        else:
            self.steps.append(new)

    def add_up(self, terms: _Terms, before: int) -> Sum:
        """Find and justify the earlier equations, then find the axioms, that bring a sum down to what is left of it."""
        sides, terms = self.deduction.sides, list(terms)
        earlier = [entry.conclusions[0] for entry in self.deduction.log[:before]]
        equations = [fact for fact in earlier if isinstance(fact, Equation)]
        weights, rest = _decompose(terms, equations, new_span(sides))
        for index, weight in weights.items():
            terms += [(key, weight * times) for key, times in equations[index].terms]
        gap = Span().reduce([*terms, *((key, -times) for key, times in rest.items())])
        # Axioms that speak only of what is at hand come first, which keeps the list short.
        ranked = sorted(axioms(sides), key=lambda axiom: sum(key not in gap for key, _ in axiom.equation.terms))
        needed, _ = _decompose(gap.items(), [axiom.equation for axiom in ranked if gap], Span())
        premises = tuple(equations[index] for index in sorted(weights))
        for premise in premises:
            self.justify(premise, before)
        return Sum(premises, tuple(ranked[index] for index in sorted(needed)))


def _is_square(step: Inference | Sum) -> bool:
    return isinstance(step, Inference) and step.theorem == SQUARE


def _decompose(
    terms: Iterable[tuple[Hashable, Rational]], equations: list[Equation], span: Span
) -> tuple[dict[int, Rational], Row]:
    """The multiples of the equations to add to a sum to reduce it, and the reduced sum."""
    for index, equation in enumerate(equations):
        span.add([*equation.terms, ((index,), 1)])
    row = span.reduce(terms)
    weights = {key[0]: times for key, times in row.items() if isinstance(key, tuple)}
    return weights, {key: times for key, times in row.items() if not isinstance(key, tuple)}
