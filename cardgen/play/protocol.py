"""What a game provides in order to be played. A state knows the rules; players and statistics live outside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

from cardgen.parameters import Arguments, Parameter, Scalar
from cardgen.words import Message

A = TypeVar("A")


class IllegalActionError(ValueError):
    """The action is not among the state's legal actions. The state is left as it was."""


class Labelled(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=Labelled)
Played = TypeVar("Played", bound=Labelled, contravariant=True)


class Standing(Protocol):
    """How one round stands. Seats count from 0, clockwise; a card is its position among those given to the engine."""

    player: int
    """The seat that must act."""
    turn: int
    """The turn under way, from 1. A turn lasts until play moves to the next seat."""
    moves: int
    """The actions applied so far."""
    over: bool
    winner: int | None
    """None in a round that is under way or blocked."""

    def scores(self) -> Sequence[int]:
        """Each seat's points as the round stands. The lowest total wins a match."""

    def cards_in_hand(self) -> Sequence[int]: ...


class State(Standing, Protocol[A]):
    def legal_actions(self) -> Sequence[A]: ...

    def apply(self, action: A) -> None: ...


class DealtRound(Protocol):
    """A round with its players. `match.SeatedRound` makes one, and hides the type of its actions."""

    def play(self, cap: int) -> Standing:
        """To its end, or for `cap` turns."""

    def tell(self, cap: int, story: list[Message]) -> Standing:
        """The same, adding the deal and each move to `story`."""


class Dealer(Protocol):
    """A deck, a number of players and the options, ready to be played any number of times."""

    @property
    def players(self) -> int: ...

    @property
    def rounds(self) -> int: ...

    def seat(self, rng: Random, first: int) -> DealtRound: ...


class Flaw(StrEnum):
    BLOCKS = "blocks"
    DRAGS = "drags"
    ENDS_AT_ONCE = "ends-at-once"
    UNFAIR = "unfair"


class Remedy(NamedTuple):
    """A change that might cure a flaw: other options, so many `teams`, or only the cards at the positions `keep`.

    A game's rules must be able to print any that keeps all the cards, for a flaw other than unfairness.
    A `last_resort` is tried only where those before it fail.
    """

    label: Message
    options: Mapping[str, Scalar] = MappingProxyType({})
    keep: Sequence[int] | None = None
    teams: int | None = None
    last_resort: bool = False


class Limit(NamedTuple):
    """On a round's mean length, at a full table with these `options`.

    Its `value` is the most moves of one that does not drag, or the fewest turns of one that does not end at once.
    """

    value: float
    warning: Message
    options: Mapping[str, Scalar] = MappingProxyType({})


@dataclass(frozen=True)
class Finding:
    """A diagnostic without its place. `index` is a card's own `index`, or None for the whole deck."""

    severity: str
    code: str
    message: Message
    index: int | None = None


class Engine(Protocol[Played]):
    PARAMETERS: tuple[Parameter, ...]
    PLAYERS: range
    ROUNDS_NAME: Message
    """What the game calls its rounds: a plural noun, feminine in French."""

    def playability(self, cards: Sequence[Played]) -> list[Finding]:
        """What can be told without playing, in time linear in the number of cards."""

    def set_table(self, cards: Sequence[Played], players: int, options: Arguments) -> Dealer:
        """`options` has a value for each of `PARAMETERS`. Raises `UsageError` if they do not suit the deck."""

    def limits(self, cards: Sequence[Played]) -> Mapping[Flaw, Limit]:
        """Those of a game that drags or ends at once, if the play test's usual ones do not suit it."""

    def remedies(self, flaw: Flaw, cards: Sequence[Played], players: int, options: Arguments) -> list[Remedy]:
        """What is worth trying. None is advised until play has shown that it helps."""
