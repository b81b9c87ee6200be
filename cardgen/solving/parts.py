"""The part of a figure that a proof speaks of. What holds of a part holds of the whole, and is far quicker to prove."""

from collections import defaultdict
from collections.abc import Collection
from itertools import combinations

from cardgen.geometry.facts import Alike, Between, Defined, Fact, Incidence, Joined, Points, Polygon, segments_in
from cardgen.geometry.figure import Figure, Question
from cardgen.proofs.moves import Path


def points_of(path: Path, question: Question) -> frozenset[str]:
    facts = (*question.claims, *(fact for move, gave in path.items() for fact in (*move.premises, *gave)))
    bound = (point for move in path for each in (move, *move.axioms) for _, point in each.points)
    return frozenset((*question.subject, *bound, *(point for fact in facts for point in _named(fact))))


def part_of(figure: Figure, points: Collection[str]) -> Figure:
    """All that the figure says of these points alone."""
    configuration = figure.configuration
    own = [each for each in configuration.points if each in points]
    incidences: list[Incidence] = [Polygon(each) for each in configuration.polygons if {*each} <= {*own}]
    incidences += [Between(*row) for row in sorted(configuration.between) if {*row} <= {*own} and row[0] < row[2]]
    for first, last in combinations(own, 2):
        if line := configuration.on_line(first, last):
            incidences.append(Joined(first, last, line in configuration.aids))
    alike: dict[int, list[Points]] = defaultdict(list)
    for triple in combinations(own, 3):
        if number := configuration.turns.of(*triple):
            alike[abs(number)].append(triple if number > 0 else triple[::-1])
    incidences += [Alike(tuple(triples)) for triples in alike.values()]
    meant = (each for fact in figure.givens for each in (fact, *(fact.means if isinstance(fact, Defined) else ())))
    return Figure(tuple(incidences), tuple(fact for fact in meant if _named(fact) <= {*own}))


def _named(fact: Fact) -> set[str]:
    if isinstance(fact, Defined):
        return {*fact.points}.union(*map(_named, fact.means))
    return {point for ends in segments_in(fact) for point in ends}
