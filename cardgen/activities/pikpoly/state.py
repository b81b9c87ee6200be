"""The rules of a game of Pik-poly."""

from collections.abc import Sequence

from cardgen.play.protocol import IllegalActionError


def start_places(cards: int, players: int) -> list[int]:
    """Where the pawns start, clockwise in the players' order, as evenly spaced as the ring allows."""
    return [seat * cards // players for seat in range(players)]


class Race:
    """`ring` holds the track cards clockwise, and card `n` has the answer `rights[n]`.

    An action is the place, in `answers`, of the face-down card to turn over. No two of those are equal.
    """

    def __init__(
        self, rights: Sequence[str], ring: list[int], answers: list[str], pawns: list[int], first: int = 0
    ) -> None:
        self.rights = rights
        self.ring = ring
        self.answers = answers
        self._places = range(len(answers))
        self.pawns = pawns
        self.vertices = [1] * len(pawns)
        self.player = first
        self.turn = 1
        self.moves = 0
        self.over = False
        self.winner: int | None = None
        self._look_ahead()

    def legal_actions(self) -> range:
        return range(0) if self.over else self._places

    def apply(self, action: int) -> None:
        if self.over or action not in self._places:
            raise IllegalActionError(action)
        self.moves += 1
        if self.answers[action] == self.wanted:
            self.pawns[self.player] = self.target
            if self.in_between:
                self._overtake()
        else:
            self.player = (self.player + 1) % len(self.pawns)
            self.turn += 1
        self._look_ahead()

    def scores(self) -> list[int]:
        """The vertices that each player lacks."""
        return [len(self.pawns) - held for held in self.vertices]

    def cards_in_hand(self) -> list[int]:
        return []

    def _look_ahead(self) -> None:
        """Find the first free place ahead, the answer to give there, and the seats whose pawns stand in between."""
        self.in_between: list[int] = []
        place = (self.pawns[self.player] + 1) % len(self.ring)
        while place in self.pawns:
            self.in_between.append(self.pawns.index(place))
            place = (place + 1) % len(self.ring)
        self.target = place
        self.wanted = self.rights[self.ring[place]]

    def _overtake(self) -> None:
        for seat in self.in_between:
            self.vertices[self.player] += self.vertices[seat]
            self.vertices[seat] = 0
        if self.vertices[self.player] == len(self.pawns):
            self.over, self.winner = True, self.player
