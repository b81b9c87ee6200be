"""The rules of `grammar.lark` that make statements of phrases, and a passage of statements.

A function that returns a list gives each reading of its words.
"""

from dataclasses import replace
from typing import NamedTuple

from cardgen.geometry.natures import PLAIN_NATURES
from cardgen.notation import gathering
from cardgen.notation.angles import angles_in
from cardgen.notation.facts import (
    Asked,
    Axis,
    Centre,
    Cevian,
    Circle,
    Drawn,
    Fact,
    Facts,
    OnGrid,
    Parallel,
    Parts,
    Perpendicular,
    Polygon,
    Regular,
    Scalene,
    Symbol,
    Traced,
    lengths_in,
    names_in,
)
from cardgen.notation.gathering import Listed, Qualities, Word
from cardgen.notation.lines import on_line
from cardgen.notation.meanings import meanings
from cardgen.notation.phrases import Phrase, Quality, Said, SenselessError, one_point, owner_facts, require, segments_in
from cardgen.notation.polygons import SEVERAL
from cardgen.notation.vocabulary import FIGURE_NOUNS


class Statement(NamedTuple):
    """One that `leans`, as « isocèle en A » does, can only come first: later, it would be said of the words before.

    One that only `names` segments or angles cannot be followed by « et », which would go on with their list.
    """

    facts: Facts
    at: int
    leans: bool = False
    asks: bool = False
    names: bool = False


class Passage(NamedTuple):
    """It is `asking` if its last sentence holds a question."""

    facts: Facts
    asking: bool
    names: bool


def stated(phrase: Phrase) -> list[Statement]:
    is_figure = phrase.noun in FIGURE_NOUNS or not phrase.noun
    require(phrase.qualities or (phrase.noun and (is_figure or phrase.names)), phrase.at)
    if _only_names_points(phrase):
        return [Statement((), phrase.at)]
    found = [facts for facts in meanings(phrase) if facts]
    require(found and (phrase.qualities or phrase.noun != "diagonal"), phrase.at)
    found = [facts + _left_undrawn(phrase, facts) * (not phrase.qualities) for facts in found]
    leans = (is_figure and not phrase.names and not phrase.article) or not phrase.agrees
    return [Statement(facts, phrase.at, leans) for facts in found]


def _only_names_points(phrase: Phrase) -> bool:
    """« C est un point », before « tel que »; « et un point O »."""
    match phrase.qualities:
        case () if phrase.noun == "point" and phrase.article == "a" and not phrase.owner:
            return len(phrase.names) == 1
        case (Quality("is", _, Phrase(noun="point", names=(), owner=None) as role),) if not Said(role).left:
            return bool(phrase.names) and all(len(each.points) == 1 for each in phrase.names)
    return False


def figure_named(phrase: Phrase) -> list[Facts]:
    require(phrase.noun in FIGURE_NOUNS or phrase.noun in ("", "circle"), phrase.at)
    # « Du rectangle » is not « de la figure rectangle », which would be a triangle.
    require(phrase.noun or phrase.names or [each.sense for each in phrase.qualities] != ["rectangle"], phrase.at)
    return meanings(phrase._replace(noun=phrase.noun or "figure"))


def signed(facts: Facts) -> Statement:
    return Statement(facts, 0)


def introduced(phrase: Phrase) -> list[Statement]:
    """« Soit ABCD », « Trace ses diagonales »."""
    if not phrase.names and not phrase.qualities and (lines := _unnamed_lines(phrase)):
        return [Statement(lines, phrase.at)]
    found = [facts + _left_undrawn(phrase, facts) for facts in meanings(phrase)]
    require(phrase.names or all(found), phrase.at)
    return [Statement(facts, phrase.at, names=not any(isinstance(f, Polygon) for f in facts)) for facts in found]


def _unnamed_lines(phrase: Phrase) -> Facts:
    match phrase.noun:
        case "diagonal":
            if not phrase.plural or phrase.number not in (0, 2):
                raise SenselessError(phrase.at, "which-diagonal")
            return *owner_facts(phrase, lambda owner: meanings(owner)[0]), Centre("")
        case "perpendicular-bisector":
            return tuple(Traced("perpendicular-bisector", each) for each in segments_in(phrase.owner, phrase.at))
        case "angle-bisector":
            return tuple(Traced("angle-bisector", each) for each in angles_in(phrase.owner, phrase.at))
    return ()


