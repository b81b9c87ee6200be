"""Moves as French schools write them: « On sait que… Or… Donc… »."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.geometry.lettering import Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.marks import DIAGONALS, Mark
from cardgen.geometry.natures import Nature
from cardgen.geometry.proofs.facts import AT, IMPOSSIBLE, Equation, Fact, equality
from cardgen.geometry.proofs.school.moves import CHAIN, CHECK, GIVEN, SUBSTITUTION, Move, Path
from cardgen.geometry.proofs.school.search import Search
from cardgen.geometry.proofs.school.syllabus import RULES, THEOREMS, level_of
from cardgen.geometry.proofs.school.working import Working
from cardgen.geometry.proofs.speller import Speller, joined
from cardgen.geometry.proofs.theorems import book_of
from cardgen.geometry.proofs.verdict import Step
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

_CLAUSES = ("figure-is", "midpoint", "midpoint-of-both")
_MIDPOINTS: dict[Fact, str] = {equality(f"O{name[0]}", f"O{name[1]}"): name for name in DIAGONALS}


@dataclass(frozen=True)
class SchoolStep:
    """Whole sentences: what is `known`, the `rule`, then the `working` of any calculation, and the `conclusion`."""

    theorem: str
    level: Level
    known: Message | None
    rule: Message | None
    working: tuple[Text, ...]
    conclusion: Message

    @property
    def lines(self) -> tuple[Text, ...]:
        return tuple(filter(None, (self.known, self.rule, *self.working, self.conclusion)))

    @property
    def text(self) -> Message:
        working = (T("sentence", text=line) for line in self.working)
        return T("spaced", pieces=[*filter(None, (self.known, self.rule, *working, self.conclusion))])


class Writer:
    """Words the moves of one path."""

    def __init__(self, speller: Speller, path: Path) -> None:
        self.speller, self.path = speller, path
        self._chained = {fact: move for move, facts in path.items() if move.theorem == CHAIN for fact in facts}

    def steps(self) -> tuple[SchoolStep, ...]:
        return tuple(self.step(move, facts) for move, facts in self.path.items() if move.theorem not in (GIVEN, CHAIN))

    def step(self, move: Move, conclusions: Sequence[Fact]) -> SchoolStep:
        facts, rule = self.known(move), self.rule(move)
        if any(isinstance(fact, Message) and fact.key in _CLAUSES for fact in facts):
            facts[1:] = [T("that", fact=fact) for fact in facts[1:]]
        known = T("known", facts=facts) if facts else None
        if facts and self.speller.sides == 4 and len(move.triangles) == 1 and move.theorem != "perpendicular-lines":
            known = T("known-in", triangle=self.speller.triangle(move.triangles[0]), facts=facts)
        said = self._listed([self._with_vertex(fact, move) for fact in conclusions], move)
        return SchoolStep(
            move.theorem,
            level_of(move.theorem, self.speller.sides),
            known,
            rule and T("rule", rule=rule),
            tuple(self.working(move, conclusions[0])),
            T("so", facts=said),
        )

    def rule(self, move: Move) -> Message | None:
        if move.theorem in (CHECK, SUBSTITUTION):
            return None
        names = [self.speller.triangle(name, keep_order=len(move.triangles) > 1) for name in move.triangles]
        return rule_of(move.theorem, self.speller, names)

    def working(self, move: Move, conclusion: Fact) -> list[Text]:
        if move.law is None:
            return []
        working = Working(self._speller_for(move), move.law, move.premises)
        if isinstance(conclusion, Equation) and conclusion.is_value:
            return working.solved(conclusion.value)
        return working.both_sides()

    def known(self, move: Move) -> list[Text]:
        return self._listed(list(dict.fromkeys(self._sources(move.premises))), move)

    def _sources(self, facts: Sequence[Fact]) -> Iterator[Fact]:
        for fact in facts:
            yield from self._sources(self._chained[fact].premises) if fact in self._chained else (fact,)

    def _listed(self, facts: list[Fact], move: Move) -> list[Text]:
        """Equal things make one chain, which ends with their measure: AB = BC = CD = 4 cm."""
        groups: list[list[Fact]] = []
        for fact in facts:
            met = [group for group in groups if any(_are_linked(fact, other) for other in group)]
            place = groups.index(met[0]) if met else len(groups)
            groups = [group for group in groups if group not in met]
            groups.insert(place, [*(other for group in met for other in group), fact])
        speller = self._speller_for(move)
        halved = [group for group in groups if len(group) == 1 and group[0] in _MIDPOINTS and not move.triangles]
        texts: list[Text] = []
        for group in groups:
            if group not in halved or move.law:
                texts += self._group(group, speller)
            elif group is halved[0]:
                names = [speller.lettering.outer(name) for name in ("O", *(_MIDPOINTS[each[0]] for each in halved))]
                key = "midpoint" if len(halved) == 1 else "midpoint-of-both"
                texts.append(T(key, point=names[0], segment=names[1], other=names[-1]))
        return texts

    def _speller_for(self, move: Move) -> Speller:
        return replace(self.speller, within=move.triangles[0]) if len(move.triangles) == 1 else self.speller

    def _group(self, facts: list[Fact], speller: Speller) -> list[Text]:
        equations = [fact for fact in facts if isinstance(fact, Equation)]
        values = {fact.value for fact in equations if fact.is_value}
        if len(facts) == 1 or len(values) > 1:
            return [*map(speller.fact, sorted(facts, key=lambda fact: isinstance(fact, Equation) and fact.is_value))]
        names = sorted({name for fact in equations for name in fact.names})
        members = [*map(speller.term, names), *(speller.value(names[0], value) for value in values)]
        return [T("spaced", pieces=joined("=", members))]

    def _with_vertex(self, fact: Fact, move: Move) -> Fact:
        vertex = special_vertex(fact, move)
        return f"{fact}{AT}{vertex}" if vertex else fact


def special_vertex(fact: Fact, move: Move) -> str:
    """Where the triangle that a move recognises has its right angle, or its apex."""
    if fact not in (Nature.ISOSCELES_TRIANGLE, Nature.RIGHT_TRIANGLE, Nature.RIGHT_ISOSCELES_TRIANGLE):
        return ""
    for premise in move.premises:
        if isinstance(premise, str):
            if AT in premise:
                return premise[-1]
        elif premise.is_value:
            return premise.names[0][-1]
        elif premise.is_angular:
            return next(vertex for vertex in "ABC" if f"angle {vertex}" not in premise.names)
        else:
            signs = premise.coefficients
            legs = [
                name
                for name, sign in zip(premise.names, signs, strict=True)
                if signs.count(sign) != 1 or len(signs) == 2
            ]
            return next(vertex for vertex in legs[0][:2] if vertex in legs[1])
    return ""


def rule_of(theorem: str, speller: Speller, triangles: Sequence[str] = ()) -> Message:
    book = next((each for each in (THEOREMS, RULES) if theorem in each.entries), book_of(theorem, speller.sides))
    names = dict(zip(("first", "second"), triangles, strict=False))
    return (book or RULES)(theorem, centre=speller.lettering.outer("O"), **names)


def refusal(sides: int, marks: Sequence[Mark], lettering: Lettering) -> tuple[tuple[Step, ...], Message] | None:
    """Why no figure obeys the marks, if a pupil can tell: the proof, and the gist of it."""
    path = Search(sides, marks, Level.QUATRIEME).reach(IMPOSSIBLE)
    if path is None:
        return None
    writer = Writer(Speller(sides, lettering), path)
    written = [move for move in path if move.theorem not in (GIVEN, CHAIN)]
    last = written[-1]
    # Two measures for one thing are only the symptom of the rule that gave the second.
    cause = written[-2] if last.theorem == "two-measures" and len(written) > 1 else last
    rule = writer.rule(cause) or RULES("two-measures")
    facts = writer.working(last, IMPOSSIBLE) or writer.known(last)
    reason = T("refusal", rule=rule, facts=facts) if facts else T("plain-refusal", rule=rule)
    return tuple(Step(step.theorem, step.text) for step in writer.steps()), reason


def _are_linked(first: Fact, second: Fact) -> bool:
    if isinstance(first, str) or isinstance(second, str) or first.is_sum or second.is_sum:
        return False
    if first.is_value and second.is_value and first.is_angular == second.is_angular and first.value == second.value:
        return True
    return not set(first.names).isdisjoint(second.names)
