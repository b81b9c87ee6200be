"""The rules of one game of dominoes."""

from collections import deque
from collections.abc import Mapping
from typing import Final, NamedTuple

from cardgen.play.protocol import IllegalActionError

PASS: Final = "pass"
DRAW: Final = "draw"
AFTER: Final = "after"
BEFORE: Final = "before"
WITHIN: Final = "within"


class Halves(NamedTuple):
    """The answer that a domino bears and that of its figure, as numbers."""

    has: int
    asks: int


class Lay(NamedTuple):
    """`where` is AFTER the last figure, BEFORE the first answer, or WITHIN a ring that closed too soon."""

    domino: int
    where: str


Action = Lay | str


class Round:
    """The `line` starts with one domino. Dominoes are drawn from the end of `stock`."""

    def __init__(
        self, halves: Mapping[int, Halves], hands: list[list[int]], stock: list[int], start: int, first: int = 0
    ) -> None:
        self.halves = halves
        self.hands = hands
        self.stock = stock
        self.line = deque([start])
        self.player = first
        self.turn = 1
        self.moves = 0
        self.passes = 0
        # A single domino is a ring already.
        self.over = not hands[first]
        self.winner = first if self.over else None
        self._legal = self._find_legal()

    def legal_actions(self) -> list[Action]:
        return self._legal

    def _find_legal(self) -> list[Action]:
        if self.over:
            return []
        halves, hand = self.halves, self.hands[self.player]
        head, tail = halves[self.line[0]].has, halves[self.line[-1]].asks
        lays = [Lay(domino, AFTER) for domino in hand if halves[domino].has == tail]
        lays += [Lay(domino, BEFORE) for domino in hand if halves[domino].asks == head]
        # Each answer is borne as often as it is asked, so nobody can play only if the two ends go together.
        if not lays and (self.passes >= len(self.hands) or len(self.hands) == 1) and not self.stock:
            joints = {halves[domino].asks for domino in self.line}
            lays = [Lay(domino, WITHIN) for domino in hand if halves[domino].has in joints]
        return [*lays] or [DRAW if self.stock else PASS]

    def apply(self, action: Action) -> None:
        if action not in self._legal:
            raise IllegalActionError(action)
        hand = self.hands[self.player]
        if isinstance(action, Lay):
            hand.remove(action.domino)
            self._lay(*action)
        elif action == DRAW:
            hand.append(self.stock.pop())
        self.passes = self.passes + 1 if action == PASS else 0
        self.moves += 1
        if hand:
            self.player, self.turn = (self.player + 1) % len(self.hands), self.turn + 1
        else:
            self.over, self.winner = True, self.player
        self._legal = self._find_legal()

    def scores(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def cards_in_hand(self) -> list[int]:
        return [domino for hand in self.hands for domino in hand]

    def _lay(self, domino: int, where: str) -> None:
        if where == BEFORE:
            self.line.appendleft(domino)
            return
        while self.halves[self.line[-1]].asks != self.halves[domino].has:
            self.line.rotate()
        self.line.append(domino)
