"""The rules of the TOML files here, and every way to apply one to a figure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, permutations, product
from operator import itemgetter
from string import digits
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
_SAYS_NOTHING, _NO_SUCH_ANGLE = -1, -2
_IDLE = frozenset((_SAYS_NOTHING,))

_Where = tuple[tuple[str, str], ...]
Binding = tuple[tuple[str, str], ...]
"""The point that each of a rule's letters stands for."""


class Rule(NamedTuple):
    """`where` pairs each way that points must lie with its letters. The facts are over those letters."""

    name: str
    book: Catalog
    level: Level
    where: _Where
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


def uses(name: str, configuration: Configuration) -> tuple[Use, ...]:
    """Every distinct one."""
    return fitting(configuration).uses(name)


class _Fitting:
    """The rules on one configuration. Its facts are numbered, as each is met and compared many times over."""

    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        self._facts: list[Fact] = []
        self._numbers: dict[Fact, int] = {}
        self.uses, self._number, self._bindings = cache(self._uses), cache(self._numbered), cache(self._bound)
        self._placings = cache(lambda lie: [*_LIES[lie](configuration)])

    def _uses(self, name: str) -> tuple[Use, ...]:
        rule = rules()[name]
        if not rule.conclusions or not (bindings := self._bindings(rule.where)):
            return ()
        columns = [map(partial(self._number, pattern), map(pick, bindings)) for pattern, pick in _templates(name)]
        letters, ifs = _letters(rule.where), len(rule.premises)
        found: dict[tuple[frozenset[int], frozenset[int]], Use] = {}
        for points, row in zip(bindings, zip(*columns, strict=True), strict=True):
            key = frozenset(row[:ifs]) - _IDLE, frozenset(row[ifs:]) - _IDLE
            if key[1] and key not in found and _NO_SUCH_ANGLE not in row:
                binding = tuple(zip(letters, points, strict=True))
                found[key] = Use(name, binding, self._said(row[:ifs]), self._said(row[ifs:]))
        if not any(isinstance(_affirmed(fact), Parallel) for fact in rule.premises + rule.conclusions):
            return (*found.values(),)
        return tuple(use for use in found.values() if not _is_idle(use, self._configuration))

    def _said(self, numbers: Iterable[int]) -> tuple[Fact, ...]:
        return tuple([self._facts[number] for number in dict.fromkeys(numbers) if number != _SAYS_NOTHING])

    def _numbered(self, pattern: "_Pattern", points: Points) -> int:
        try:
            fact = self._configuration.canonical(pattern.over(points))
        except NoSuchAngleError:
            return _NO_SUCH_ANGLE
        if fact is None:
            return _SAYS_NOTHING
        number = self._numbers.setdefault(fact, len(self._facts))
        self._facts[number : number + 1] = [fact]
        return number

    def _bound(self, where: _Where) -> list[Points]:
        """The points of its letters. Two never stand for one point, but in two triangles and at the ends of a path."""
        if not where:
            return [()]
        earlier, (lie, letters) = _letters(where[:-1]), where[-1]
        if not (found := self._bindings(where[:-1])):
            return []
        shared = [at for at, letter in enumerate(letters) if letter in earlier]
        new = [at for at in range(len(letters)) if at not in shared]
        of_known = _picker([earlier.index(letters[at]) for at in shared])
        of_shared, of_new = _picker(shared), _picker(new)
        places = defaultdict(list)
        for each in self._placings(lie):
            if len(each) == len(letters):
                places[of_shared(each)].append(of_new(each))
        return [known + more for known in found for more in places[of_known(known)] if set(known).isdisjoint(more)]


fitting = lru_cache(maxsize=64)(_Fitting)


def _is_idle(use: Use, configuration: Configuration) -> bool:
    """Whether it speaks of lines that meet as if they could be parallel, other than to refute that."""
    for fact in use.premises + use.conclusions:
        if isinstance(said := _affirmed(fact), Parallel) and configuration.meet(said.first, said.second):
            return IMPOSSIBLE not in use.conclusions
    return False


def _affirmed(fact: Fact) -> Fact:
    return fact.fact if isinstance(fact, Not) else fact


class _Pattern:
    """A fact whose points are numbered as they come. Hundreds of the rules' facts have the same few patterns."""

    def __init__(self, fact: Fact) -> None:
        self._fact = fact

    def over(self, points: Points) -> Fact:
        return renamed(self._fact, dict(zip(digits, points, strict=False)).__getitem__)


_pattern = cache(_Pattern)


@cache
def _templates(name: str) -> list[tuple[_Pattern, Callable[[Points], Points]]]:
    """For each premise, then each conclusion: its pattern, and what picks its points from those of the rule."""
    rule = rules()[name]

    def template(fact: Fact) -> tuple[_Pattern, Callable[[Points], Points]]:
        numbers: dict[str, str] = {}
        pattern = _pattern(renamed(fact, lambda letter: numbers.setdefault(letter, str(len(numbers)))))
        return pattern, _picker([*map(_letters(rule.where).index, numbers)])

    return [*map(template, rule.premises + rule.conclusions)]


@cache
def _letters(where: _Where) -> str:
    return "".join(dict.fromkeys("".join(letters for _, letters in where)))


def _picker(positions: Sequence[int]) -> Callable[[Points], Points]:
    return itemgetter(*positions) if positions[1:] else lambda points: tuple(points[at] for at in positions)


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
