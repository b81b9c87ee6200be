"""All that the rest of cardgen knows of a card, whatever its kind of figure."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol

from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Figure, Question, Topic, Value
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import Nature
from cardgen.geometry.units import AREA, LENGTH, Power, Unit
from cardgen.paper.colours import Colour
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.proofs.steps import Step
from cardgen.words import Message, Text

Portrait = Callable[[Pen, Box, Look, Colour, Colour | None], None]
"""Draws, in a box, with a line colour and a fill."""


class Grade(NamedTuple):
    """The first school level at which an answer can be found, and a sentence that says what it takes."""

    level: Level
    why: Message


class TrueSize(NamedTuple):
    """`draw` centres a figure in a box, a millimetre to the millimetre. `size` holds it, its labels and its arcs."""

    size: Size
    draw: Callable[[Pen, Box, Look], None]


class Written(NamedTuple):
    """A number with its unit, `plain`ly spelt. `worded` says any other number as the answer says this one."""

    number: Exact
    unit: Unit | None
    plain: Text
    worded: Callable[[Exact], Text]


@dataclass(frozen=True)
class Answer:
    """Within one deck, two answers to a question are equal exactly when they are the same, whatever their units."""

    question: Question = field(compare=False)
    value: Value = field(compare=False)
    """In its card's unit."""
    text: Text = field(compare=False)
    """As a pupil writes it."""
    rank: float = field(compare=False)
    """Where it stands in a table."""
    broader: frozenset[str] = field(default=frozenset(), compare=False)
    """The keys of other answers that are true of the figure: a square is a rectangle too."""
    aside: Message | None = field(default=None, compare=False)
    """The same in other words, for a pupil who has not met its notation."""
    in_units: Message | None = field(default=None, compare=False)
    """With what it counts, where `text` is a bare number or has a root that pupils have not met: 7 squares."""
    evidence: Text = field(default="", compare=False)
    """What the figure shows, in a few words."""
    portrait: Portrait | None = field(default=None, compare=False)
    """The usual picture of this answer, if it has one."""
    grade: Callable[[], Grade | None] = field(default=lambda: None, compare=False)
    """Worked out on demand, since it may take a second proof. None if the answer is not proved."""
    identity: str = ""
    """What is compared: a value in a unit that all answers share, or by default the key."""
    unit_rank: float = field(default=1, compare=False)
    """The rank of 1 in its own unit."""
    unit: Unit | None = field(default=None, compare=False)
    power: int = field(default=LENGTH, compare=False)
    """That of its unit, as a `Term` has it."""
    pi: Exact | None = field(default=None, compare=False)
    """What pupils take for π. The `value` stays exact, and all else is reckoned with this."""
    is_counted: bool = field(default=False, compare=False)
    """Whether a pupil finds it on a grid, with nothing to write down."""
    prompt: Message | None = field(default=None, compare=False)
    """The question, if its card has one of its own."""
    name: Message | None = field(default=None, compare=False)
    """What it is, where its topic would mislead: a width is not to be headed "Length"."""
    givens: Sequence[Text] = field(default=(), compare=False)
    """What goes with that question in words, since no sign can show it."""
    true_size: TrueSize | None = field(default=None, compare=False)
    """The figure, where that is what is asked for. There is then no value to match, and `text` is a measure to test."""
    written: Written | None = field(default=None, compare=False)
    """What a pupil ends on, if its card wants the value rounded or converted."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "identity", self.identity or self.key)

    @property
    def key(self) -> str:
        """As JSON spells it."""
        return str(self.value)

    def to_json(self) -> str | None:
        return None if self.true_size else self.key

    @property
    def dimension(self) -> Power:
        """That of an area, or else of a length: an angle has no unit to convert."""
        return AREA if self.power == AREA else LENGTH

    @property
    def spoken(self) -> Text:
        """As a pupil says it, anywhere but in a self-correction table."""
        return self.in_units or self.text

    @property
    def remark(self) -> Message | None:
        """What goes with `spoken`: a rounded value."""
        return None if self.aside is self.in_units else self.aside

    @property
    def level(self) -> Level | None:
        grade = self.grade()
        return grade.level if grade else None


class View(Enum):
    QUESTION = auto()
    """What a pupil is given. It never shows the answer."""
    ANSWERED = auto()
    """What the pupil was given, with the letters or the sides that the working speaks of, but no cut of its area."""
    THUMBNAIL = auto()
    """The true figure, small, beside its answer in a key."""
    SOLUTION = auto()
    """The true figure, with all that its worked solution speaks of."""
    CORRECTION = auto()
    """What shows a card's fault: a counter-example, or its true values."""
    OUTLINE = auto()
    """The bare shape, where nothing more could be read."""


