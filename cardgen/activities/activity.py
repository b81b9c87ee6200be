"""What an activity is given, and what it provides."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from cardgen.figures.card import Card, Question
from cardgen.figures.kind import Demands, Guide
from cardgen.paper.colours import Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.layout import SheetSetup
from cardgen.paper.look import Look
from cardgen.paper.pen import Page, Pen, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.sizes import CARD_SIZES
from cardgen.play.protocol import Engine, Finding
from cardgen.words import Message, Text


@dataclass(frozen=True)
class Edition:
    """Verified cards, with the way they are to be printed. `groups` is how many pupils share each set, if known.

    `game` is the deck's own. `more` makes up to so many cards like the deck's, whose answers to a question are all new.
    """

    cards: Sequence[Card]
    game: "TableGame"
    guide: Callable[[], Guide]
    more: Callable[[Question, int, Random], Sequence[Card]]
    look: Look
    fonts: Fonts
    sheet: SheetSetup
    sets: int = 1
    groups: tuple[int, ...] = ()
    economy: bool = False
    board_paper: Size | None = None
    played: Sequence[Card] = field(kw_only=True)
    """What a set holds: each of `cards`, as many times as it has copies."""

    @property
    def paper(self) -> Size:
        return self.sheet.paper

    @property
    def large_print(self) -> bool:
        """Whoever needs large cards needs the pages that go with them enlarged too."""
        return all(map(operator.ge, sorted(self.look.card_size), CARD_SIZES["large"]))


class Part(NamedTuple):
    """Pages that are printed together. `pages` raises `UsageError` if this deck cannot have them.

    A kit does without an `optional` part. On a two-sided printer the backs stay blank, for cutting or gluing, unless
    the part is `two_sided`; if it `has_backs`, they must also fall the right way up. A part that is `apart` is a file
    of its own, which kit.pdf leaves out. In a class, each table gets a copy, which the plan lists as `contents`,
    unless the part is `for_teacher`.
    """

    title: Message
    pages: Callable[[], list[Page]]
    optional: bool = False
    two_sided: bool = False
    has_backs: bool = False
    apart: bool = False
    on_card: bool = False
    for_teacher: bool = False
    contents: Message | None = None


class Example(NamedTuple):
    picture: Picture
    caption: Text


class Briefing(NamedTuple):
    """A game's rules as they are told to a class, with moves worked out on the cards `shown`: a row for each move."""

    goal: Text
    steps: Sequence[Text]
    examples: Sequence[Sequence[Example]]
    shown: Sequence[Card]


class TableGame(Protocol):
    """An activity that a group plays with the cards themselves. `part_names` are those that `parts` gives.

    Its methods import what they need when called, so that checking a deck loads nothing that prints.
    """

    @property
    def part_names(self) -> tuple[str, ...]: ...

    @property
    def card_size(self) -> Size: ...

    @property
    def economy_sizes(self) -> Sequence[Size]:
        """Those that an economy kit tries, smallest first."""

    @property
    def colour(self) -> Colour: ...

    def check(self, cards: Sequence[Card]) -> list[Finding]:
        """What keeps these right figures from serving well, in time linear in their number."""

    def parts(self, edition: Edition) -> Mapping[str, Sequence[Part]]:
        """Those of one set, by the stem of their file's name, in printing order."""

    def briefing(self, edition: Edition) -> Briefing:
        """Even for a deck that cannot be played."""

    def demands(self) -> Demands: ...

    def engine(self) -> Engine[Card]: ...

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        """What would be hard to read on cards of this size."""

    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        """A whole card, right or wrong, from (0, 0) to `look.card_size`."""
