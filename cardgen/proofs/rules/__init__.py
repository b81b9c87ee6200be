"""The rules of the TOML files here, and every way to apply one to a figure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from cardgen.geometry.configuration import Configuration, NoSuchAngleError, letterings
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    IMPOSSIBLE,
    Angle,
    Equation,
    Fact,
    HasNature,
    Inequality,
    Length,
    Magnitude,
    Not,
    Parallel,
    Perpendicular,
    Points,
    Proportion,
    corner,
    renamed,
)
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.words import Catalog

# A search uses these two only if it is told to.
DENIALS, SUMMARIES = Catalog(__file__, "denials"), Catalog(__file__, "summaries")
# Of two proofs that are as short, the one with the earlier rules is kept.
_BOOKS = [
    Catalog(__file__, name) for name in ("quadrilaterals", "lines", "triangles", "ratios", "words", "limits", "lemmas")
] + [SUMMARIES, DENIALS]
_TERM = re.compile(r"(\d*) ?(?:angle ([A-Z]+)|([A-Z])([A-Z])(²?))?")

# Comparing more triangles, each with each, would take seconds.
_MOST_COMPARED = 10

Binding = tuple[tuple[str, str], ...]
"""The point that each of a rule's letters stands for."""


class Rule(NamedTuple):
    """`where` pairs each way that points must lie with its letters. The facts are over those letters."""

    name: str
    book: Catalog
    level: Level
    where: tuple[tuple[str, str], ...]
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    within: str


class Use(NamedTuple):
    """A rule, applied to some points of a figure."""

    rule: str
    points: Binding
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]


@cache
def rules() -> Mapping[str, Rule]:
    return {name: _read_rule(name, book) for book in _BOOKS for name in book.entries if "/" not in name}


def _read_rule(name: str, book: Catalog) -> Rule:
    entry = book.entries[name]
    where = tuple((lie, letters) for lie, letters in map(str.split, filter(None, entry.get("where", "").split(","))))
    polygon = tuple(dict(where).get("polygon", ""))
    premises, conclusions = (
        tuple(read_fact(text, polygon) for text in texts) for texts in (entry.get("if", []), entry.get("then", []))
    )
    return Rule(name, book, Level.of(entry["level"]), where, premises, conclusions, entry.get("within", ""))


def read_fact(text: str, polygon: Points = ()) -> Fact:
    """As the rules spell it: `angle A + angle D = 180`, `AB // CD`, `XY + XZ > YZ`, `right-triangle at X`."""
    if text.startswith("not "):
        return Not(read_fact(text.removeprefix("not "), polygon))
    if ratios := re.fullmatch(r"(\w\w)/(\w\w) = (\w\w)/(\w\w)", text):
        a, b, c, d = (Length(first, last) for first, last in map(tuple, ratios.groups()))
        return Proportion((a, b), (c, d))
    if lines := re.fullmatch(r"(\w\w) (//|⊥) (\w\w)", text):
        return (Parallel if lines[2] == "//" else Perpendicular)(tuple(lines[1]), tuple(lines[3]))
    if not (sides := re.fullmatch("(.*) ([=>]) (.*)", text)):
        names, _, at = text.partition(" at ")
        return IMPOSSIBLE if text == "impossible" else HasNature(polygon, (*map(Nature, names.split(" or ")),), (*at,))
    terms, value = list[tuple[Magnitude, int]](), 0
    for sign, side in ((1, sides[1]), (-1, sides[3])):
        for term in map(_TERM.fullmatch, side.split(" + ")):
            assert term, text
            times, angle = sign * int(term[1] or 1), term[2]
            if angle:
                terms.append((Angle(angle[1], angle[0], angle[2]) if angle[1:] else corner(polygon, angle), times))
            elif term[3]:
                terms.append((Length(term[3], term[4], 1 + len(term[5])), times))
            else:
                value -= times
    return (Equation if sides[2] == "=" else Inequality)(tuple(terms), Exact(value))


