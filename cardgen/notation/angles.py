"""What a phrase states of named angles."""

from cardgen.notation.facts import Angle, AnglePair, AngleSize, EqualAngles, Facts
from cardgen.notation.phrases import (
    Meaning,
    Named,
    Phrase,
    Quality,
    Said,
    SenselessError,
    given,
    had_by,
    owner_facts,
    points_in,
    require,
    values_of,
)
from cardgen.notation.values import RIGHT_ANGLE, STRAIGHT_ANGLE


def _is_place(quality: Quality) -> bool:
    return quality.sense == "at" or (quality.sense == "has" and bool(quality.phrase and quality.phrase.noun == "apex"))


def is_placed(phrase: Phrase) -> bool:
    """Whether it names angles by their vertices: « un angle droit en A », « l'angle de sommet A »."""
    return phrase.noun == "angle" and any(map(_is_place, phrase.qualities))


def _named(phrase: Phrase) -> Phrase:
    if phrase.names or not is_placed(phrase):
        return phrase
    place = next(filter(_is_place, phrase.qualities))
    points_in(place.phrase, place.at)
    names = tuple(Named(each.name, "angle", each.at) for each in given(place.phrase, place.at).names)
    qualities = tuple(each for each in phrase.qualities if each is not place)
    return phrase._replace(names=names, qualities=qualities, number=phrase.number * (phrase.number > 1))


def _own(phrase: Phrase) -> list[Angle]:
    require(phrase.names and phrase.number in (0, len(phrase.names)), phrase.at)
    for named in phrase.names:
        if len(named.points) == 2 and not named.noun:
            raise SenselessError(named.at, "length-equals-angle")
        require(len(named.points) in (1, 3) and named.noun in ("", "angle"), named.at)
    return [named.points for named in phrase.names]


def angles_in(phrase: Phrase | None, at: int) -> list[Angle]:
    """The angles of a phrase that says no more than their names."""
    named = _named(given(phrase, at))
    require(not named.owner, named.at)
    Said(named).finish()
    return _own(named)


def angles(phrase: Phrase, meaning: Meaning) -> Facts:
    phrase = _named(phrase)
    own, said = _own(phrase), Said(phrase)
    # With no sign of an angle, "ABC is right" speaks of a triangle.
    is_sure = phrase.noun or any(each.name.hat or len(each.points) == 1 for each in phrase.names)
    said.open_measure("measure")
    facts = owner_facts(phrase, meaning) + had_by(phrase._replace(noun="angle"), said, meaning)
    if len(own) == 2 and all(len(each) == 3 for each in own):
        kinds = ("adjacent", "vertical") if own[0][1] == own[1][1] else ("alternate", "corresponding")
        facts += tuple(AnglePair(each.sense, (*own,)) for each in said.take(*kinds))
    if len(own) > 1:
        said.take("all", "mutual", "opposite", "adjacent")
    sizes = values_of(said, len(own))
    if len(set(sizes)) == 1 and len(own) > 1:
        said.drop_bare("equal")
    for values in (sizes, [RIGHT_ANGLE] * len(own) if said.take("ninety", *["right"] * bool(is_sure)) else []):
        facts += tuple(AngleSize((angle,), size) for angle, size in zip(own, values, strict=False))
    for relation in said.take("equal", "supplementary", "complementary"):
        group = (*own, *(angles_in(relation.phrase, relation.at) if relation.phrase else ()))
        require(len(group) > 1 and (len(own) == 1 or len(group) <= len(own) + 1), relation.at)
        if relation.sense == "equal":
            facts += (EqualAngles(group),)
        else:
            require(len(group) == 2, relation.at)
            facts += (AngleSize(group, STRAIGHT_ANGLE if relation.sense == "supplementary" else RIGHT_ANGLE),)
    said.take("congruent", "sign")
    said.finish()
    require(facts or is_sure, phrase.at)
    return facts
