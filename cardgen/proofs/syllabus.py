"""All that the rules of a school level can do on one configuration."""

from collections import defaultdict
from functools import lru_cache

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import Equation, Fact, Magnitude, magnitudes_in
from cardgen.geometry.levels import Level
from cardgen.proofs.moves import Move
from cardgen.proofs.rules import DENIALS, SUMMARIES, Use, rules, uses
from cardgen.words import Catalog


class Syllabus:
    """`uses` are under each of their premises. `axioms` hold in every such figure.

    `checks` are the premises that a calculation can test, under each magnitude that it takes.
    It has the optional `books` of rules that it is given.
    """

    def __init__(self, configuration: Configuration, level: Level, books: tuple[Catalog, ...] = ()) -> None:
        closed = [each for each in (DENIALS, SUMMARIES) if each not in books]
        known = (rule for rule in rules().values() if rule.level <= level and rule.book not in closed)
        self.uses: dict[Fact, list[Use]] = {}
        self.axioms: dict[Fact, Move] = {}
        for use in (use for rule in known for use in uses(rule.name, configuration)):
            for premise in use.premises:
                self.uses.setdefault(premise, []).append(use)
            for fact in () if use.premises else use.conclusions:
                self.axioms.setdefault(fact, Move(use.rule, (), use.points))
        self.checks: defaultdict[Magnitude, list[Fact]] = defaultdict(list)
        for fact in self.uses:
            if not isinstance(fact, Equation) or fact.is_sum:
                for magnitude in magnitudes_in(fact):
                    self.checks[magnitude].append(fact)


syllabus = lru_cache(maxsize=256)(Syllabus)
