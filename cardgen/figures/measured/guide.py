"""What a deck's measured figures ask of a pupil."""

from collections.abc import Sequence

from cardgen.figures.kind import Guide
from cardgen.figures.measured.card import MeasuredCard
from cardgen.paper.look import Look


def guide(cards: Sequence[MeasuredCard], look: Look) -> Guide:
    return Guide([], [], [])
