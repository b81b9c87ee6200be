"""An argument as sentences, in the card's own letters."""

from collections import Counter

from cardgen.geometry.decimals import spell_measure
from cardgen.geometry.marks import VERTICES
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.argument import Argument, Sum
from cardgen.geometry.proofs.facts import IMPOSSIBLE, OBTUSE, Equation, Fact, constant
from cardgen.geometry.proofs.inequalities import Inequality
from cardgen.geometry.proofs.linear import Rational
from cardgen.geometry.proofs.symmetry import Lettering
from cardgen.geometry.proofs.theorems import Inference, book_of
from cardgen.geometry.proofs.verdict import Step
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

ALGEBRA = "exact-algebra"
OUT_OF_RANGE = "out-of-range"


class Wording:
    def __init__(self, sides: int, lettering: Lettering) -> None:
        self.sides = sides
        self.lettering = lettering

    def step(self, step: Inference | Sum) -> Step:
        premises = [self._fact(premise) for premise in step.premises]
        known = T("known", facts=premises) if premises else T("nothing-known")
        if isinstance(step, Sum):
            return self._sum(step, known)
        conclusions = [self._fact(conclusion) for conclusion in step.conclusions]
        book = book_of(step.theorem, self.sides)
        if book is None:
            return Step(step.theorem, T(step.theorem, known=known, facts=premises, conclusions=conclusions))
        names = [self.lettering.text(triangle) for triangle in step.triangles]
        triangles = dict(zip(("first", "second"), names if len(names) > 1 else map(_in_order, names), strict=False))
        form = "recognition" if _natures_in(step) else "application"
        return Step(step.theorem, T(form, known=known, theorem=book(step.theorem, **triangles), facts=conclusions))

    def _sum(self, step: Sum, known: Message) -> Step:
        laws = [
            T(axiom.name, triangle=_in_order(self.lettering.text(axiom.triangle)), fact=self._fact(axiom.equation))
            for axiom in step.axioms
        ]
        if not step.premises and len(laws) == 1 and step.conclusions:
            return Step(step.axioms[0].name, T("sentence", text=laws[0]))
        start = T("known-and-laws", known=known, laws=laws) if laws else known
        if not step.premises:
            start = T("sum-of-laws", laws=T("listed", items=laws))
        if step.broken:
            return Step(step.broken.name, self._broken(step.broken, start))
        if not step.conclusions:
            return Step("contradiction", T("contradiction", start=start))
        name = step.axioms[0].name if step.axioms else "substitution"
        return Step(name, T("sum", start=start, facts=[self._fact(fact) for fact in step.conclusions]))

    def _broken(self, inequality: Inequality, start: Message) -> Message:
        larger, smaller = (
            _added([_term(self.lettering.quantity(name), times) for name, times in Counter(side).items()])
            for side in (inequality.larger, inequality.smaller)
        )
        left, relation, right = (larger, "≤", smaller or ["0"]) if larger else (smaller, "≥", [f"{inequality.bonus}°"])
        return T("broken", start=start, left=left, relation=relation, right=right, law=T(inequality.name))

    def _fact(self, fact: Fact) -> Text:
        fact = self.lettering.fact(fact)
        if isinstance(fact, Equation):
            return _equation(fact)
        if fact == IMPOSSIBLE:
            return T("no-figure")
        if natures := _natures(fact):
            return T("figure-is", figure=VERTICES[self.sides], natures=_with_articles(natures))
        if fact.endswith(OBTUSE):
            return T("obtuse", angle=_term(fact.removesuffix(OBTUSE), 1))
        first, relation, second = fact.split()
        return f"({first}) {relation} ({second})"

    def reason(self, argument: Argument, nature: Nature) -> Message:
        """The last one or two recognitions of a nature, with no letters, and the tools that lead to them."""
        recognitions = [step for step in argument if isinstance(step, Inference) and _natures_in(step)][-2:]
        if not recognitions:
            return T("plain-triangle" if self.sides == 3 else "plain-quadrilateral")
        if recognitions[-1].theorem == ALGEBRA:
            return T("by-calculation", nature=_with_articles([nature]))
        sentences = []
        for step in recognitions:
            book = book_of(step.theorem, self.sides) or T
            sentences.append(T("so-it-is", clause=book(step.theorem), nature=_with_articles(_natures_in(step))))
        used = {f"tool-{self._tool(step)}" for step in argument}
        tools = [T(key) for key in T.entries if key in used]
        if tools:
            last = T("using", tools=tools[:2], sentence=sentences[-1])
            return T("sentence", text=last)
        return T("sentences", sentences=[T("sentence", text=sentence) for sentence in sentences])

    def _tool(self, step: Inference | Sum) -> str | None:
        if isinstance(step, Sum):
            return "angle-sum" if any(axiom.name.endswith("angle-sum") for axiom in step.axioms) else None
        book = book_of(step.theorem, self.sides)
        return book.entries[step.theorem].get("tool") if book else None


def ambiguity(natures: list[Nature]) -> Message:
    return T("ambiguous", natures=_with_articles(natures))


def impossibility(argument: Argument) -> Message:
    last = argument[-1]
    if isinstance(last, Sum) and last.broken:
        return T("impossible-because", law=T(last.broken.name))
    return T("impossible")


def _natures(fact: Fact) -> list[Nature]:
    is_nature = isinstance(fact, str) and fact.islower() and fact != IMPOSSIBLE
    return [Nature(name) for name in str(fact).split(" or ")] if is_nature else []


def _natures_in(step: Inference) -> list[Nature]:
    return [nature for conclusion in step.conclusions for nature in _natures(conclusion)]


def _with_articles(natures: list[Nature]) -> Message:
    named = [T("an" if nature[0] in "aeiou" else "a", nature=nature.label) for nature in natures]
    return T("one-of", natures=named)


def _equation(equation: Equation) -> Message:
    row = dict(equation.terms)
    left: list[Text] = [_term(key, times) for key, times in row.items() if isinstance(key, str) and times > 0]
    right: list[Text] = [_term(key, -times) for key, times in row.items() if isinstance(key, str) and times < 0]
    value = -constant(row)
    if value != 0 or not right:
        right.append(T("degrees", value=spell_measure(value)) if equation.is_angular else spell_measure(value))
    return T("equation", left=_added(left), right=_added(right))


def _added(terms: list[Text]) -> list[Text]:
    return [piece for term in terms for piece in ("+", term)][1:]


def _term(name: str, times: Rational) -> Text:
    quantity = T("angle", name=name.split()[1]) if name.startswith("angle") else name
    return quantity if times == 1 else T("multiple", times=str(times), quantity=quantity)


def _in_order(triangle: str) -> str:
    return "".join(sorted(triangle, key="OABCD".index))
