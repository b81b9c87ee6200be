"""What a game provides in order to be played. A state knows the rules; players and statistics live outside it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Protocol, TypeVar

from cardgen.parameters import Parameter
from cardgen.words import Message

C_contra = TypeVar("C_contra", contravariant=True)


class IllegalActionError(ValueError):
    """The action is not among the state's legal actions. The state is left as it was."""


class State(Protocol):
    """One round. Seats count from 0, clockwise; a card is its position among the cards given to the engine."""

    player: int
    """The seat that must act."""
    turn: int
    """The turn under way, from 1. A turn lasts until play moves to the next seat."""
    over: bool
    winner: int | None
    """None in a round that is under way or blocked."""

    def legal_actions(self) -> Sequence[Any]: ...

    def apply(self, action: Any) -> None: ...

    def scores(self) -> Sequence[int]:
        """Each seat's points as the round stands. The lowest total wins a match."""

    def cards_in_hand(self) -> Sequence[int]: ...


S = TypeVar("S", bound=State)


class Table(Protocol[S]):
    """A deck, a number of players and the options, ready to be played any number of times."""

    @property
    def players(self) -> int: ...

    @property
    def rounds(self) -> int: ...

    def deal(self, rng: Random, first: int) -> S: ...

    def seat_players(self, state: S, rng: Random) -> Callable[[], Any]:
        """A function that chooses the action of whoever must act in `state`."""

    def describe(self, state: S) -> list[Message]:
        """The position after the deal."""

    def narrate(self, state: S, action: Any) -> Message:
        """The action that is about to be applied."""


class Flaw(StrEnum):
    BLOCKS = "blocks"
    DRAGS = "drags"
    UNFAIR = "unfair"


@dataclass(frozen=True)
class Remedy:
    """A change that might cure a flaw: other options, or only the cards at the positions `keep`."""

    label: Message
    options: Mapping[str, object] = field(default_factory=dict)
    keep: Sequence[int] | None = None


@dataclass(frozen=True)
class Finding:
    """A diagnostic without its place. `index` is a card's own `index`, or None for the whole deck."""

    severity: str
    code: str
    message: Message
    index: int | None = None


class Engine(Protocol[C_contra]):
    PARAMETERS: tuple[Parameter, ...]
    PLAYERS: range
    ROUNDS_NAME: Message
    """What the game calls its rounds: a plural noun, feminine in French."""

    def playability(self, cards: Sequence[C_contra]) -> list[Finding]:
        """What can be told without playing, in time linear in the number of cards."""

    def set_table(self, cards: Sequence[C_contra], players: int, options: Mapping[str, Any]) -> Table[Any]:
        """`options` has a value for each of `PARAMETERS`. Raises `UsageError` if they do not suit the deck."""

    def remedies(self, flaw: Flaw, cards: Sequence[C_contra], players: int, options: Mapping[str, Any]) -> list[Remedy]:
        """What is worth trying. None is advised until play has shown that it helps."""
