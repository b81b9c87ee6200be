"""What an activity is given, and what it provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from cardgen.figures.card import Card
from cardgen.figures.kind import Demands, Guide
from cardgen.paper.colours import Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.layout import SheetSetup
from cardgen.paper.look import Look
from cardgen.paper.pen import Page, Pen, Size
from cardgen.play.protocol import Engine, Finding
from cardgen.words import Message


@dataclass(frozen=True)
class Edition:
    """Verified cards, with the way they are to be printed. `groups` is how many pupils share each set, if known."""

    cards: Sequence[Card]
    guide: Callable[[], Guide]
    look: Look
    fonts: Fonts
    sheet: SheetSetup
    sets: int = 1
    groups: tuple[int, ...] = ()

    @property
    def paper(self) -> Size:
        return self.sheet.paper


@dataclass(frozen=True)
class Part:
    """Pages that are printed together. `pages` raises `UsageError` if this deck cannot have them.

    A kit does without an `optional` part. On a two-sided printer the backs stay blank, for cutting or gluing, unless
    the part is `two_sided`; if it `has_backs`, they must also fall the right way up. A part that is `apart` is a file
    of its own, which kit.pdf leaves out.
    """

    title: Message
    pages: Callable[[], list[Page]]
    optional: bool = False
    two_sided: bool = False
    has_backs: bool = False
    apart: bool = False


class Activity(Protocol):
    """Its methods import what they need when called, so that checking a deck loads nothing that prints."""

    def check(self, cards: Sequence[Card]) -> list[Finding]:
        """What keeps these right figures from serving well, in time linear in their number."""

    def parts(self, edition: Edition) -> Mapping[str, Part]:
        """By the stem of its file's name, in printing order."""


class TableGame(Activity, Protocol):
    """An activity that a group plays with the cards themselves. `part_names` are those that `parts` gives."""

    @property
    def part_names(self) -> tuple[str, ...]: ...

    @property
    def card_size(self) -> Size: ...

    @property
    def colour(self) -> Colour: ...

    def demands(self) -> Demands: ...

    def engine(self) -> Engine[Card]: ...

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        """What would be hard to read on cards of this size."""

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        """A whole card, right or wrong, from (0, 0) to `look.card_size`."""
