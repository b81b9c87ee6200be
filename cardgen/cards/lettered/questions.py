"""A card's question, as the model asks it and as a pupil reads it."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.cards.lettered.naming import StatementError, fault
from cardgen.cards.lettered.stating import Stater
from cardgen.geometry.facts import (
    Equation,
    Expressed,
    Fact,
    HasNature,
    Length,
    Parallel,
    Perpendicular,
    Points,
    corner,
    equality,
    segments_in,
    sides_of,
)
from cardgen.geometry.figure import Question, Topic
from cardgen.notation import facts as f
from cardgen.notation.wording import worded
from cardgen.proofs.speller import Speller
from cardgen.words import Catalog, Message, Text

T = Catalog(__file__)


def question_of(asked: Sequence[f.Asked], stater: Stater) -> Question:
    """By default, the nature of the card's polygon. It adds what the question draws to the layout."""
    first, *others = dict.fromkeys(asked) or [f.Asked("nature")]
    if others:
        raise fault("several-questions", "bad-question", questions=worded((first, *others)))
    question = _question(first, stater)
    stater.layout.segments += [ends for claim in question.claims for ends in segments_in(claim)]
    if question.topic in (Topic.LENGTH, Topic.ANGLE):
        stater.layout.segments += [question.subject[:2], question.subject[-2:]]
    return question


def _question(asked: f.Asked, stater: Stater) -> Question:
    namer, noun = stater.namer, asked.question
    if noun in ("nature", "area", "perimeter"):
        polygon = namer.polygon(asked.of)
        if noun == "nature" and len(polygon) > 4:
            raise fault("no-nature", "bad-question", name="".join(polygon))
        return Question(Topic(noun), polygon)
    if noun == "unknown":
        if not any(isinstance(each, Expressed) and (each.letter,) == asked.subject for each in stater.relations.typed):
            raise fault("no-unknown", "bad-question", letter=asked.subject[0])
        return Question(Topic.UNKNOWN, asked.subject)
    if noun == "construction":
        if stater.circles.has_part_of_a_disc:
            raise fault("arc-to-construct", "bad-question")
        return Question(Topic.CONSTRUCTION)
    if noun == "exists":
        return Question(Topic.TRUTH, namer.polygon(asked.of))
    if asked.claims:
        claims = tuple(claim for fact in asked.claims for claim in _claims(fact, stater))
        if not claims:
            raise fault("nothing-claimed", "bad-question")
        return Question(Topic.TRUTH, claims=claims)
    subject = asked.subject or _unnamed(asked, stater)
    if len(subject) == 2:
        namer.length(subject)
        return Question(Topic.LENGTH, subject)
    return Question(Topic.ANGLE, namer.angle(subject))


def _claims(fact: f.Fact, stater: Stater) -> list[Fact]:
    if isinstance(fact, f.Polygon):
        return [*filter(None, [stater.nature(fact)])]
    if isinstance(fact, f.Midpoint) and any(
        row[1] == fact.point and {*row[::2]} == {*fact.segment} for row in stater.layout.inner
    ):
        return [equality(*(Length.of(fact.point, end) for end in fact.segment))]
    if isinstance(fact, f.Diagonal):
        return []
    typed = dict(stater.relations.typed)
    try:
        claims = stater.relations.of(fact)
    except StatementError as error:
        raise fault("cannot-ask", "bad-question", fact=worded((fact,))) from error
    stater.relations.typed = typed
    if any(isinstance(each, Expressed) for each in claims):
        raise fault("cannot-ask", "bad-question", fact=worded((fact,)))
    return claims


def _unnamed(asked: f.Asked, stater: Stater) -> Points:
    """« Le troisième angle », « l'hypoténuse », « le rayon » : the one such part that has no measure yet."""
    facts = [each for each in stater.layout.facts if isinstance(each, Equation)]
    given = {each.magnitudes[0] for each in facts if each.is_measure}
    noun, found = asked.question, list[Points]()
    if noun in ("radius", "diameter") and len(stater.circles.all) == 1:
        (circle,) = stater.circles.all
        found = (
            [*circle.diameters[:1]] if noun == "diameter" else [(circle.centre, circle.points[0])] * bool(circle.centre)
        )
    elif noun in ("angle", "side", "hypotenuse", "diagonal"):
        polygon = stater.namer.polygon(asked.of)
        corners, sides = [corner(polygon, each) for each in polygon], [Length.of(*side) for side in sides_of(polygon)]
        right = [
            each.magnitudes[0].points[::2] for each in facts if each.is_measure and each.is_angular and each.value == 90
        ]
        found = {
            "angle": [each.points for each in corners if each not in given],
            "side": [each.points for each in sides if each not in given],
            "hypotenuse": [each for each in right if len(polygon) == 3 and {*each} < {*polygon}],
            "diagonal": [polygon[::2]] * (len(polygon) == 4 and any(_is_oblong(each) for each in stater.layout.facts)),
        }[noun]
        is_regular = any(
            getattr(each, "name", "") == "regular-polygon" or _is_square(each) for each in stater.layout.facts
        )
        found = found[:1] if is_regular else found
    if len(found) != 1:
        raise fault("which-part", "bad-question", question=worded((replace(asked, of=None),)))
    return found[0]


def _is_oblong(fact: Fact) -> bool:
    return isinstance(fact, HasNature) and fact.natures[0] in ("rectangle", "square")


def _is_square(fact: Fact) -> bool:
    return isinstance(fact, HasNature) and fact.natures[0] == "square"


def name_of(question: Question, speller: Speller) -> Text:
    """Of the length, the angle, the unknown or the polygon."""
    return speller.letters(question.subject) if question.topic is Topic.ANGLE else speller.name(question.subject)


def prompt(question: Question, speller: Speller, is_shown: bool) -> Message:
    topic, subject, claims = question
    if topic is not Topic.TRUTH:
        return T(f"ask-{topic}", name=name_of(question, speller))
    if not claims:
        return T("ask-exists" if len(subject) == 3 else "ask-exists/figure")
    said = [*map(speller.fact, claims)]
    match claims:
        case _ if is_shown:
            return T("ask-to-show", facts=said)
        case [Parallel(first, second) | Perpendicular(first, second) as claim]:
            key = "ask-parallel" if isinstance(claim, Parallel) else "ask-perpendicular"
            return T(key, first=speller.name(first), second=speller.name(second))
        case [HasNature(polygon, (nature,), at)]:
            return T("ask-is", name=speller.name(polygon), nature=nature.named(speller.name(at)))
    return T("ask-whether", facts=said)
