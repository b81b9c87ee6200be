"""Every figure that spans a small box, as the paths of a graph that fills the box square by square.

What can still be done with a half-filled box depends only on its frontier: which open sides belong to which piece. So
the graph has one node for each frontier, however many figures pass through it. Each node knows every measure that its
paths can add up to, as the bits of one integer. Listing the figures of a measure thus never meets a dead end, and a
missing bit proves that there is none.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cardgen.geometry.polyforms.frontier import Frontier
from cardgen.geometry.polyforms.measure import Box, Measure
from cardgen.geometry.squares import EMPTY, FULL, HALVES, Rows


def is_countable(box: Box, *, halves: bool) -> bool:
    """Whether the census of this box takes under a second or so."""
    narrow, long = sorted(box)
    return long <= 8 and ((narrow <= 4 or long <= 5) if halves else narrow <= 7)


@dataclass(eq=False, slots=True)
class _Node:
    """Bit n of `totals` is set if the costs of some path from here to a finished figure add up to n."""

    totals: int
    moves: list[tuple[str, int, "_Node"]]

    def towards(self, total: int) -> list[tuple[str, int, "_Node"]]:
        """The moves that can still make `total`, each with what it leaves to be made."""
        return [
            (tile, total - cost, node)
            for tile, cost, node in self.moves
            if total >= cost and node.totals >> total - cost & 1
        ]


class Census:
    """The figures that span a box, with its narrow side across. Turned and mirrored copies all come separately."""

    def __init__(self, box: Box, *, halves: bool, holes: bool) -> None:
        self._width, height = sorted(box)
        self._squares = self._width * height
        # A total is a number of three digits: half squares, whole squares and loops.
        self._full_cost = (self._width - 1) * (height - 1) + 1
        self._half_cost = self._full_cost * (self._squares + 1)
        costs = {EMPTY: 0, FULL: self._full_cost} | dict.fromkeys(HALVES if halves else "", self._half_cost)
        self._root = self._build(costs, holes)
        self._counts: dict[tuple[_Node, int], int] = {}

    def _build(self, costs: dict[str, int], holes: bool) -> _Node:
        start = Frontier.start(self._width, holes=holes)
        moves: dict[Frontier, list[tuple[str, int, Frontier]]] = {}
        layers = [{start}]
        for _ in range(self._squares):
            for frontier in layers[-1] - moves.keys():
                laid = ((tile, frontier.lay(tile)) for tile in costs)
                moves[frontier] = [(tile, costs[tile] + step[1], step[0]) for tile, step in laid if step]
            layers.append({following for frontier in layers[-1] for _, _, following in moves[frontier]})

        nodes = dict.fromkeys(filter(Frontier.completes_figure, layers.pop()), _Node(1, []))
        while layers:
            later, nodes = nodes, {}
            for frontier in layers.pop():
                node = _Node(0, [(tile, cost, later[to]) for tile, cost, to in moves[frontier] if to in later])
                for _, cost, following in node.moves:
                    node.totals |= following.totals << cost
                if node.totals:
                    nodes[frontier] = node
        return nodes[start]

    def _total(self, measure: Measure) -> int:
        return measure.diagonals * self._half_cost + measure.full * self._full_cost + measure.loops

    def count(self, measure: Measure, cap: int) -> int:
        """How many figures have a measure that may span the box, or `cap` if there are more."""

        def paths(node: _Node, total: int) -> int:
            if not node.moves:
                return 1
            if (node, total) not in self._counts:
                found = 0
                for _, rest, following in node.towards(total):
                    found += paths(following, rest)
                    if found >= cap:
                        return cap
                self._counts[node, total] = found
            return self._counts[node, total]

        return min(cap, paths(self._root, self._total(measure)))

    def figures(self, measure: Measure) -> Iterator[Rows]:
        """Every figure of a measure that may span the box."""
        stack = [("", self._total(measure), self._root)]
        while stack:
            tiles, total, node = stack.pop()
            if node.moves:
                stack += [(tiles + tile, rest, following) for tile, rest, following in node.towards(total)]
            else:
                yield self._rows(tiles)

    def samples(self, measure: Measure, rng: Random) -> Iterator[Rows]:
        """Figures of such a measure, at random and without end, if there is any."""
        while self._root.totals >> self._total(measure) & 1:
            tiles, total, node = "", self._total(measure), self._root
            while node.moves:
                # Drawing each kind of tile as often as it remains to be laid spreads the gaps over the box.
                halves, full = total // self._half_cost, total % self._half_cost // self._full_cost
                weights = {FULL: full, EMPTY: self._squares - len(tiles) - full - halves}
                moves = node.towards(total)
                [(tile, total, node)] = rng.choices(moves, [weights.get(tile, halves / 4) for tile, _, _ in moves])
                tiles += tile
            yield self._rows(tiles)

    def _rows(self, tiles: str) -> Rows:
        return tuple(tiles[start : start + self._width] for start in range(0, self._squares, self._width))
