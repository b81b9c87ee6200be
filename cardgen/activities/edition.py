"""What an activity is given, and the parts that it makes of it."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from cardgen.cards.card import Card, is_construction
from cardgen.cards.kind import Guide
from cardgen.geometry.figure import Topic
from cardgen.paper.fonts import Fonts
from cardgen.paper.layout import SheetSetup
from cardgen.paper.look import Look
from cardgen.paper.pen import Page, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.sizes import CARD_SIZES
from cardgen.play.deals import Deal, find_deals
from cardgen.play.protocol import Engine
from cardgen.words import Message, Text


@dataclass(frozen=True)
class Edition:
    """Verified cards, with the way they are to be printed. `groups` is how many pupils share each set, if known.

    `engine` and `briefing` are those of its game.
    `more` makes up to so many cards like the deck's, whose answers to a question are all new.
    `twins` makes cards that take the same steps as one of them, with other numbers and letters.
    """

    cards: Sequence[Card]
    engine: Callable[[], Engine[Card]]
    briefing: Callable[["Edition"], "Briefing"]
    guide: Callable[[], Guide]
    more: Callable[[Topic, int, Random], Sequence[Card]]
    twins: Callable[[Card, Random], Iterator[Card]]
    look: Look
    fonts: Fonts
    sheet: SheetSetup
    sets: int = 1
    groups: tuple[int, ...] = ()
    economy: bool = False
    board_paper: Size | None = None
    chapter: str = ""
    played: Sequence[Card] = field(kw_only=True)
    """What a set holds: each of `cards`, as many times as it has copies."""
    duplicates: Sequence[Card] = ()
    """Those that a lesson leaves out of `cards`, since they repeat a figure."""
    unplayed: Sequence[Card] = field(default=(), kw_only=True)
    """The deck's other cards, which a game's solutions still have."""

    def to_play(self) -> "Edition":
        """Without the cards that ask for a drawing."""
        cards, drawn = [*filterfalse(is_construction, self.cards)], [*filter(is_construction, self.cards)]
        return replace(self, cards=cards, unplayed=drawn) if drawn else self

    @cached_property
    def deals(self) -> list[Deal[Card]]:
        """How each number of players is to play."""
        return find_deals(self.engine(), self.played)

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
    unless the part is `for_teacher`. Sheets of cards say how many `pieces` they hold, if the last is nearly empty.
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
    pieces: int = 0


class Example(NamedTuple):
    picture: Picture
    caption: Text


class Briefing(NamedTuple):
    """A game's rules as they are told to a class, with moves worked out on the cards `shown`: a row for each move."""

    goal: Text
    steps: Sequence[Text]
    examples: Sequence[Sequence[Example]]
    shown: Sequence[Card]
