"""A lettered figure as a textbook draws it: lines that run on, circles, signs, and a « ? » on what is asked."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.cards.lettered.posing import Pose
from cardgen.cards.lettered.statement import Statement
from cardgen.cards.lettered.working import is_bare_unknown
from cardgen.diagram.layout import NOT_TO_SCALE
from cardgen.diagram.scene import Letter, Scene
from cardgen.diagram.signs import Signer, Typed
from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import (
    Angle,
    Defined,
    Equation,
    Expressed,
    Fact,
    HasArea,
    HasNature,
    Joined,
    Length,
    Magnitude,
    measure,
)
from cardgen.geometry.figure import Figure, Topic
from cardgen.geometry.residuals import Places
from cardgen.geometry.sides import Side, polygon
from cardgen.geometry.spelling import spell_quantity
from cardgen.geometry.terms import DEGREES, Operation
from cardgen.geometry.units import Unit
from cardgen.paper.lines import bounds_of, way
from cardgen.paper.obstacles import Segment
from cardgen.proofs.equations import expression
from cardgen.proofs.speller import Speller
from cardgen.proofs.writing import equal, in_words
from cardgen.solving.retelling import NATURES
from cardgen.words import Catalog, Text

T = Catalog(__file__)

# How far a line runs past its last point, as a share of the figure's size.
_OVERRUN = 0.13
# It stands for any measure that is not a number.
_SOME = Exact(1)


def wordy_givens(statement: Statement, figure: Figure, speller: Speller) -> list[Text]:
    """Those that no sign can show, and the words of the chapter that some signs stand for."""
    said: list[Text] = []
    for circle in statement.circles:
        said += [T("centre-of-circle", point=speller.name([circle.centre]))] * bool(circle.centre)
        said += [T("diameter-of-circle", ends=speller.name(ends)) for ends in circle.diameters if not circle.centre]
    said += [speller.fact(word) for word in dict.fromkeys(statement.words) if word.name not in NATURES]
    again = _given_again(figure)
    return said + [speller.fact(fact) for fact in figure.givens if _signed(fact) is None or fact in again]


def _given_again(figure: Figure) -> list[Fact]:
    """A length or an angle has room for one label: its expression, if it has a measure too."""
    labelled: list[tuple[Magnitude, Fact]] = [(e.magnitude, e) for e in figure.givens if isinstance(e, Expressed)]
    labelled += [(each.magnitudes[0], each) for each in figure.givens if isinstance(each, Equation) and each.is_measure]
    first = dict(reversed(labelled))
    return [fact for magnitude, fact in labelled if first[magnitude] != fact]


def _signed(fact: Fact) -> list[Fact] | None:
    """The facts that stand for it on the figure, unless it takes words."""
    if isinstance(fact, Defined):
        return [] if "circle" in fact.name else [*fact.means] if fact.name == "angle-bisector" else None
    if isinstance(fact, Expressed):
        return [measure(fact.magnitude, _SOME)]
    return None if (isinstance(fact, Equation) and fact.is_sum) or isinstance(fact, HasNature | HasArea) else [fact]


def scene_of(statement: Statement, figure: Figure, pose: Pose, speller: Speller, lang: str) -> Scene:
    """With no word of the givens that no sign shows. Its note says that it is not to scale."""
    configuration, places = figure.configuration, pose.places
    speller = speller._replace(lettering=speller.lettering._replace(hats=lang == "fr"))
    labels = dict(_labels(statement, figure, speller))
    again = _given_again(figure)
    facts = [each for fact in figure.givens if fact not in again for each in _signed(fact) or ()]
    topic, subject, _ = statement.question
    if topic in (Topic.LENGTH, Topic.ANGLE):
        asked = configuration.angle(*subject) if topic is Topic.ANGLE else Length.of(*subject)
        if asked not in labels and measure(asked, Exact(90)) not in facts:
            labels[asked] = "?"
            facts.append(measure(asked, _SOME))

    def typed(fact: Fact) -> Typed:
        if isinstance(fact, Equation) and fact.is_measure:
            label = labels.get(magnitude := fact.magnitudes[0]) or speller.value(magnitude, fact.value)
            return Typed(equal(speller.magnitude(magnitude), label), label)
        return Typed(speller.fact(fact))

    aids = [
        configuration.line(each.first, each.last)
        for each in figure.incidences
        if isinstance(each, Joined) and each.is_aid
    ]
    signer = Signer(replace(figure, facts=tuple(facts)), places, lang, speller, typed, aids)
    measured = {configuration.on_line(*each.points) for each in labels if isinstance(each, Length)}
    on_circles = {point for circle in statement.circles for point in (*circle.points, circle.centre)}
    runs = {
        line: _run(figure, line, places, on_circles)
        if configuration.on_line(*line) not in measured
        else signer.segment(line)
        for line in signer.lines
        if line not in aids
    }
    through = {name: [line for line in signer.lines if name in configuration.on_line(*line)] for name in places}
    is_part = topic is Topic.AREA and len(places) > len(subject)
    return Scene(
        lang,
        (),
        tuple(runs.values()),
        tuple(map(signer.segment, aids)),
        signs=tuple(signer.signs()),
        callouts=tuple(signer.callouts()),
        letters=tuple(Letter(at, speller.name([name])) for name, at in places.items()),
        hand=("".join(places)) if pose.is_rough else None,
        sign_size=0.95,
        circles=tuple(_circle(circle.centre, circle.points, places) for circle in statement.circles),
        dots=tuple(
            at
            for name, at in places.items()
            if len(through[name]) < 2 or any(name == c.centre for c in statement.circles)
        ),
        shaded=polygon([places[name] for name in subject]) if is_part else (),
        notes=(NOT_TO_SCALE.render(lang),) * (not pose.is_true and not pose.is_rough),
    )


def _labels(statement: Statement, figure: Figure, speller: Speller) -> Iterator[tuple[Magnitude, Text]]:
    """Each measure in the unit in which it was typed."""
    unit, again = speller.lettering.unit, _given_again(figure)
    for fact, value in statement.typed.items():
        if (form := figure.configuration.canonical(fact)) not in figure.givens or form in again:
            continue
        if isinstance(form, Expressed):
            yield form.magnitude, _expressed(form, unit if is_bare_unknown(statement) else None)
        elif isinstance(form, Equation) and value.quantity.unit not in (None, unit):
            yield form.magnitudes[0], spell_quantity(value.quantity.number, value.quantity.unit)
        elif isinstance(form, Equation):
            yield form.magnitudes[0], speller.value(form.magnitudes[0], form.value)


def _expressed(fact: Expressed, unit: Unit | None) -> Text:
    """An unknown angle is in degrees, as in x + 20°. With a `unit`, the unknown is a number, as in (2x + 1) cm."""
    term = expression(fact)
    if isinstance(fact.magnitude, Angle) and term.operation is Operation.SUM:
        addends = (replace(each, power=DEGREES) if each.is_known else each for each in term.operands)
        term = replace(term, operands=(*addends,))
    return T("in-unit" if fact.plus else "with-unit", text=in_words(term), unit=unit) if unit else in_words(term)


def _run(figure: Figure, ends: tuple[str, ...], places: Places, on_circles: set[str]) -> Segment:
    """It runs past an end that leads nowhere, and past both if it is the side of no figure."""
    configuration, box = figure.configuration, bounds_of([*places.values()])
    line = configuration.on_line(*ends)
    closed = any(len(line & {*each}) > 1 for each in (*configuration.triangles, *configuration.polygons))
    ticked = any(
        isinstance(fact, Equation) and fact.is_equality and any({*each.points} <= line for each in fact.magnitudes)
        for fact in figure.givens
    )
    is_transversal = len(line) == 2 and not closed and all(len(configuration.rays(end)) > 2 for end in ends)

    def reach(end: str, other: str) -> complex:
        is_open = is_transversal or len(configuration.rays(end)) == 1
        is_free = is_open and end not in on_circles and not ticked
        return places[end] + is_free * _OVERRUN * max(box.width, box.height) * way(places[other], places[end])

    return reach(*ends), reach(*ends[::-1])


def _circle(centre: str, points: tuple[str, ...], places: Places) -> tuple[Side, ...]:
    """Without a centre, its first two points end a diameter."""
    start = places[points[0]]
    end = 2 * places[centre] - start if centre else places[points[1]]
    return Side(start, end, 180), Side(end, start, 180)
