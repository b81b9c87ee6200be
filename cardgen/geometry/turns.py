"""Which triples of points are known to turn the same way, whichever way the figure is mirrored."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from cardgen.geometry.facts import Points


class Turns:
    """A triple's turn is a number. Two with one number turn the same way, and with opposite numbers opposite ways.

    The triples of each group that is `alike` share a number. None of them is flat, nor is any of the `corners`.
    It `is_absurd` if no points can lie so.
    """

    def __init__(
        self,
        points: Points,
        lines: Iterable[Collection[str]],
        between: Iterable[Points],
        alike: Iterable[Sequence[Points]],
        corners: Iterable[Points],
    ) -> None:
        flat = {triple for line in lines for triple in combinations(sorted(line), 3)}
        self._first: dict[Points, int] = {}
        for number, (a, b, c) in enumerate(combinations(sorted(points), 3), 1):
            if (a, b, c) not in flat:
                self._first |= dict.fromkeys(((a, b, c), (b, c, a), (c, a, b)), number)
                self._first |= dict.fromkeys(((b, a, c), (a, c, b), (c, b, a)), -number)
        # Python counts a negative index from the end, so this list takes both signs.
        most = max(self._first.values(), default=0)
        self._now = [*range(most + 1), *range(-most, 0)]
        self._known = {abs(self._first[corner]) for corner in corners}
        self.is_absurd = False
        for group in alike:
            numbers = [self._first.get(triple, 0) for triple in group]
            self.is_absurd |= not all(numbers)
            self._known |= {abs(self._now[number]) for number in numbers if number}
            for one, other in pairwise(filter(None, numbers)):
                self._tie(self._now[one], self._now[other])
        sums, products = [*self._sums(points, between)], [*self._products(points)]
        while not self.is_absurd and (sum(map(self._add_up, sums)) or sum(map(self._multiply, products))):
            continue

    def of(self, first: str, second: str, third: str) -> int:
        """0 unless the three are known not to be on one line."""
        number = self._now[self._first.get((first, second, third), 0)]
        return number if abs(number) in self._known else 0

    def classes(self) -> list[Points]:
        """One triple for each way of turning that is not known from another."""
        return [*{abs(self.of(*each)): each for each in reversed(self._first) if self.of(*each)}.values()][::-1]

    def _numbers(self, *triples: Points) -> list[int]:
        return [self._first.get(triple, 0) for triple in triples]

    def _sums(self, points: Points, between: Iterable[Points]) -> Iterator[list[int]]:
        """Triangles whose signed areas, each taken some positive number of times, add up to nothing."""
        for first, point, last in sorted(row for row in between if row[0] < row[2]):
            for a, b in combinations(points, 2):
                yield [*filter(None, self._numbers((a, b, first), (a, b, last), (b, a, point)))]
        for a, b, c, d in combinations(points, 4):
            yield [*filter(None, self._numbers((d, b, c), (a, d, c), (a, b, d), (b, a, c)))]

    def _products(self, points: Points) -> Iterator[list[int]]:
        """Three pairs of triangles whose areas' products add up to nothing, by Grassmann and Plücker's identity."""
        for x in points:
            for a, b, c, d in combinations([each for each in points if each != x], 4):
                yield self._numbers((x, a, b), (x, c, d), (x, c, a), (x, b, d), (x, a, d), (x, b, c))

    def _add_up(self, terms: list[int]) -> bool:
        """If all but one turn one way, that one turns the other. It returns whether that was news."""
        numbers = [self._now[each] for each in terms]
        distinct = set(numbers)
        if len(distinct) == 1 and abs(numbers[0]) in self._known:
            self.is_absurd = True
        if len(distinct) != 2:
            return False
        one, other = sorted(distinct, key=numbers.count)
        return numbers.count(one) == 1 and self._tie(other, -one)

    def _multiply(self, factors: list[int]) -> bool:
        now, signs, unknown = self._now, set[int](), []
        for at in (0, 2, 4):
            one, other = now[factors[at]], now[factors[at + 1]]
            if one and abs(one) == abs(other) and abs(one) in self._known:
                signs.add(one // other)
            elif one and other:
                unknown.append((one, other))
        if len(signs) != 1 or len(unknown) > 1:
            return False
        self.is_absurd |= not unknown
        for one, other in unknown:
            self._known.add(abs(one))
            self._tie(one, -signs.pop() * other)
        return bool(unknown)

    def _tie(self, kept: int, dropped: int) -> bool:
        """Whether that was news."""
        if abs(kept) == abs(dropped):
            self.is_absurd |= kept != dropped and abs(kept) in self._known
            return False
        change = {dropped: kept, -dropped: -kept}
        self._now = [change.get(number, number) for number in self._now]
        if abs(dropped) in self._known:
            self._known.add(abs(kept))
        return True
