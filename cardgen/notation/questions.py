"""The rules of `grammar.lark` that ask something."""

from dataclasses import replace

from cardgen.notation import gathering
from cardgen.notation.facts import Asked, Facts, Polygon, Scalene
from cardgen.notation.gathering import Word
from cardgen.notation.meanings import meanings, measured_thing
from cardgen.notation.parts import MEASURE_NOUNS
from cardgen.notation.phrases import SEGMENT_NOUNS, Phrase, Said, SenselessError, owner_facts, require
from cardgen.notation.polygons import CIRCLE_PARTS
from cardgen.notation.statements import Statement, figure_named

_LENGTH_NOUNS = SEGMENT_NOUNS | MEASURE_NOUNS - {"angle"} | {"", "median"}


def questions(*words: Word) -> Facts:
    return tuple(Asked(word.sense) for word in words if word.kind == "QUESTION")


def asked(asking: Facts, *figures: Phrase) -> list[Statement]:
    """« L'aire du carré est de 9 cm² » asks nothing."""
    require(not figures or not figures[0].is_clause, figures[0].at if figures else 0)
    choices = figure_named(figures[0]) if figures else [()]
    return [Statement(facts + asking, 0, asks=True) for facts in choices]


def asked_nature(*figures: Phrase) -> list[Statement]:
    """With two, as in "What kind of triangle is RST?", the second names the first."""
    if len(figures) == 2:
        kind, name = figures
        figures = (gathering.being(kind, name) if name.names else kind,)
        require(name.names or (name.noun == "figure" and not name.qualities), name.at)
    return asked((Asked("nature"),), *figures)


def justified() -> Statement:
    return Statement((), 0, asks=True)


def sought(phrase: Phrase, *figures: Phrase) -> list[Statement]:
    """« Calcule BC », "find the size of angle B", « quelle est la largeur d'un rectangle… »."""
    if phrase.noun in ("length", "measure") and phrase.owner and phrase.owner.noun in MEASURE_NOUNS:
        phrase = phrase.owner
    owners = [*filter(None, [phrase.owner]), *figures]
    if phrase.noun == "length" and not phrase.names and [each.noun for each in owners] == ["circle"]:
        is_part = any(each.sense in CIRCLE_PARTS for each in owners[0].qualities)
        return asked((Asked("length" if is_part else "perimeter"),), owners[0].having(*phrase.qualities))
    phrase = measured_thing(phrase)
    said, noun = Said(phrase), phrase.noun
    said.take("other", *["longer", "shorter", "leg", "upright"] * (not phrase.names))
    said.finish()
    facts = owner_facts(phrase, lambda owner: meanings(owner)[0])
    if not phrase.names:
        require(noun in MEASURE_NOUNS - {"area", "perimeter", "dimensions"}, phrase.at)
        ranks = tuple(each.sense for each in phrase.qualities if each.sense in ("longer", "shorter"))
        return asked((*facts, Asked(" ".join((*ranks, noun)))), *figures)
    found = []
    for name in (each.name for each in phrase.names):
        if name.typed in ("x", "y") and not noun:
            found.append(Asked("unknown", subject=(name.typed,)))
        elif len(name.points) == 2 and noun in _LENGTH_NOUNS:
            facts += meanings(phrase._replace(owner=None))[0] if noun == "median" else ()
            found.append(Asked("length", subject=name.points))
        elif len(name.points) in (1, 3) and noun in ("", "angle"):
            found.append(Asked("angle", subject=name.points))
        else:
            raise SenselessError(phrase.at)
    return asked((*facts, *found), *figures)


def whether(word: Word, statement: Statement) -> Statement:
    """That a polygon is one goes without asking."""
    require(statement.facts and not statement.asks, word.at)
    plain = tuple(replace(each, nature=None, at=()) for each in statement.facts if isinstance(each, Polygon))
    require(not any(isinstance(each, Scalene) for each in statement.facts), word.at)
    return Statement((*plain, Asked(word.sense or "truth", claims=statement.facts)), word.at, asks=True)


def feasible(subject: Statement | Phrase) -> list[Statement]:
    choices = [subject.facts] if isinstance(subject, Statement) else figure_named(subject)
    require(not (isinstance(subject, Statement) and subject.asks), subject.at)
    return [Statement((*facts, Asked("exists")), subject.at, asks=True) for facts in choices]
