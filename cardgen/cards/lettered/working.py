"""What was found of a lettered card's question, and how that is worded."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from cardgen.cards.lettered.statement import Statement
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Equation, Expressed, Length
from cardgen.geometry.figure import Figure, Question, Topic
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.levels import Level
from cardgen.geometry.residuals import Places, area_of, size_of
from cardgen.geometry.spelling import spell_quantity, spell_rounded
from cardgen.geometry.surds import has_root
from cardgen.geometry.terms import DEGREES, length
from cardgen.geometry.units import AREA, LENGTH, Unit
from cardgen.proofs.speller import Speller
from cardgen.proofs.steps import Calculation, Step
from cardgen.proofs.writing import in_degrees
from cardgen.solving.construction.verdict import telling
from cardgen.solving.verdict import Refuted, Undetermined, Verdict
from cardgen.solving.witnesses import Reading, Witness
from cardgen.words import Catalog, Text

T = Catalog(__file__)


@dataclass(frozen=True, eq=False)
class Solution:
    """`figure` is the likeliest way for its points to lie, if there is one. It `defies_sketch` if none lies so."""

    statement: Statement
    figure: Figure | None = field(repr=False)
    sketch: Places
    verdict: Verdict = field(repr=False)
    defies_sketch: bool = False

    @property
    def witnesses(self) -> list[Witness]:
        """The figures to draw: the one that is proved, or two that disagree, or else what is known of one."""
        if isinstance(self.verdict, Undetermined):
            return [*self.verdict]
        found = None if isinstance(self.verdict, Refuted) else self.verdict.witness
        return [found] if found else [Witness(self.figure, {}, False)] if self.figure else []

    def readings(self, unit: Unit | None) -> list[Text]:
        """What each of two figures that disagree shows. Of two constructions, it is the length that differs most."""
        question, (one, other) = self.statement.question, self.witnesses
        if question.topic is not Topic.CONSTRUCTION:
            return [read_off(question, each.reading, unit) for each in (one, other)]
        _, length = telling(one.places, other.places)
        name = speller_for(self.statement, one.figure, unit).magnitude(length)
        sizes = (spell_rounded(Exact(Fraction(size_of(each.places, length))), unit) for each in (one, other))
        return [T("test-measure", name=name, sign="≈", value=size) for size in sizes]

    @property
    def hangs_on_the_sketch(self) -> bool:
        """Whether two figures with different answers have their points in another order, or on another side."""
        if not isinstance(self.verdict, Undetermined):
            return False
        one, other = self.verdict
        if one.figure.configuration.between != other.figure.configuration.between:
            return True
        classes = one.figure.configuration.turns.classes()
        return len({area_of(one.places, each) * area_of(other.places, each) > 0 for each in classes}) > 1


def speller_for(statement: Statement, figure: Figure, unit: Unit | None) -> Speller:
    """It raises `NoSuchAngleError` if an angle that was named is flat."""
    named = {figure.configuration.angle(*each) if each[2:] else Length.of(*each): each for each in statement.names}
    typed = (value.quantity for value in statement.typed.values())
    roots = tuple(each.to(unit) for each in typed if each.is_lone_root and has_root(each.number))
    lettering = Lettering(unit=unit, roots=roots, has_lone_polygon=False)
    return Speller(figure.configuration, lettering, named=named, words=statement.words)


def power_of(statement: Statement) -> int:
    """That of the unit of its answer."""
    topic = statement.question.topic
    if topic is Topic.UNKNOWN:
        first = next(each for each in statement.typed if isinstance(each, Expressed))
        return LENGTH if isinstance(first.magnitude, Length) else DEGREES
    return {Topic.ANGLE: DEGREES, Topic.AREA: AREA}.get(topic, LENGTH)


def is_bare_unknown(statement: Statement) -> bool:
    """Whether its unknown is a number and not a length, as it must be in (2x + 1) cm."""
    expressed = (each for each in statement.typed if isinstance(each, Expressed))
    return any(isinstance(each.magnitude, Length) and each.plus for each in expressed)


def conversions(statement: Statement, figure: Figure, speller: Speller) -> list[Step]:
    """Of each length that is given in another unit than the card's, where this way to read its words puts it."""
    lines = []
    for fact, value in statement.typed.items():
        is_foreign = value.quantity.unit not in (None, speller.lettering.unit)
        if isinstance(fact, Equation) and is_foreign and figure.configuration.canonical(fact) in figure.givens:
            term = replace(length(fact.value), typed=value.quantity)
            lines.append(Calculation(speller.magnitude(fact.magnitudes[0]), term, is_set_out=True))
    return [Step("conversion", Level.CM1, [T("conversion")], lines)] if lines else []


def read_off(question: Question, reading: Reading, unit: Unit | None) -> Text:
    """What a figure shows, to four digits."""
    if isinstance(reading, bool):
        return T("yes" if reading else "no")
    if isinstance(reading, frozenset):
        return max(
            sorted(reading), key=lambda nature: len(nature.broader) + (nature.sides == 3 and "scalene" not in nature)
        ).named()
    power = {Topic.ANGLE: DEGREES, Topic.AREA: AREA}.get(question.topic, LENGTH)
    return measured(reading, None if question.topic is Topic.UNKNOWN else unit, power)


def measured(reading: float, unit: Unit | None, power: int = LENGTH) -> Text:
    value = Exact(Fraction(f"{reading:.4g}"))
    text = in_degrees(value) if power == DEGREES else spell_quantity(value, unit, AREA if power == AREA else LENGTH)
    return text if abs(float(value) - reading) < 1e-7 * abs(reading) else T("about", value=text)