@lru_cache(maxsize=4096)
def uses(name: str, configuration: Configuration) -> tuple[Use, ...]:
    """Every distinct one."""
    rule, (ifs, thens) = rules()[name], _templates(name)
    found: dict[tuple[frozenset[Fact], frozenset[Fact]], Use] = {}
    for points in _bindings(rule.where, configuration):
        try:
            premises, conclusions = _applied(ifs, points, configuration), _applied(thens, points, configuration)
        except NoSuchAngleError:
            continue
        if conclusions and (key := (frozenset(premises), frozenset(conclusions))) not in found:
            found[key] = Use(name, tuple(points.items()), premises, conclusions)
    return tuple(use for use in found.values() if not _is_idle(use, configuration))


def _is_idle(use: Use, configuration: Configuration) -> bool:
    """Whether it speaks of lines that meet as if they could be parallel, other than to refute that."""
    for fact in use.premises + use.conclusions:
        said = fact.fact if isinstance(fact, Not) else fact
        if isinstance(said, Parallel) and configuration.meet(said.first, said.second):
            return IMPOSSIBLE not in use.conclusions
    return False


class _Pattern:
    """A fact whose points are numbered as they come. Hundreds of the rules' facts have the same few patterns."""

    def __init__(self, fact: Fact) -> None:
        self._fact = fact
        self.form = lru_cache(maxsize=4096)(self._form)

    def _form(self, configuration: Configuration, *points: str) -> Fact | None:
        return configuration.canonical(renamed(self._fact, lambda number: points[int(number)]))


_pattern = cache(_Pattern)
_Template = tuple[_Pattern, str]
"""A fact of a rule: its pattern, and its letters in the order of their numbers."""


@cache
def _templates(name: str) -> list[list[_Template]]:
    """The rule's premises, and its conclusions."""

    def template(fact: Fact) -> _Template:
        numbers: dict[str, str] = {}
        return _pattern(renamed(fact, lambda letter: numbers.setdefault(letter, str(len(numbers))))), "".join(numbers)

    return [[*map(template, facts)] for facts in (rules()[name].premises, rules()[name].conclusions)]


def _applied(facts: list[_Template], points: Mapping[str, str], configuration: Configuration) -> tuple[Fact, ...]:
    forms = [pattern.form(configuration, *map(points.__getitem__, letters)) for pattern, letters in facts]
    return tuple(dict.fromkeys(filter(None, forms)))


@lru_cache(maxsize=1024)
def _bindings(where: tuple[tuple[str, str], ...], configuration: Configuration) -> list[dict[str, str]]:
    """Two letters never stand for one point, but in two triangles and at the two ends of a path."""
    found: list[dict[str, str]] = [{}]
    for lie, letters in where:
        if not found:
            break
        bound, places = [letter for letter in letters if letter in found[0]], defaultdict(list)
        for each in (each for each in _placings(lie, configuration) if len(each) == len(letters)):
            more = dict(zip(letters, each, strict=True))
            places[tuple(map(more.pop, bound))].append(more)
        found = [
            known | more
            for known in found
            for more in places[tuple(map(known.__getitem__, bound))]
            if not any(point in known.values() for point in more.values())
        ]
    return found


@lru_cache(maxsize=1024)
def _placings(lie: str, configuration: Configuration) -> list[Points]:
    return [*_LIES[lie](configuration)]


def _pairs_of_triangles(configuration: Configuration) -> Iterator[Points]:
    triangles = configuration.triangles
    for one, other in combinations(triangles if len(triangles) <= _MOST_COMPARED else (), 2):
        if set(configuration.angles_of(one)).isdisjoint(configuration.angles_of(other)):
            yield from (first + second for first, second in product(permutations(one), permutations(other)))


_LIES: Mapping[str, Callable[[Configuration], Iterable[Points]]] = {
    "segment": lambda figure: (length.points[::way] for length in figure.lengths for way in (1, -1)),
    "corner": lambda figure: figure.corners,
    "around": Configuration.full_turns,
    "between": lambda figure: sorted(figure.between),
    "triangle": lambda figure: (order for triangle in figure.triangles for order in permutations(triangle)),
    "triangles": _pairs_of_triangles,
    "polygon": lambda figure: (order for polygon in figure.polygons for order in letterings(polygon)),
    "adjacent": Configuration.adjacent_angles,
    "same-side": lambda figure: figure.transversals(1),
    "alternate": lambda figure: figure.transversals(-1),
}