def _left_undrawn(phrase: Phrase, facts: Facts) -> Facts:
    """The segments that it names, and the arms of its angles, of which its facts say nothing."""
    spoken = {name for fact in facts for name in names_in(fact)}
    silent = [each for each in phrase.names if each.points not in spoken]
    angles = [each.points for each in silent if len(each.points) == 3 and (each.noun == "angle" or each.name.hat)]
    arms = [(vertex, end) for first, vertex, last in angles for end in (first, last)]
    return (*map(Drawn, [*(each.points for each in silent if len(each.points) == 2), *arms]),)


def introduced_from(line: Phrase, place: Phrase) -> Statement:
    """« Trace la hauteur issue de A », « la médiane relative à [BC] »."""
    require(line.noun in ("height", "median") and not (line.names or line.qualities or line.plural), line.at)
    is_vertex = place.names and len(place.names[0].points) == 1
    start = (one_point(place, place.at),) if is_vertex else segments_in(place, place.at)[0]
    figure = owner_facts(line, lambda owner: meanings(owner)[0])
    return Statement((*figure, Traced("height" if line.noun == "height" else "median", start)), line.at)


def introduced_with(name: Word, statement: Statement) -> list[Statement]:
    require(len(name.name.points) > 2, name.at)
    return [statement._replace(facts=each.facts + statement.facts) for each in introduced(gathering.named(name))]


def freed(statement: Statement) -> Statement:
    return statement._replace(leans=False)


def within(figure: Phrase, *statements: Statement) -> list[Statement]:
    require(not any(each.leans for each in statements), figure.at)
    facts, asks = tuple(fact for each in statements for fact in each.facts), any(each.asks for each in statements)
    return [Statement(own + facts, figure.at, asks=asks) for own in figure_named(figure)]


def numbered(word: Word, rank: Word, *parts: Word | Listed) -> list[Statement]:
    """« Côté 2 = 4 m », `d1 = 8`."""
    head, listed = gathering.noun(word) if word.kind == "NOUN" else gathering.named(word), parts[-1]
    assert isinstance(listed, Listed)
    require(head.noun in ("side", "base", "diagonal") if head.noun else len(head.names[0].name.typed) == 1, rank.at)
    return [
        each._replace(facts=tuple(replace(f, numbered=True) if isinstance(f, Symbol) else f for f in each.facts))
        for each in stated(head.having(*gathering.valued(listed)))
        if all(isinstance(fact, Symbol | Parts) for fact in each.facts)
    ]


def measures(*parts: Phrase | Word) -> Statement:
    phrases = [part for part in parts if isinstance(part, Phrase)]
    return Statement(tuple(fact for phrase in phrases for fact in meanings(phrase)[0]), phrases[0].at)


def on_grid(*_: Word) -> Statement:
    return Statement((OnGrid(),), 0)


def cutting(*parts: Word | Phrase | Qualities) -> Statement:
    """« La parallèle à (BC) passant par M coupe [AC] en N »."""
    *described, verb, line, place = parts
    words, phrases = [each for each in described if isinstance(each, Word)], [p for p in parts if isinstance(p, Phrase)]
    assert isinstance(verb, Word) and isinstance(line, Phrase) and isinstance(place[0], Quality)
    point, direction = sorted(phrases[:2], key=lambda each: len(each.names[0].points) if each.names else 0)
    require(verb.sense == "cross" and words[-1].sense in ("parallel", "perpendicular"), verb.at)
    require(all(word.sense == "line" for word in words if word.kind == "NOUN"), verb.at)
    (on,) = on_line(line, place[0])
    lines = (one_point(point, point.at), on.point), segments_in(direction, direction.at)[0]
    return Statement((on, Parallel(lines) if words[-1].sense == "parallel" else Perpendicular(lines)), verb.at)


def opened(statement: Statement) -> Passage:
    return Passage(statement.facts, statement.asks, statement.names)