class Reversal(NamedTuple):
    """A task that starts from an answer and asks for a figure. `found` is one that does, verified exactly.

    `ask` names the task in JSON. `draw` shows the `given` figure with room to work in, and the one found if told to.
    """

    ask: str
    prompt: Message
    given: "Card"
    found: "Card"
    answer: Message
    reason: Message
    least_size: Callable[[Look, Fonts], Size]
    draw: Callable[[Pen, Box, Look, bool], None]
    working: Sequence[Message] = ()
    """The calculations that come before the `reason`, if it takes any."""


class Specimen(NamedTuple):
    """A figure to test with instruments: `bare` for the pupil, and `marked` in the key.

    `places` are in centimetres. Its `family` has its `name`, and those of the figures that it looks like.
    """

    figure: Figure
    places: Mapping[str, complex]
    nature: Nature
    name: Message
    family: Sequence[Message]
    prompt: Message
    steps: Sequence[Message]
    bare: TrueSize
    marked: TrueSize


class Card(Protocol):
    """What cardgen computed of one card, whatever the card declares."""

    @property
    def id(self) -> str: ...

    @property
    def index(self) -> int:
        """Its position among the deck's records, some of which may be unreadable."""

    @property
    def model(self) -> Figure:
        """Its figure, however it was typed."""

    @property
    def texts(self) -> Sequence[str]:
        """The user's own words that get printed, besides the id."""

    @property
    def answers(self) -> Mapping[Topic, Answer]:
        """The questions that the figure settles, and no others."""

    @property
    def effort(self) -> int:
        """How much work its answers take. A simple figure has about 5, and a trying one 15."""

    @property
    def conventions(self) -> Sequence[Message]:
        """What a pupil who has no booklet must be told in order to answer. They give no answer away."""

    def turned(self, step: int) -> "Card":
        """The same card, with its figure another way up at each step from 1 to 7 if it can be. Step 0 is itself."""

    def steps(self, question: Topic) -> Sequence[Step]:
        """The rules and the calculations that give that answer, as values. What is only counted has no calculation."""

    def solution(self, question: Topic) -> Sequence[Message]:
        """How that answer is found, a step at a time.

        A step may have several lines. One that starts with a space is a calculation, set out under its sentence.
        """

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        """The smallest box in which the figure reads well."""

    def draw(self, pen: Pen, box: Box, look: Look, view: View = View.QUESTION, keep_out: Box | None = None) -> None:
        """The figure, right or wrong, as large as `box` allows. `keep_out` is a top left corner that is taken."""

    def to_json(self, lang: str) -> dict[str, object]: ...


def is_construction(card: Card) -> bool:
    """Whether it asks for a drawing, which no game can match with an answer."""
    return Topic.CONSTRUCTION in card.answers


def working_of(card: Card, questions: Iterable[Topic]) -> dict[Topic, list[Message]]:
    """The steps to each of these answers. One that an earlier answer took is not taken again."""
    working: dict[Topic, list[Message]] = {}
    for question in questions:
        taken = {step.render("en") for steps in working.values() for step in steps}
        working[question] = [step for step in card.solution(question) if not taken or step.render("en") not in taken]
    return working


def whole_solution(card: Card) -> list[Message]:
    return [step for steps in working_of(card, card.answers).values() for step in steps]


def grade_of(card: Card) -> Grade | None:
    """That of its hardest answer."""
    grades = filter(None, (answer.grade() for answer in card.answers.values()))
    return max(grades, key=lambda grade: grade.level, default=None)


def level_of(card: Card) -> Level | None:
    grade = grade_of(card)
    return grade.level if grade else None
