"""A subject and all that is said of it, as the grammar gathers them before they are given a meaning."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.notation.facts import Extent, Facts, Points
from cardgen.notation.tokens import Name
from cardgen.notation.values import Value, Values
from cardgen.notation.vocabulary import FIGURE_NOUNS


class SenselessError(Exception):
    """In this parse, the word at this position means nothing. `key` names a sentence that says why, if one does."""

    def __init__(self, at: int, key: str = "", **values: object) -> None:
        self.at, self.key, self.values = at, key, values


class Named(NamedTuple):
    """A name, and the noun that goes with it."""

    name: Name
    noun: str
    at: int

    @property
    def points(self) -> Points:
        return self.name.points


class Quality(NamedTuple):
    """One thing said of a subject: an adjective alone, or a word with its `phrase`, its `values` or its `facts`."""

    sense: str
    at: int
    phrase: "Phrase | None" = None
    values: Values | None = None
    facts: Facts = ()


class Phrase(NamedTuple):
    """`at` is the position of its noun, or of its first word. `owner` is what follows its « de ».

    It `agrees` unless it has one name and a plural verb, or the reverse. It `is_clause` if it has a verb.
    """

    at: int
    noun: str = ""
    names: tuple[Named, ...] = ()
    plural: bool = False
    article: str = ""
    number: int = 0
    qualities: tuple[Quality, ...] = ()
    owner: "Phrase | None" = None
    agrees: bool = True
    is_clause: bool = False

    @property
    def bare(self) -> "Phrase":
        """Without its nouns."""
        return self._replace(noun="", names=tuple(each._replace(noun="") for each in self.names))

    def having(self, *qualities: Quality) -> "Phrase":
        return self._replace(qualities=self.qualities + qualities)


Meaning = Callable[[Phrase], Facts]
"""Gives the facts of a phrase that stands within another."""


class Said:
    """A phrase's qualities, to be taken one by one. Any that is left over makes the parse senseless."""

    def __init__(self, phrase: Phrase) -> None:
        self.left = tuple(each for each in phrase.qualities if each.sense != "aside")

    def take(self, *senses: str) -> list[Quality]:
        taken = [each for each in self.left if each.sense in senses]
        self.left = tuple(each for each in self.left if each.sense not in senses)
        return taken

    def take_one(self, sense: str) -> Quality | None:
        taken = self.take(sense)
        for other in taken[1:]:
            raise SenselessError(other.at)
        return taken[0] if taken else None

    def drop_bare(self, sense: str) -> None:
        """Take it where it has no object, since what else is said implies it."""
        self.left = tuple(each for each in self.left if each.sense != sense or each.phrase)

    def take_phrases(self, sense: str) -> Iterator[Phrase]:
        return (each.phrase for each in self.take(sense) if each.phrase)

    def open_measure(self, *nouns: str) -> None:
        """What is said of « sa longueur » is said of the segment itself."""

        def opened(quality: Quality) -> tuple[Quality, ...]:
            had = quality.phrase
            is_measure = quality.sense == "has" and had and had.noun in nouns and not had.names and not had.owner
            return had.qualities if had and is_measure and had.qualities else (quality,)

        self.left = tuple(each for quality in self.left for each in opened(quality))

    def finish(self) -> None:
        for quality in self.left:
            raise SenselessError(quality.at)


def require(holds: object, at: int) -> None:
    if not holds:
        raise SenselessError(at)


def given(phrase: Phrase | None, at: int) -> Phrase:
    if phrase is None:
        raise SenselessError(at)
    return phrase


def names_in(phrase: Phrase | None, size: int, nouns: frozenset[str], at: int) -> list[Points]:
    """The names of a phrase that says no more than them. Each must have so many points, and one of these nouns."""
    phrase = given(phrase, at)
    require(phrase.names and not phrase.owner, phrase.at)
    Said(phrase).finish()
    return own_names(phrase, size, nouns)


def own_names(phrase: Phrase, size: int, nouns: frozenset[str]) -> list[Points]:
    require(phrase.number in (0, len(phrase.names)), phrase.at)
    for named in phrase.names:
        require(len(named.points) == size and not named.name.hat and (named.noun in nouns or not named.noun), named.at)
    return [named.points for named in phrase.names]


POINT_NOUNS = frozenset(("point", "apex"))
SEGMENT_NOUNS = frozenset(("segment", "line", "ray", "side", "diagonal", "length"))


def points_in(phrase: Phrase | None, at: int) -> Points:
    return tuple(point for (point,) in names_in(phrase, 1, POINT_NOUNS, at))


def segments_in(phrase: Phrase | None, at: int) -> list[Points]:
    return names_in(phrase, 2, SEGMENT_NOUNS, at)


def one_point(phrase: Phrase | None, at: int) -> str:
    points = points_in(phrase, at)
    require(len(points) == 1, at)
    return points[0]


def extent_of(named: Named) -> Extent:
    if named.noun == "ray" or named.name.brackets == "[)":
        return "ray"
    return "line" if named.noun == "line" or named.name.brackets == "()" else "segment"


def owner_facts(phrase: Phrase, meaning: Meaning) -> Facts:
    """What its « du losange EFGH » states. An owner that is no figure makes no sense here."""
    owner = phrase.owner
    if owner is None:
        return ()
    is_polygon = owner.noun in (*FIGURE_NOUNS, "circle") or (
        not owner.noun and all(len(each.points) > 2 for each in owner.names)
    )
    require(is_polygon and len(owner.names) < 2, owner.at)
    return meaning(owner._replace(noun=owner.noun or "figure"))


def had_by(phrase: Phrase, said: Said, meaning: Meaning) -> Facts:
    """« [BD] a pour médiatrice (AC) » is « la médiatrice (AC) de [BD] »."""
    owner = phrase._replace(qualities=(), owner=None)
    facts: Facts = ()
    for had in said.take_phrases("has"):
        require(had.noun and not had.owner, had.at)
        facts += meaning(had._replace(owner=owner))
    return facts


def values_of(said: Said, count: int) -> list[Value]:
    """The value of each of so many things, if they are given any."""
    valued = said.take_one("values")
    if valued is None or valued.values is None:
        return []
    if count > 1 and count == len(valued.values.typed) and valued.values.parted <= {"COMMA"}:
        said.take("respective")
        return [*valued.values.each()]
    if (value := valued.values.one()) is None:
        raise SenselessError(valued.at)
    return [value] * count