def continued(passage: Passage, *parts: Word | Statement) -> Passage:
    statement, words = parts[-1], [part for part in parts if isinstance(part, Word)]
    assert isinstance(statement, Statement)
    stops = [word for word in words if word.kind in ("STOP", "QUERY")]
    require(not statement.leans and not (passage.names and words != stops), statement.at)
    # « ABCD est un losange si AB = BC » states neither.
    require(passage.asking or all(word.kind != "IF" for word in words), words[0].at if words else 0)
    # What follows « montre que… et » is no given.
    is_claiming = passage.asking and any(isinstance(fact, Asked) and fact.claims for fact in passage.facts)
    require(not is_claiming or stops or not statement.facts or all(w.kind == "IF" for w in words), statement.at)
    # A centre that follows a circle is the circle's.
    is_after_circle = not stops and any(isinstance(fact, Circle) for fact in passage.facts[-2:])
    require(not (is_after_circle and statement.facts and isinstance(statement.facts[0], Centre)), statement.at)
    _check_stops(passage, stops)
    asking = statement.asks or (passage.asking and not stops)
    return Passage(passage.facts + statement.facts, asking, statement.names)


def run_on(passage: Passage, facts: Facts) -> Passage:
    """`AB = 5 cm AC = 12 cm`. With no unit, `AB = 2 AC = 4` would say something else."""
    last = passage.facts[-1:]
    require(any(isinstance(each, Polygon) for each in last) or any(each.quantity.unit for each in lengths_in(last)), 0)
    return passage._replace(facts=passage.facts + facts)


def _check_stops(passage: Passage, stops: list[Word]) -> None:
    """« ABCD est un losange ? » does not say that it is."""
    for stop in stops:
        require(stop.kind != "QUERY" or passage.asking, stop.at)


def bare_values(listed: Listed, *_: Word) -> Facts:
    return (Parts("", plural=len(listed.values.typed) > 1, values=listed.values.each()),)


def finished(passage: Passage, *stops: Word) -> Facts:
    """Gives each fact that speaks of "the figure" the last one named."""
    _check_stops(passage, [*stops])
    facts: list[Fact] = []
    for fact in passage.facts:
        figures = [each for each in facts if isinstance(each, Polygon)]
        if isinstance(fact, Polygon) and not fact.vertices and fact != SEVERAL:
            fact = _named_as_before(fact, figures)
        elif isinstance(fact, Parts | Centre | Axis | Asked | Scalene | Regular | Cevian) and not _has_owner(fact):
            fact = replace(fact, of=_topic(fact, figures))  # type: ignore[arg-type]
        facts.append(fact)
    return tuple(dict.fromkeys(fact for fact in facts if fact != SEVERAL and not _is_implied(fact, facts)))


def _has_owner(fact: Fact) -> bool:
    return isinstance(fact, Regular) and bool(fact.of.vertices)


def _named_as_before(polygon: Polygon, figures: list[Polygon]) -> Polygon:
    last = figures[-1] if figures else SEVERAL
    return replace(polygon, vertices=last.vertices) if last.sides == polygon.sides else polygon


def _topic(fact: Fact, figures: list[Polygon]) -> Polygon | None:
    if figures and figures[-1] == SEVERAL:
        raise SenselessError(0, "whose")
    if isinstance(fact, Centre) or (isinstance(fact, Parts) and fact.noun == "diagonal"):
        figures = [each for each in figures if each.sides > 3] or figures
    same = [each for each in figures if (each.vertices, each.sides) == (figures[-1].vertices, figures[-1].sides)]
    return max(reversed(same), key=_precision, default=None)


def _precision(polygon: Polygon) -> int:
    return 0 if polygon.nature is None else 1 if polygon.nature in PLAIN_NATURES else 2


def _is_implied(fact: Fact, facts: list[Fact]) -> bool:
    """Whether it only names a polygon of which more is said."""
    return (
        isinstance(fact, Polygon)
        and _precision(fact) < 2
        and any(
            isinstance(each, Polygon)
            and (each.vertices, each.sides) == (fact.vertices, fact.sides)
            and _precision(each) > _precision(fact)
            for each in facts
        )
    )
