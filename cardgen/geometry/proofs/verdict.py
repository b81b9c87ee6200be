"""What the prover answers."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from cardgen.geometry.natures import Nature
from cardgen.geometry.solver import Points
from cardgen.words import Message


class Status(StrEnum):
    PROVED = "proved"
    AMBIGUOUS = "ambiguous"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"


class Step(NamedTuple):
    """One sentence of a proof, and the name of the theorem that it applies."""

    theorem: str
    text: Message


class Verdict(NamedTuple):
    """The most precise nature that marks prove, with a figure that obeys them and lacks each more special one.

    When it is `PROVED`, one figure lacks them all. When it is `AMBIGUOUS`, the proof goes on to show that none can.
    `cost` is the work that it took, in steps of a `Budget`.
    """

    status: Status
    nature: Nature | None
    proof: tuple[Step, ...]
    reason: Message
    witnesses: Mapping[Nature, Points]
    cost: int = 0
