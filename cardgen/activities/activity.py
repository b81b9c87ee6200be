"""What a class does with cards: a game, or an activity of a lesson.

`cardgen --help` lists the activities, so this module and their `__init__` import nothing heavy, and their methods
import what they need when called.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.errors import UsageError
from cardgen.paper.brand import PLAIN
from cardgen.parameters import Arguments, Parameter
from cardgen.words import Catalog, Message, Text

if TYPE_CHECKING:
    from cardgen.activities.edition import Briefing, Edition, Part
    from cardgen.cards.card import Card
    from cardgen.paper.colours import Colour
    from cardgen.paper.look import Look
    from cardgen.paper.pen import Pen, Size
    from cardgen.play.protocol import Engine, Finding

T = Catalog(__file__, "activity")

SEED = Parameter("seed", int, T("seed-help"), default=0)


class Made(NamedTuple):
    """`parts` are by the stem of their file's name, in printing order. `to_json` says what is printed on them.

    Its files take their `title` from the deck, unless it has one.
    """

    parts: Mapping[str, Sequence[Part]]
    notes: Sequence[Message] = ()
    to_json: Callable[[str], Mapping[str, object]] = lambda lang: {}
    title: str = ""


class Activity(ABC):
    name: str
    """Its command, or what a deck's `game` calls it."""
    needs: tuple[str, ...] = ()
    """The topics of the questions that a deck's cards must ask. With none, any will do."""
    words: Catalog
    """A lesson's has a `title`, a one-line `summary`, and an `about` whose hint holds the command's examples."""
    parameters: tuple[Parameter, ...] = ()
    print_options: tuple[str, ...] = ("paper", "ink", "font")
    """Those that a lesson takes, besides `lang`. A game takes them all."""

    @abstractmethod
    def make(self, edition: Edition, arguments: Arguments) -> Made:
        """Raises `CardgenError` if nothing worth printing can be made of these cards."""


class Game(Activity):
    """An activity that a group plays with the cards themselves. It makes the parts of one set."""

    title: str
    """In French. A deck or `--game` may name the game by it."""
    part_names: tuple[str, ...]
    card_size: Size
    economy_sizes: Sequence[Size]
    """Those that an economy kit tries, smallest first."""
    colour: Colour
    brand = PLAIN
    fewest_cards: int
    fewest_answers = 1
    has_engine = True
    """A game with no turns to play has none, and is never simulated."""
    takes_questions = False
    """Whether cards that each ask a question of their own may stand in for those that it `needs`."""

    @property
    def label(self) -> Text:
        """Its title in the reader's language."""
        return self.title

    def size_for(self, cards: Sequence[Card]) -> Size:
        """That of these cards, unless their deck or its teacher asks for another."""
        return self.card_size

    def engine(self) -> Engine[Card]:
        """Raises `UsageError` unless it `has_engine`."""
        raise UsageError(T("no-engine", title=self.label))

    def playability(self, cards: Sequence[Card]) -> list[Finding]:
        """What keeps these cards from making a good game."""
        return self.engine().playability(cards)

    @abstractmethod
    def briefing(self, edition: Edition) -> Briefing:
        """Even for a deck that cannot be played."""

    @abstractmethod
    def draw_face(self, pen: Pen, card: Card, look: Look) -> None:
        """A whole card, right or wrong, from (0, 0) to `look.card_size`."""

    def too_small(self, cards: Sequence[Card], card_size: Size) -> list[Finding]:
        """What would be hard to read on cards of this size."""
        return []

    def blocking(self, answers: Sequence[tuple[Hashable, Hashable]], seed: int) -> float:
        """For a deck that is being generated, the share of the rounds that nobody could finish."""
        return 0
