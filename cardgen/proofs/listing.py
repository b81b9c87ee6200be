"""Several facts in few words: equal things make one chain, and two halves make a midpoint."""

from collections.abc import Sequence
from itertools import groupby

from cardgen.geometry.configuration import Configuration
from cardgen.geometry.facts import Angle, Equation, Fact, HasNature, Length, Points, equality
from cardgen.proofs.speller import Speller, joined
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)

_CLAUSES = ("figure-is", "figure-is-both", "midpoint", "midpoint-of-both", "is-right", "are-right", "area-is")


def halves_in(configuration: Configuration) -> dict[Fact, Points]:
    """Each equality that makes a midpoint, with that point and the ends of its segment."""
    return {
        equality(Length.of(first, point), Length.of(point, last)): (point, first, last)
        for first, point, last in configuration.between
        if first < last
    }


def grouped(facts: Sequence[Fact]) -> list[list[Fact]]:
    """Those of a group are said in one breath."""
    groups: list[list[Fact]] = []
    for fact in dict.fromkeys(facts):
        met = [group for group in groups if any(_are_linked(fact, other) for other in group)]
        place = groups.index(met[0]) if met else len(groups)
        groups = [group for group in groups if group not in met]
        groups.insert(place, [*(other for group in met for other in group), fact])
    return groups


def listed(facts: Sequence[Fact], speller: Speller, *, as_midpoints: bool, in_degrees: bool = True) -> list[Text]:
    groups = grouped(facts)
    halves = halves_in(speller.configuration) if as_midpoints else {}
    halved = [group[0] for group in groups if len(group) == 1 and group[0] in halves]
    texts: list[Text] = []
    for group in groups:
        if group[0] not in halved:
            texts += _group(group, speller, in_degrees)
        elif group[0] == halved[0]:
            texts += midpoints(halved, speller)
    return texts


def after_that(facts: list[Text]) -> list[Text]:
    """French repeats « que » between whole clauses."""
    if any(isinstance(fact, Message) and fact.key.endswith((*_CLAUSES, "/given", "/lead", "/seen")) for fact in facts):
        return [facts[0], *(T("that", fact=fact) for fact in facts[1:])]
    return facts


def midpoints(facts: Sequence[Fact], speller: Speller) -> list[Text]:
    texts: list[Text] = []
    for point, rows in groupby(sorted(map(halves_in(speller.configuration).__getitem__, facts)), lambda row: row[0]):
        first, *others = (speller.shape(row[1:]) for row in rows)
        name = speller.name([point])
        texts += [T("midpoint-of-both", point=name, segment=first, other=other) for other in others]
        texts += [] if others else [T("midpoint", point=name, segment=first)]
    return texts


def _group(facts: list[Fact], speller: Speller, in_degrees: bool) -> list[Text]:
    equations = [fact for fact in facts if isinstance(fact, Equation)]
    if (natures := [fact for fact in facts if isinstance(fact, HasNature)])[1:]:
        named = [fact.natures[0].named() for fact in natures]
        return [T("figure-is-both", figure=speller.name(natures[0].polygon), natures=named)]
    values = {fact.value for fact in equations if fact.is_measure}
    magnitudes = sorted({each for fact in equations for each in fact.magnitudes}, key=speller.order)
    angles = [speller.angle(each) for each in magnitudes if isinstance(each, Angle)]
    if not in_degrees and values == {90} and angles:
        names = [speller.lettering.angle(letters).removeprefix("angle ") for letters in angles]
        return [T("is-right" if len(names) == 1 else "are-right", angles=names)]
    if len(facts) == 1 or len(values) > 1:
        return [*map(speller.fact, sorted(facts, key=lambda fact: isinstance(fact, Equation) and fact.is_measure))]
    members = [*map(speller.magnitude, magnitudes), *(speller.value(magnitudes[0], value) for value in values)]
    return [T("spaced", pieces=joined("=", members))]


def _are_linked(first: Fact, second: Fact) -> bool:
    if isinstance(first, HasNature) and isinstance(second, HasNature):
        return first.polygon == second.polygon and not any(each.at or each.natures[1:] for each in (first, second))
    if not isinstance(first, Equation) or not isinstance(second, Equation) or first.is_sum or second.is_sum:
        return False
    if first.is_measure and second.is_measure and (first.is_angular, first.value) == (second.is_angular, second.value):
        return True
    return not set(first.magnitudes).isdisjoint(second.magnitudes)
