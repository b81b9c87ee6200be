"""Whether a triangle can be drawn with some measures, as a pupil settles it."""

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Angle, Equation, Length, Magnitude, Perpendicular, equality
from cardgen.geometry.figure import Figure, Truth
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import Term, total
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.writing import in_words
from cardgen.solving.reasoning import Found
from cardgen.words import Catalog, Text

T = Catalog(__file__)


def existence(figure: Figure, speller: Speller) -> Found | None:
    """For a lone triangle with three sides; or two sides and the angle between them; or angles and one side at most."""
    configuration = figure.configuration
    values: dict[Magnitude, Exact] = {}
    # Two perpendicular sides come with the measure of their angle.
    for fact in figure.givens:
        if isinstance(fact, Equation) and fact.is_measure and fact.magnitudes[0] not in values:
            values[fact.magnitudes[0]] = fact.value
        elif not isinstance(fact, Perpendicular) and not (isinstance(fact, Equation) and fact.is_equality):
            return None
    equalities = [fact.magnitudes for fact in figure.givens if isinstance(fact, Equation) and fact.is_equality]
    leads: list[Text] = []
    if (
        len(equalities) == 1
        and isinstance(equalities[0][0], Length)
        and all(isinstance(each, Angle) for each in values)
    ):
        ends = {*equalities[0][0].points} ^ {*equalities[0][1].points}
        base_angles: list[Magnitude] = [each for each in configuration.angles if each.vertex in ends]
        if len(base_angles) == 2:
            equalities, leads = [base_angles], [T("base-angles", fact=speller.fact(equality(*base_angles)))]
    for one, other in (pair[::way] for pair in equalities * 2 for way in (1, -1)):
        values |= {other: values[one]} if one in values and other not in values else {}
    if len(configuration.points) != 3 or any(not values.get(a) or values[a] != values.get(b) for a, b in equalities):
        return None
    sides, angles = ([each for each in values if isinstance(each, kind)] for kind in (Length, Angle))
    terms = {each: speller.term(each, value) for each, value in values.items()}
    if len(sides) == 3 and not angles:
        *others, longest = (terms[each] for each in sorted(sides, key=values.__getitem__))
        whole = total((1, each) for each in others)
        lead = T("longest-side", side=longest.name, value=speller.lettering.length(longest.value))
        key = "closes" if whole.value > longest.value else "flat" if whole.value == longest.value else "open"
        return _found(key == "closes", Level.CINQUIEME, [lead], whole, T(key, sum=in_words(whole), side=longest.name))
    if len(angles) > 1 and len(sides) < 2:
        whole = total((1, terms[each]) for each in angles)
        holds = whole.value == 180 if len(angles) == 3 else whole.value < 180
        return _found(
            holds,
            Level.SIXIEME,
            [*leads, T("angle-sum")],
            whole,
            T(f"{len(angles)}-angles-{'fit' if holds else 'fail'}"),
        )
    if len(angles) == 1 and len(sides) == 2 and all(angles[0].points[1] in each.points for each in sides):
        return _found(True, Level.SIXIEME, [], None, T("two-sides-fit")) if 0 < values[angles[0]] < 180 else None
    return None


def _found(exists: bool, level: Level, leads: list[Text], whole: Term | None, closing: Text) -> Found:
    step = Step(
        "existence", level, leads, [Calculation(in_words(whole), whole, None, True)] if whole else [], [closing]
    )
    return Found(Truth.YES if exists else Truth.NO, {}, lambda: [step])
