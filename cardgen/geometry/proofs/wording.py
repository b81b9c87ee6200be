"""An argument as sentences, in the card's own letters."""

from collections import Counter

from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.argument import Argument, Sum
from cardgen.geometry.proofs.facts import natures_in
from cardgen.geometry.proofs.inequalities import Inequality
from cardgen.geometry.proofs.speller import Speller, joined, one_of
from cardgen.geometry.proofs.theorems import Inference, book_of
from cardgen.geometry.proofs.verdict import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__)

ALGEBRA = "exact-algebra"
BOUNDS = "exact-bounds"
CASE = "case"
STATED = "stated"
OUT_OF_RANGE = "out-of-range"


class Wording:
    def __init__(self, speller: Speller) -> None:
        self.sides, self.speller = speller.sides, speller

    def step(self, step: Inference | Sum) -> Step:
        premises = [self.speller.fact(premise) for premise in step.premises]
        known = T("known", facts=premises) if premises else T("nothing-known")
        if isinstance(step, Sum):
            return self._sum(step, known)
        conclusions = [self.speller.fact(conclusion) for conclusion in step.conclusions]
        book = book_of(step.theorem, self.sides)
        if book is None:
            return Step(step.theorem, T(step.theorem, known=known, facts=premises, conclusions=conclusions))
        names = [self.speller.triangle(name, keep_order=len(step.triangles) > 1) for name in step.triangles]
        points = dict(zip(("first", "second"), names, strict=False), centre=self.speller.lettering.outer("O"))
        form = "recognition" if _natures_in(step) else "application"
        return Step(step.theorem, T(form, known=known, theorem=book(step.theorem, **points), facts=conclusions))

    def _sum(self, step: Sum, known: Message) -> Step:
        laws = [
            T(axiom.name, triangle=self.speller.triangle(axiom.triangle), fact=self.speller.fact(axiom.equation))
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
        return Step(name, T("sum", start=start, facts=[self.speller.fact(fact) for fact in step.conclusions]))

    def _broken(self, inequality: Inequality, start: Message) -> Message:
        larger, smaller = (
            joined("+", [self.speller.term(name, times) for name, times in Counter(side).items()])
            for side in (inequality.larger, inequality.smaller)
        )
        left, relation, right = (larger, "≤", smaller or ["0"]) if larger else (smaller, "≥", [f"{inequality.bonus}°"])
        return T("broken", start=start, left=left, relation=relation, right=right, law=T(inequality.name))

    def reason(self, argument: Argument, nature: Nature) -> Message:
        """The last one or two recognitions of a nature, with no letters, and the tools that lead to them."""
        recognitions = [step for step in argument if isinstance(step, Inference) and _natures_in(step)][-2:]
        if not recognitions:
            return T("plain-triangle" if self.sides == 3 else "plain-quadrilateral")
        if recognitions[-1].theorem == ALGEBRA:
            return T("by-calculation", nature=one_of([nature]))
        if any(isinstance(step, Inference) and step.theorem == CASE for step in argument):
            return T("by-cases", nature=one_of([nature]))
        recognitions = [step for step in recognitions if book_of(step.theorem, self.sides)]
        if not recognitions:
            return T("by-statement", nature=one_of([nature]))
        sentences = []
        for step in recognitions:
            book = book_of(step.theorem, self.sides) or T
            sentences.append(T("so-it-is", clause=book(step.theorem), nature=one_of(_natures_in(step))))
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
    return T("ambiguous", natures=one_of(natures))


def impossibility(argument: Argument) -> Message:
    last = argument[-1]
    if isinstance(last, Sum) and last.broken:
        return T("impossible-because", law=T(last.broken.name))
    return T("impossible")


def _natures_in(step: Inference) -> list[Nature]:
    return [nature for conclusion in step.conclusions for nature in natures_in(conclusion)]
