"""The figure of a card that is given by its shape and its measures."""

from collections.abc import Sequence
from contextlib import suppress

from cardgen.cards.exercise import WORDED, exercise_of
from cardgen.cards.measured.measures import RANKS, Measure, T, read_measures
from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.errors import CardgenError
from cardgen.geometry.exact import Exact, InexactError, sqrt
from cardgen.geometry.natures import Nature
from cardgen.geometry.spelling import spell_quantity, spell_result
from cardgen.geometry.units import Quantity, Unit
from cardgen.measuring.backwards import asking_its_arc, worked_figure
from cardgen.measuring.measures import WORDS, GivenMeasure, MeasureError, MeasureName
from cardgen.measuring.model import REGULAR_SIDES, ROUND, MeasuredFigure, ShapeName
from cardgen.measuring.shapes import read_shape
from cardgen.measuring.special import special_nature
from cardgen.notation import facts as f
from cardgen.notation.exercises import Exercise
from cardgen.notation.wording import worded
from cardgen.proofs.writing import in_degrees
from cardgen.words import Text, excerpt

_SLANTED_SIDES = {Nature.RIGHT_TRAPEZOID: 1, Nature.ISOSCELES_TRAPEZOID: 2}


def read_named(
    record: Record, unit: Unit | None, pi: Exact | None, problems: list[Diagnostic]
) -> MeasuredFigure | None:
    exercise = exercise_of(record)
    sentences, shape, nature = exercise.sentences, None, None

    def report(error: MeasureError, item: int | None) -> None:
        whole = next(name for name in (*WORDED, "shape") if name in record.values)
        place = (whole, None) if item is None else (sentences[item].field, sentences[item].item)
        problems.append(record.problem(error.code, error.message, *place))

    try:
        shape, nature = _shape_of(record, exercise)
    except MeasureError as error:
        # A sentence that cannot be read may be the one that names it.
        if "shape" in record.values or not any(isinstance(each.facts, CardgenError) for each in sentences):
            problems.append(record.problem(error.code, error.message, "shape"))
    measures, relations, faults = read_measures(sentences, shape, nature)
    for fault in faults:
        report(fault, fault.item)
    if shape is None or faults:
        return None
    try:
        givens = [*(measure.given for measure in measures), *_other_base(measures, nature, unit)]
        asked = _asked(exercise)
        is_arc = asked is MeasureName.LENGTH and shape in ROUND and shape is not ShapeName.RING
        figure = worked_figure(shape, givens, unit, nature, relations, None if is_arc else asked, pi)
        figure = asking_its_arc(figure) if is_arc else figure
        _check_rank_asked(exercise, givens, figure, unit)
        _check_qualities(measures, givens, figure, unit, [each.text for each in sentences])
    except MeasureError as error:
        report(error, measures[error.item].item if error.item is not None and error.item < len(measures) else None)
        return None
    return figure


def _shape_of(record: Record, exercise: Exercise) -> tuple[ShapeName, Nature | None]:
    """That of its field, or else the one that its sentences name."""
    facts = exercise.facts
    names = [each.part or "disc" for each in facts if isinstance(each, f.Circle)]
    names += [each.nature.value for each in facts if isinstance(each, f.Polygon) and each.nature]
    names += [
        name
        for name, sides in REGULAR_SIDES.items()
        for each in facts
        if isinstance(each, f.Regular) and each.of.sides == sides
    ]
    vague = ("disc", "scalene-triangle", "quadrilateral")
    text = record.text("shape") or min(names, key=vague.__contains__, default="")
    if not text:
        raise MeasureError("bad-figure", T("no-shape"))
    return read_shape(text), special_nature(text)


def _asked(exercise: Exercise) -> MeasureName | None:
    nouns = {each.question for each in exercise.asked}
    if nouns <= {"area", "perimeter"}:
        return None
    if len(nouns) > 1:
        raise MeasureError("bad-question", T("several-questions"))
    return MeasureName(nouns.pop().split()[-1])


