"""The rules of one round of Périmaire."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cardgen.play.protocol import IllegalActionError

PASS: Final = "pass"
DRAW: Final = "draw"


class Mistake(NamedTuple):
    """Laying a card that does not fit. The rules provide for it, so it is an action like any other."""

    card: int
    spotter: int


Action = int | str | Mistake
"""A card (to lay, or to hand over after a mistake), PASS, DRAW or a mistake."""


class Round:
    """Card `n` has the area `areas[n]` and the perimeter `perimeters[n]`. Cards are drawn from the end of `stock`.

    With `restart`, no round blocks: once everyone has passed in a row, the next player lays any card.
    """

    def __init__(
        self,
        areas: Sequence[int],
        perimeters: Sequence[int],
        hands: list[list[int]],
        stock: list[int],
        first: int = 0,
        restart: bool = False,
    ) -> None:
        self.areas = areas
        self.perimeters = perimeters
        self.hands = [list(cards) for cards in hands]
        self.stock = stock
        self.restart = restart
        self.pile: list[int] = []
        self.player = first
        self.turn = 1
        self.moves = 0
        self.over = False
        self.winner: int | None = None
        self.going_again = False
        self.passes = 0
        self.offender: int | None = None  # set while the spotter of a mistake chooses a card to hand over

    def is_opening(self) -> bool:
        """Whether the next card starts a pile."""
        return not self.pile or self.passes == len(self.hands)

    def playable(self) -> list[int]:
        """The cards in the player's hand that may be laid or handed over."""
        hand = self.hands[self.player]
        if self.is_opening() or self.offender is not None:
            return hand.copy()
        areas, perimeters = self.areas, self.perimeters
        area, perimeter = areas[self.pile[-1]], perimeters[self.pile[-1]]
        return [card for card in hand if areas[card] == area or perimeters[card] == perimeter]

    def fallback(self) -> str:
        """What a player with no playable card must do."""
        return DRAW if self.stock and not self.going_again else PASS

    def wrong_cards(self) -> list[int]:
        playable = set(self.playable())
        return [card for card in self.hands[self.player] if card not in playable]

    def opponents(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat != self.player]

    def legal_actions(self) -> list[Action]:
        if self.over:
            return []
        mistakes = [Mistake(card, seat) for card in self.wrong_cards() for seat in self.opponents()]
        playable = self.playable()
        return [*playable, *mistakes] if playable else [self.fallback(), *mistakes]

    def apply(self, action: Action) -> None:
        if self.over:
            raise IllegalActionError(action)
        if isinstance(action, int) and action in self.hands[self.player]:
            if self.offender is None:
                self._lay(action)
            else:
                self._hand_over(action, self.offender)
        elif action == self.fallback() and not self.playable():
            if action == DRAW:
                self._draw()
            else:
                self._pass()
        elif isinstance(action, Mistake) and action.card in self.wrong_cards() and action.spotter in self.opponents():
            self.offender, self.player = self.player, action.spotter
        else:
            raise IllegalActionError(action)
        self.moves += 1

    def shared_with_top(self, card: int) -> tuple[bool, bool]:
        """Whether the card has the same area, and the same perimeter, as the top of the pile."""
        top = self.pile[-1]
        return self.areas[card] == self.areas[top], self.perimeters[card] == self.perimeters[top]

    def scores(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def cards_in_hand(self) -> list[int]:
        return [card for hand in self.hands for card in hand]

    def _lay(self, card: int) -> None:
        # The first card fits, but earns no second go.
        same_area, same_perimeter = (True, False) if self.is_opening() else self.shared_with_top(card)
        if not (same_area or same_perimeter):
            raise IllegalActionError(card)
        self.pile.append(card)
        self._part_with(card)
        if same_area and same_perimeter:
            self.going_again = True
        elif not self.over:
            self._end_turn()

    def _hand_over(self, card: int, offender: int) -> None:
        self.hands[offender].append(card)
        self._part_with(card)
        self.player, self.offender = offender, None
        if not self.over:
            self._end_turn()

    def _part_with(self, card: int) -> None:
        hand = self.hands[self.player]
        hand.remove(card)
        self.passes = 0
        if not hand:
            self.over, self.winner = True, self.player

    def _draw(self) -> None:
        self.hands[self.player].append(self.stock.pop())
        self.passes = 0
        self._end_turn()

    def _pass(self) -> None:
        self.passes += 1
        if self.passes == len(self.hands) and not self.restart:
            self.over = True
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.player = (self.player + 1) % len(self.hands)
        self.turn += 1
        self.going_again = False
