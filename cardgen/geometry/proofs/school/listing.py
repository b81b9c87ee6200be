"""Several facts in few words: equal things make one chain, and two halves make a midpoint."""

from collections.abc import Sequence

from cardgen.geometry.marks import DIAGONALS
from cardgen.geometry.proofs.facts import AT, Equation, Fact, equality, natures_in
from cardgen.geometry.proofs.speller import Speller, joined
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

MIDPOINTS: dict[Fact, str] = {equality(f"O{name[0]}", f"O{name[1]}"): name for name in DIAGONALS}

_CLAUSES = ("figure-is", "figure-is-both", "midpoint", "midpoint-of-both", "is-right", "are-right")


def listed(facts: Sequence[Fact], speller: Speller, *, as_midpoints: bool, in_degrees: bool = True) -> list[Text]:
    groups: list[list[Fact]] = []
    for fact in dict.fromkeys(facts):
        met = [group for group in groups if any(_are_linked(fact, other) for other in group)]
        place = groups.index(met[0]) if met else len(groups)
        groups = [group for group in groups if group not in met]
        groups.insert(place, [*(other for group in met for other in group), fact])
    halved = [group[0] for group in groups if as_midpoints and len(group) == 1 and group[0] in MIDPOINTS]
    texts: list[Text] = []
    for group in groups:
        if group[0] not in halved:
            texts += _group(group, speller, in_degrees)
        elif group[0] == halved[0]:
            texts.append(midpoints(halved, speller))
    return texts


def after_that(facts: list[Text]) -> list[Text]:
    """French repeats « que » between whole clauses."""
    if any(isinstance(fact, Message) and fact.key in _CLAUSES for fact in facts):
        return [facts[0], *(T("that", fact=fact) for fact in facts[1:])]
    return facts


def midpoints(facts: Sequence[Fact], speller: Speller) -> Message:
    point, *segments = map(speller.lettering.outer, ("O", *sorted(MIDPOINTS[fact] for fact in facts)))
    key = "midpoint" if len(segments) == 1 else "midpoint-of-both"
    return T(key, point=point, segment=segments[0], other=segments[-1])


def _group(facts: list[Fact], speller: Speller, in_degrees: bool) -> list[Text]:
    equations = [fact for fact in facts if isinstance(fact, Equation)]
    if len(facts) > 1 and not equations:
        return [T("figure-is-both", figure=speller.figure, natures=[natures_in(fact)[0].named() for fact in facts])]
    values = {fact.value for fact in equations if fact.is_value}
    names = sorted({name for fact in equations for name in fact.names})
    if not in_degrees and values == {90} and equations[0].is_angular:
        angles = [speller.lettering.angle(name.removeprefix("angle ")).removeprefix("angle ") for name in names]
        return [T("is-right" if len(angles) == 1 else "are-right", angles=angles)]
    if len(facts) == 1 or len(values) > 1:
        return [*map(speller.fact, sorted(facts, key=lambda fact: isinstance(fact, Equation) and fact.is_value))]
    members = [*map(speller.term, names), *(speller.value(names[0], value) for value in values)]
    return [T("spaced", pieces=joined("=", members))]


def _are_linked(first: Fact, second: Fact) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return all(len(natures_in(fact)) == 1 and AT not in fact for fact in (first, second))
    if first.is_sum or second.is_sum:
        return False
    if first.is_value and second.is_value and first.is_angular == second.is_angular and first.value == second.value:
        return True
    return not set(first.names).isdisjoint(second.names)