def understood(record: Record, unit: Unit | None) -> list[Text]:
    """The shape of a card that could be read, then each of its measures."""
    if record.values.keys() & {"figure", "outline"}:
        return []
    shape, nature = _shape_of(record, exercise := exercise_of(record))
    measures, *_ = read_measures(exercise.sentences, shape, nature)
    values = (
        (
            name,
            in_degrees(each.number) if name == "angle" else spell_quantity(each.number, each.unit or unit, each.power),
        )
        for _, (name, each), _ in measures
    )
    return [
        nature.label if nature else WORDS(shape),
        *(T("is", name=WORDS(name), value=value) for name, value in values),
        *(worded((each,)) for each in exercise.facts if isinstance(each, f.Linear | f.Asked)),
    ]


def _lengths(givens: Sequence[GivenMeasure], name: MeasureName, unit: Unit | None) -> list[Exact]:
    return [each.quantity.to(unit) for each in givens if each.name is name]


def _other_base(measures: Sequence[Measure], nature: Nature | None, unit: Unit | None) -> list[GivenMeasure]:
    """« Grande base » tells which way a special trapezoid's slanted sides lean. The card prints what follows."""
    givens = [measure.given for measure in measures]
    bases = [measure for measure in measures if measure.given.name is MeasureName.BASE]
    heights, sides = (_lengths(givens, name, unit) for name in (MeasureName.HEIGHT, MeasureName.SIDE))
    if nature not in _SLANTED_SIDES or len(bases) != 1 or not (heights and sides) or max(sides) <= heights[0]:
        return []
    with suppress(InexactError):
        run = _SLANTED_SIDES[nature] * sqrt(max(sides) ** 2 - heights[0] ** 2)
        base = bases[0].given.quantity.to(unit)
        if bases[0].qualities & RANKS and base > run:
            other = base - run if "longer" in bases[0].qualities else base + run
            return [GivenMeasure(MeasureName.BASE, Quantity(other, unit))]
    return []


def _check_qualities(
    measures: Sequence[Measure],
    givens: Sequence[GivenMeasure],
    figure: MeasuredFigure,
    unit: Unit | None,
    texts: Sequence[str],
) -> None:
    heights = _lengths(givens, MeasureName.HEIGHT, unit)
    for rank, (item, (name, quantity), qualities) in enumerate(measures):
        value, text = quantity.to(unit), excerpt(texts[item], 60)
        if "slanted" in qualities and value in heights:
            raise MeasureError("impossible-measures", T("not-slanted", text=text), rank)
        for quality in qualities & RANKS:
            others = _lengths([*givens[:rank], *givens[rank + 1 :]], name, unit)
            other = others[0] if others else _implied(name, value, figure, heights)
            if other is not None and (other > value if quality == "longer" else other < value):
                message = T(f"not-{quality}", text=text, other=spell_result(other, unit))
                raise MeasureError("impossible-measures", message, rank)


def _check_rank_asked(
    exercise: Exercise, givens: Sequence[GivenMeasure], figure: MeasuredFigure, unit: Unit | None
) -> None:
    """« Calcule sa petite diagonale » is not to be answered with the longer one."""
    if figure.sought is None or figure.asked is None:
        return
    found, name = figure.asked.value, MeasureName(figure.sought.measure)
    others = _lengths(givens, name, unit)
    if name is MeasureName.SIDE and figure.shape is not ShapeName.TRAPEZOID:
        others += _lengths(givens, MeasureName.BASE, unit)
    for rank in RANKS & {*exercise.asked[0].question.split()}:
        for other in (each for each in others if (each > found if rank == "longer" else each < found)):
            message = T(f"asked-not-{rank}", found=spell_result(found, unit), other=spell_result(other, unit))
            raise MeasureError("impossible-measures", message)


def _implied(name: MeasureName, value: Exact, figure: MeasuredFigure, heights: Sequence[Exact]) -> Exact | None:
    """The other base, diagonal or side, from the figure's area."""
    if figure.area is None:
        return None
    with suppress(InexactError):
        if name is MeasureName.BASE:
            return 2 * figure.area / heights[0] - value if heights else None
        return figure.area / value * (2 if figure.shape is ShapeName.RHOMBUS else 1)
    return None
