"""Moves as French schools write them: « On sait que… Or… Donc… »."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import Formatter

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Fact, HasNature, Magnitude, Points, is_squared
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.proofs.laws import angles_at_the_centre, working
from cardgen.proofs.listing import after_that, grouped, halves_in, listed, midpoints
from cardgen.proofs.moves import (
    CHAIN,
    CHECK,
    COMBINATION,
    CONCLUSION,
    CONTRADICTION,
    GIVEN,
    MARKED,
    TWO_MEASURES,
    Move,
    Path,
    written_moves,
)
from cardgen.proofs.proof import Proof
from cardgen.proofs.rules import rules
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.systems import worked_system
from cardgen.proofs.writing import set_out
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

_CONVERSES = ("pythagoras-converse", "right-by-pythagoras")
_CENTRE = "centre-of-a-regular-polygon"


def steps_of(proofs: Sequence[Proof], speller: Speller) -> list[Step]:
    """Of one proof, or of one for each case."""
    steps = []
    for proof in proofs:
        if proof.assumed:
            facts = listed(proof.assumed, speller, as_midpoints=True)
            steps.append(Step("case", Level.QUATRIEME, [T("case" if proofs[1:] else "by-definition", facts=facts)]))
        steps += Wording(speller, proof.path, proof.level).steps()
    return steps


class Wording:
    """Words the moves of one path. Chains and checks are no steps of their own: they join the step that uses them.

    Some moves come with their `own` calculations.
    """

    def __init__(
        self, speller: Speller, path: Path, level: Level = Level.BEYOND, own: Mapping[Move, Step] | None = None
    ) -> None:
        self._own = own or {}
        lettering = speller.lettering._replace(roots=speller.lettering.roots + _roots_found(path))
        self.speller, self.path = speller._replace(lettering=lettering), path
        self.in_degrees = level >= Level.SIXIEME
        self.written = written_moves(path)
        if not lettering.has_lone_polygon:
            self.speller = self.speller._replace(named={**self._angles_in_triangles(), **speller.named})
        self._halves = halves_in(speller.configuration)
        self._joined = {fact: move for move, facts in path.items() if move.rule in (CHAIN, CHECK) for fact in facts}

    def steps(self) -> list[Step]:
        steps: list[Step] = []
        for move in self.written:
            sources = [*self._sources(move.premises)]
            if move.rule == CONCLUSION and steps and {*move.premises} <= {*steps[-1].gave}:
                continue
            if move.rule == MARKED:
                said = T("marked", facts=self._listed(self.path[move], move))
                steps.append(Step(MARKED, move.level, [said], gave=self.path[move]))
            elif move.rule == CONCLUSION and steps and not {*steps[-1].gave}.isdisjoint(sources):
                others = self._listed([each for each in sources if each not in steps[-1].gave], move)
                last = T("since" if others else "so", known=others, facts=self._listed(move.premises, move))
                steps[-1] = steps[-1]._replace(closing=[*steps[-1].closing, last])
            else:
                steps.append(self._step(move, self.path[move]))
            # A midpoint that one step has drawn from a chain is known to the next.
            for fact in move.premises if _speaks_of_midpoints(move) else ():
                if fact in self._halves:
                    self._joined.pop(fact, None)
        return steps

    def rule(self, move: Move, variant: str = "") -> Message | None:
        """As a pupil states it, or one of its variants."""
        if move.rule in (TWO_MEASURES, CONTRADICTION):
            return None if variant else T(move.rule)
        if move.rule not in rules() or (key := move.rule + variant) not in (book := rules()[move.rule].book).entries:
            return None
        template = book.template(key, "en")

        def name(letters: str) -> Text:
            points, speller = move.at(letters.removeprefix("angle_")), self.speller
            if letters.startswith("angle_"):
                return speller.magnitude(speller.configuration.angle(*points))
            if variant == "/seen" and f"({{{letters}}})" in template:
                return speller.shape(speller.configuration.line(*points))
            # The vertices of two equal or similar triangles are named in matching order.
            return speller.name(points) if move.at("UVW") or move.rule.startswith("thales") else speller.shape(points)

        return book(key, **{field: name(field) for _, field, _, _ in Formatter().parse(template) if field})

    def known(self, move: Move) -> list[Text]:
        if move.rule == "midpoint" and move.premises[0] not in self._joined:
            values = self._listed([*self._sources(move.premises[1:])], move)
            return [*midpoints(move.premises[:1], self.speller), *values]
        # A lone polygon's figure leaves no doubt of how its points lie.
        lead = self.rule(move, "/lead" if self.speller.lettering.has_lone_polygon else "/seen") or self.rule(
            move, "/lead"
        )
        premises = self._listed([*self._sources(move.premises)], move)
        return [*filter(None, [lead]), *premises, *(self._halving(move, fact) for fact in self._halved(move))]

    def _halved(self, move: Move) -> list[Fact]:
        """The equalities that it gives as midpoints, if its usual rule speaks only of distances."""
        gave = self.path.get(move, ()) if self.rule(move, "/midpoint") else ()
        return [each for each, *linked in grouped(gave) if not linked and each in self._halves]

    def _halving(self, move: Move, fact: Fact) -> Message:
        point, *ends = (self.speller.name([each]) for each in self._halves[fact])
        segment = self.speller.shape(self._halves[fact][1:])
        return rules()[move.rule].book(f"{move.rule}/halved", point=point, ends=ends, segment=segment)

    def both_sides(self, move: Move) -> list[Calculation]:
        return working(self._speller_for(move), move.law, move.premises).both_sides() if move.law else []

    def _angles_in_triangles(self) -> dict[Magnitude, Points]:
        """An angle that is found for a triangle's sake is named by that triangle's vertices from the start."""
        moves = (move for move in reversed(self.written) if move.rule in rules() and rules()[move.rule].within == "XYZ")
        angles_of = self.speller.configuration.angles_of
        return {angle: self._speller_for(move).angle(angle) for move in moves for angle in angles_of(move.at("XYZ"))}

    def _step(self, move: Move, gave: Sequence[Fact]) -> Step:
        opening, said = self._opening(move), self._listed(gave, move)
        halved = self._halved(move)
        variants = dict.fromkeys("/midpoint" * (fact in halved) for fact in gave)
        reasons = [*filter(None, [*self._axioms(move), *(self.rule(move, each) for each in variants)])]
        rule = [T("rule" if opening else "sentence", rule=T("listed", facts=reasons))] if reasons else []
        rule = [*map(set_out, filter(None, (self.rule(move, f"/line-{count}") for count in (1, 2))))] or rule
        conclusion = T("so", facts=said)
        if move.rule in _CONVERSES:
            if not isinstance(gave[0], HasNature):
                right = Nature.RIGHT_TRIANGLE.named(self.speller.name(move.at("X")))
                said = [T("triangle-is", triangle=self.speller.shape(move.at("XYZ")), nature=right, fact=said[0])]
            rule, conclusion = [], T("so-by-the-converse", facts=said)
        if so := self.rule(move, "/so"):
            rule, conclusion = [], so
        if own := self._own.get(move):
            return own._replace(taught=max(own.taught, move.level), leads=[*opening, *rule, *own.leads], gave=gave)
        step = Step(move.rule, move.level, [*opening, *rule], self.both_sides(move), [conclusion], gave)
        if move.rule == COMBINATION and (worked := worked_system(self._speller_for(move), move, gave)):
            step = step._replace(leads=[*step.leads, *worked.leads], calculations=worked.calculations)
        if move.rule == _CENTRE:
            step = step._replace(calculations=angles_at_the_centre(self.speller, gave))
        if move.law and isinstance(gave[0], Equation) and gave[0].is_measure:
            law, calculations = working(self._speller_for(move), move.law, move.premises).solved()
            step = step._replace(leads=[*step.leads, *law], calculations=calculations)
        # A calculation that tests whether the rule applies comes before it.
        if checked := [fact for fact in move.premises if fact in self._joined and self._joined[fact].law]:
            observed = T("observed", fact=T("listed", facts=[*map(self._speller_for(move).fact, checked)]))
            closing = [observed] if {*gave} == {*checked} else [observed, *rule, conclusion]
            calculations = [each for fact in checked for each in self.both_sides(self._joined[fact])]
            step = step._replace(leads=opening, calculations=calculations, closing=closing)
        return step

    def _axioms(self, move: Move) -> Iterator[Message]:
        for name in dict.fromkeys(axiom.rule for axiom in move.axioms):
            own = [axiom for axiom in move.axioms if axiom.rule == name]
            facts = [self._speller_for(axiom).fact(axiom.law) for axiom in own if axiom.law]
            yield T("holds-anyway", rule=self.rule(own[0]), facts=facts)

    def _opening(self, move: Move) -> list[Message]:
        facts, remarks = after_that(self.known(move)), self._remarks(move)
        if not facts:
            return []
        text = T("remarked", facts=facts, remarks=remarks) if remarks else T("listed", facts=facts)
        if move.rule in rules() and (within := rules()[move.rule].within):
            return [T("known-in", triangle=self.speller.shape(move.at(within)), facts=text)]
        return [T("known", facts=text)]

    def _remarks(self, move: Move) -> list[Text]:
        """What is known, said again in the words of the rule."""
        if remark := self.rule(move, "/remark"):
            return [remark]
        halves = [fact for fact in move.premises if fact in self._halves]
        is_said = any(isinstance(text, Message) and text.key.startswith("midpoint") for text in self.known(move))
        return midpoints(halves, self.speller) if _speaks_of_midpoints(move) and not is_said else []

    def _sources(self, facts: Sequence[Fact]) -> Iterator[Fact]:
        for fact in facts:
            yield from self._sources(self._joined[fact].premises) if fact in self._joined else (fact,)

    def _listed(self, facts: Sequence[Fact], move: Move) -> list[Text]:
        return listed(
            facts, self._speller_for(move), as_midpoints=_speaks_of_midpoints(move), in_degrees=self.in_degrees
        )

    def _speller_for(self, move: Move) -> Speller:
        return self.speller._replace(within=() if move.at("UVW") else move.at("XYZ"))


def _speaks_of_midpoints(move: Move) -> bool:
    """In a calculation or in a rule on any triangle, two halves are just two equal lengths."""
    return move.rule.startswith(("midline", "midpoint")) or (not move.law and not move.at("XYZ"))


def _roots_found(path: Path) -> tuple[Exact, ...]:
    """The lengths that Pythagoras gives as a root, but for those that the card spells in its own way."""

    def values(moves: Iterable[Move]) -> list[Exact]:
        return [fact.value for move in moves for fact in path[move] if isinstance(fact, Equation) and fact.is_measure]

    given = values(move for move in path if move.rule == GIVEN)
    found = values(move for move in path if move.law and is_squared(move.law.magnitudes[0]))
    return tuple(value for value in found if not value.is_rational and (value**2).is_rational and value not in given)
