"""What makes a game known at a glance."""

from typing import NamedTuple

from cardgen.paper.bestiary import Creature


class Brand(NamedTuple):
    """The letters of its logo take the `colours` in turn, and stray from their line by `bounce`, from 0 to 1."""

    cast: tuple[Creature, ...] = ()
    colours: tuple[str, ...] = ("#ffffff",)
    bounce: float = 0


PLAIN = Brand()
