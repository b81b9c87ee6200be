"""What two cards must have in common to be equally hard."""

from collections.abc import Hashable, Iterator, Sequence

from cardgen.cards.card import Card, level_of, working_of
from cardgen.cards.families import unwrapped
from cardgen.cards.lettered.card import LetteredCard
from cardgen.cards.measured.card import MeasuredCard
from cardgen.generators.twins.numbers import decimals
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import HasNature, Points, sides_of
from cardgen.geometry.figure import Topic
from cardgen.geometry.natures import Nature
from cardgen.geometry.surds import has_root
from cardgen.measuring.model import ShapeName
from cardgen.proofs.steps import Calculation
from cardgen.words import LANGUAGES, Message, render

_EFFORT_TOLERANCE, _MOST_GROWTH = 0.12, 1.45


def are_alike(twin: Card, model: Card, slack: int) -> bool:
    """Its lengths have `slack` more decimals than its model's, so its results may have twice as many more."""
    return (
        _method_of(twin) == _method_of(model)
        and abs(twin.effort - model.effort) <= max(1, _EFFORT_TOLERANCE * model.effort)
        and _decimals(_results(twin)) <= _decimals([*_results(model), *_operands(model)]) + 2 * slack
        and all(max(pair) <= _MOST_GROWTH * min(pair) for pair in zip(_room(twin), _room(model), strict=True))
    )


def numbers_of(card: Card) -> list[Exact]:
    """Those of its answers that are numbers."""
    return [answer.value for answer in card.answers.values() if isinstance(answer.value, Exact)]


def written_by_pupils(card: Card) -> list[Exact]:
    """The same, after any rounding."""
    answers = card.answers.values()
    return [each.written.number if each.written else each.value for each in answers if isinstance(each.value, Exact)]


def calculations_of(card: Card) -> Iterator[Calculation]:
    return (each for topic in card.answers for step in card.steps(topic) for each in step.calculations)


def _method_of(card: Card) -> tuple[object, ...]:
    """The rules and the formulas in order, the length of the working, and any answer that is a word."""
    return (
        type(unwrapped(card)),
        level_of(card),
        _are_wider_than_long(unwrapped(card)),
        [has_root(each) for each in _results(card)],
        [(topic, len(steps)) for topic, steps in working_of(card, card.answers).items()],
        [step.rule for topic in card.answers for step in card.steps(topic)],
        [*map(_form_of, calculations_of(card))],
        [
            _kind_of(each.value) if isinstance(each.value, Exact) else [render(each.text, lang) for lang in LANGUAGES]
            for each in card.answers.values()
            if not each.true_size
        ],
    )


def _are_wider_than_long(card: Card) -> list[bool]:
    """For each rectangle that its exercise may give a length and a width, whether its second side is the longer."""
    corners: list[list[complex]] = []
    if isinstance(card, MeasuredCard) and card.figure.shape is ShapeName.RECTANGLE:
        corners.append([side.start for side in card.figure.borders[0]])
    elif isinstance(card, LetteredCard):
        figure, places, _ = card.found.witnesses[0]
        rectangles = [
            each.polygon for each in figure.givens if isinstance(each, HasNature) and Nature.RECTANGLE in each.natures
        ]
        corners += [[*map(places.__getitem__, each)] for each in rectangles if places and _is_about_sides(card, each)]
    return [abs(third - second) > abs(second - first) for first, second, third, _ in corners]


def _is_about_sides(card: LetteredCard, polygon: Points) -> bool:
    topic, subject, _ = card.found.statement.question
    is_side = {*subject} in map(set, sides_of(polygon))
    return is_side or (topic in (Topic.AREA, Topic.PERIMETER) and {*subject} == {*polygon})


def _room(card: Card) -> list[float]:
    """The width and the height of a figure to construct."""
    return [side for each in card.answers.values() if each.true_size for side in each.true_size.size]


def _form_of(calculation: Calculation) -> Hashable:
    formula, term = calculation.formula, calculation.term
    return formula.key if isinstance(formula, Message) else None, tuple(each.operation for each in term.parts())


def _kind_of(value: Exact) -> tuple[bool, bool]:
    return value.has_pi, has_root(value)


def _results(card: Card) -> list[Exact]:
    return [*numbers_of(card), *(each.term.value for each in calculations_of(card) if each.term.is_known)]


def _operands(card: Card) -> Iterator[Exact]:
    return (part.number for each in calculations_of(card) for part in each.term.parts() if part.power)


def _decimals(values: Sequence[Exact]) -> int:
    """The most that any has, before π or a root."""
    return decimals(term.times for value in values for term in value.terms)
