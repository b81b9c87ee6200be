"""Wrong answers that a pupil might give to some cards: the other natures of their level, and the values of slips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain, zip_longest

from cardgen.cards.card import Answer, Card, level_of
from cardgen.cards.families import unwrapped
from cardgen.cards.grid.counting import sides_and_diagonals, squares
from cardgen.cards.marked.card import marked_among
from cardgen.cards.marked.portraits import draw_portrait
from cardgen.cards.marked.recipes import natures_at
from cardgen.cards.quantities import angle_answer
from cardgen.geometry.exact import Exact
from cardgen.geometry.figure import Question, Topic, Truth
from cardgen.geometry.levels import Level
from cardgen.geometry.natures import OPTIONAL_NATURES, Nature
from cardgen.geometry.spelling import decimals_of, spell_quantity
from cardgen.geometry.terms import DEGREES
from cardgen.geometry.units import Unit, convert
from cardgen.words import Catalog

T = Catalog(__file__, "rivals")


def rivals(cards: Sequence[Card]) -> Iterator[Answer]:
    """The likeliest first. One may come twice, or be another card's right answer, but none is nearly right."""
    answers = [*{(each, each.power, each.unit): each for card in cards for each in card.answers.values()}.values()]
    groups = [_natures(cards, answers), _truths(answers), *(_slips(each, answers) for each in answers)]
    return filter(None, chain.from_iterable(zip_longest(*groups)))


def pictured(answer: Answer) -> Answer:
    """With the usual picture of its nature, if it is one."""
    if answer.portrait or not isinstance(answer.value, Nature):
        return answer
    return replace(answer, portrait=partial(draw_portrait, answer.value, False))


def _natures(cards: Sequence[Card], answers: Sequence[Answer]) -> Iterator[Answer]:
    own = {answer.value for answer in answers if isinstance(answer.value, Nature)}
    if not own:
        return
    known = natures_at(max(filter(None, map(level_of, cards)), default=Level.CM1)) - own
    if Nature.TRAPEZOID in own:
        # A deck that never names the special trapezoids calls them all by the plain name.
        known -= OPTIONAL_NATURES
    names = {nature: name for card in marked_among(map(unwrapped, cards)) for nature, name in card.names.items()}
    sides, order = {nature.sides for nature in own}, [*Nature]
    for nature in sorted(known, key=lambda each: (each.sides not in sides, order.index(each))):
        name = names.get(nature, nature.label)
        yield pictured(Answer(Question(Topic.NATURE), nature, name, order.index(nature), nature.broader))


def _truths(answers: Sequence[Answer]) -> Iterator[Answer]:
    if own := {answer.value for answer in answers if isinstance(answer.value, Truth)}:
        yield from (Answer(Question(Topic.TRUTH), truth, T(truth), 0) for truth in Truth if truth not in own)


def _slips(answer: Answer, answers: Sequence[Answer]) -> Iterator[Answer]:
    """The other angle of a pair, a half or a double forgotten, a miscount."""
    if not isinstance(answer.value, Exact):
        return
    exact, unit = answer.written[:2] if answer.written else (answer.value.with_pi(answer.pi), answer.unit)
    digits = decimals_of(exact)
    right = Fraction(round(float(exact))) if digits is None else exact.fraction
    if answer.power == DEGREES:
        values = [180 - right, 90 - right, 2 * right, right / 2, right + 10, right - 10, right + 20, right - 20]
        values = [value for value in values if value < (180 if right < 180 else 360)]
    else:
        values = [2 * right, right / 2, *(right + sign * step for step in (1, 2, 3) for sign in (1, -1))]
    for value in values:
        # One with more decimals than the right answer would be ruled out at a glance.
        if value > 0 and (value * 10 ** (digits or 0)).denominator == 1:
            slip = _like(replace(answer, unit=unit), value)
            if answer.written:
                plain = answer.written._replace(number=Exact(value), plain=slip.spoken)
                slip = replace(slip, text=answer.written.worded(Exact(value)), in_units=None, written=plain)
            if not any(_could_be_rounded(each, slip) for each in answers):
                yield slip


def _like(answer: Answer, number: Fraction) -> Answer:
    """Another value, in the same words and unit."""
    value, power = Exact(number), answer.dimension
    if answer.power == DEGREES:
        return angle_answer(answer.question, value)
    counted = None
    if answer.in_units and not answer.unit:
        counted = squares(value) if answer.question.topic is Topic.AREA else sides_and_diagonals(int(number), 0)
    common = convert(value, answer.unit, Unit.CM, power)
    text = spell_quantity(value, answer.unit, power)
    return Answer(
        answer.question,
        value,
        text,
        float(common),
        in_units=counted,
        identity=str(common),
        unit=answer.unit,
        power=power,
    )


def _could_be_rounded(answer: Answer, slip: Answer) -> bool:
    is_near = answer.aside or answer.written
    return bool(is_near) and answer.power == slip.power and abs(answer.rank - slip.rank) < answer.unit_rank
