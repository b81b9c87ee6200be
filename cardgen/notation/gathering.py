"""The rules of `grammar.lark` that gather words into phrases. Each function is named by a rule, and takes its parts."""

from typing import NamedTuple

from cardgen.notation.facts import Facts, OnGrid
from cardgen.notation.phrases import Named, Phrase, Quality, SenselessError, given, require
from cardgen.notation.tokens import Name, Token
from cardgen.notation.values import Value, Values
from cardgen.notation.vocabulary import FIGURE_NOUNS

Qualities = tuple[Quality, ...]

_WITH_SYMBOLS = ("side", "length", "width", "base", "height", "diagonal", "hypotenuse", "radius", "diameter")
_MEASURED = (*_WITH_SYMBOLS, "area", "perimeter")


class Word(NamedTuple):
    """A token as one parse takes it."""

    kind: str
    sense: str
    at: int
    plural: bool = False
    name: Name = Name(())

    @classmethod
    def of(cls, token: Token, kind: str, at: int) -> "Word":
        return cls(kind, token.senses[kind], at, token.plural, token.name or Name(()))


class Number(NamedTuple):
    value: Value
    at: int


class Listed(NamedTuple):
    values: Values
    at: int


def named(*words: Word) -> Phrase:
    word = words[-1]
    return Phrase(word.at, names=(Named(word.name, "", word.at),))


def noun(*parts: Word | Phrase) -> Phrase:
    words = [part for part in parts if isinstance(part, Word)]
    (word,) = (each for each in words if each.kind == "NOUN")
    head, *said = word.sense.split()
    phrase = parts[0] if isinstance(parts[0], Phrase) else Phrase(0)
    described = adjectives(*(each for each in words if each.kind in ("ADJECTIVE", "RELATION")))
    phrase = phrase.having(*(Quality(sense, word.at) for sense in said), *described)
    names = tuple(Named(each.name, head, each.at) for each in words if each.kind == "NAME")
    # « Rayon r »: a small letter only recalls the measure's symbol.
    if names and names[0].name.typed.islower() and len(names[0].points) == 1 and head in _WITH_SYMBOLS:
        names = ()
    return phrase._replace(at=word.at, noun=head, names=names, plural=word.plural)


def adjective(word: Word) -> Qualities:
    return tuple(Quality(sense, word.at) for sense in word.sense.split())


def attribute(*words: Word) -> Qualities:
    """A side that is "4 m long" is not the long side."""
    require(words[-1].sense not in ("longer", "shorter") and (not words[1:] or words[0].sense == "a"), words[-1].at)
    return adjective(words[-1])


def adjectives(*parts: Qualities | Word) -> Qualities:
    return tuple(each for part in parts for each in (adjective(part) if isinstance(part, Word) else part))


relation = adjective


def determiner(*words: Word) -> Phrase:
    number = sum(int(word.sense) for word in words if word.kind == "COUNT")
    articles = ["all" if word.kind == "ALL" else word.sense for word in words if word.kind != "COUNT"]
    require(not number or not {"a", "some"} & set(articles), words[0].at)
    return Phrase(words[0].at, article=articles[0] if articles else "so-many", number=number)


def some_of(how_many: Word, article: Word) -> Phrase:
    require(article.sense == "the" and how_many.sense not in ("the", "some"), article.at)
    return determiner(how_many)


def pairs(word: Word) -> Phrase:
    require(word.kind == "ALL" or word.sense in ("a", "1", "2"), word.at)
    if word.sense in ("a", "1"):
        return Phrase(word.at, article="so-many", number=2)
    return Phrase(word.at, article="all", qualities=(Quality("pairwise", word.at),))


def gathered(first: Phrase, last: Phrase) -> Phrase:
    """In « les angles A, B et C », the noun reaches along the list."""
    require(first.names and last.names and not last.qualities and not last.number, last.at)
    require(not last.noun or not first.qualities, last.at)
    require(last.noun or first.plural or first.noun not in FIGURE_NOUNS, last.at)
    names = last.names if last.noun else (last.names[0]._replace(noun=first.names[-1].noun),)
    return first._replace(names=first.names + names)


def owned(phrase: Phrase, owner: Phrase) -> Phrase:
    return phrase._replace(owner=owner)


def nobody() -> Phrase:
    return Phrase(0, noun="figure")


def described(word: Word) -> Phrase:
    return Phrase(word.at, qualities=adjective(word))


def role(phrase: Phrase) -> Qualities:
    # After a subject, « mesure » is the verb.
    require(phrase.noun != "measure", phrase.at)
    return (Quality("is", phrase.at, phrase),)


def qualified(phrase: Phrase, said: Qualities | Word) -> Phrase:
    """With what is said of it after an « et » or a comma."""
    qualities = adjectives(said)
    for quality in qualities:
        require(quality.sense != "is" or not given(quality.phrase, quality.at).names, quality.at)
    return _agreed(phrase, qualities)


def continuing(phrase: Phrase, *parts: Word | Qualities) -> Phrase:
    """With what is said of it next, perhaps after a verb."""
    said, verb = adjectives(parts[-1]), adjectives(*parts[:-1])
    roles = [each.phrase for each in phrase.qualities if each.sense == "is" and each.phrase]
    require(not (roles and (parts[1:] or said[0].sense == "is")), said[0].at)
    if said[0].sense == "is":
        return being(_agreed(phrase, verb), given(said[0].phrase, said[0].at))
    # In « (AC) est la médiatrice de [BD] et AB = 4 », the last words cannot be said of (AC).
    is_after_list = roles and phrase.qualities[-1].sense == "is" and roles[-1].owner and roles[-1].owner.names[1:]
    require(not is_after_list or said[0].sense in ("about", "respective", "aside"), said[0].at)
    return _agreed(phrase, verb + said)


def _agreed(phrase: Phrase, said: Qualities) -> Phrase:
    """A verb's number is no quality: it is only held against the subject's."""
    wrong = ("one", "sign") if phrase.names[1:] else ("many",) if phrase.names else ()
    phrase = phrase._replace(agrees=phrase.agrees and all(each.sense not in wrong for each in said))
    qualities = [each for each in said if each.sense not in ("one", "many")]
    return phrase._replace(is_clause=phrase.is_clause or len(qualities) < len(said)).having(*qualities)


def being(phrase: Phrase, other: Phrase) -> Phrase:
    """« Le milieu de [AC] est O » names the subject; « O est le milieu de [AC] » gives it a role."""
    is_only_placed = all(each.sense in ("at", "has") for each in phrase.qualities)
    if phrase.noun == other.noun == "angle" and is_only_placed and not (phrase.names or other.names):
        return phrase.having(*other.qualities)
    if not other.names:
        return phrase.having(*role(other))
    require(phrase.noun and not phrase.names and not other.owner and not other.qualities, other.at)
    require(other.noun in ("", "point", "line", "segment", "ray", "diagonal", "side"), other.at)
    return phrase._replace(names=tuple(each._replace(noun=phrase.noun) for each in other.names))


def values(*parts: Number | Word) -> Listed:
    numbers = [part for part in parts if isinstance(part, Number)]
    parted = frozenset(part.kind for part in parts if isinstance(part, Word))
    return Listed(Values(tuple(each.value for each in numbers), parted), numbers[-1].at)


def valued(listed: Listed) -> Qualities:
    return (Quality("values", listed.at, values=listed.values),)


def measuring(verb: Word, *parts: Word | Listed) -> Qualities:
    require(verb.sense in ("equal", "equal sign") or verb.sense.startswith("measures"), verb.at)
    said = (adjective(part) if isinstance(part, Word) else valued(part) for part in parts)
    return *adjective(verb)[1:], *(each for qualities in said for each in qualities)


def measured(listed: Listed, word: Word) -> Phrase:
    """« 4 cm de côté », "5 m long"."""
    require(word.sense.split()[0] in _MEASURED, word.at)
    return noun(word).having(*valued(listed))._replace(plural=False)


def had(*parts: Word | Phrase | Facts) -> Qualities:
    return tuple(each for part in parts for each in (adjective(part) if isinstance(part, Word) else having(part)))


def having(phrase: Phrase | Facts) -> Qualities:
    if not isinstance(phrase, Phrase):
        return (Quality("facts", 0, facts=phrase),)
    require(phrase.noun or phrase.qualities, phrase.at)
    match phrase.qualities:
        # « (AC) pour médiatrice » is « pour médiatrice (AC) ».
        case (Quality("is", _, Phrase() as role),) if phrase.names and not role.owner and role.noun not in FIGURE_NOUNS:
            phrase = being(role, phrase._replace(qualities=()))
    return (Quality("has", phrase.at, phrase),)


def having_part(phrase: Phrase, *parts: Word | Listed | Qualities) -> Qualities:
    """« De centre O », « de côté 4 cm ». With an article, « de » would bring in an owner."""
    require(phrase.noun and phrase.noun not in FIGURE_NOUNS and phrase.article in ("", "so-many"), phrase.at)
    said = (valued(part) if isinstance(part, Listed) else part for part in parts if not isinstance(part, Word))
    return having(phrase.having(*(each for qualities in said for each in qualities)))


def having_measures(*parts: Word | Phrase) -> Qualities:
    if isinstance(parts[0], Word):
        require(parts[0].sense.startswith("measures"), parts[0].at)
    return tuple(each for part in parts if isinstance(part, Phrase) for each in having(part))


def drawn_on_grid(*_: Word) -> Qualities:
    return having((OnGrid(),))


def listed(*words: Word) -> Qualities:
    """« AB vaut CD » is an equality."""
    return tuple(each._replace(sense="equal") if each.sense == "measures" else each for each in adjectives(*words))


def related(relations: Qualities, other: Phrase) -> Qualities:
    if relations[-1].sense == "bisect" and all(len(each.points) == 1 for each in other.names):
        return *relations, *at(other)
    # These only say what kind of thing is compared.
    return tuple(
        each if each.sense in ("lengths", "congruent", "sign") else each._replace(phrase=other) for each in relations
    )


def at(phrase: Phrase) -> Qualities:
    return (Quality("at", phrase.at, phrase),)


def right_at(phrase: Phrase) -> Qualities:
    return (Quality("right-at", phrase.at, phrase),)


def issued(phrase: Phrase) -> Qualities:
    return (Quality("from", phrase.at, phrase),)


def lying_in(*parts: Word | Phrase) -> Qualities:
    assert isinstance(parts[-1], Phrase)
    return (Quality(parts[0].sense if isinstance(parts[0], Word) else "in", parts[-1].at, parts[-1]),)


def about(phrase: Phrase) -> Qualities:
    return (Quality("about", phrase.at, phrase),)


def on(phrase: Phrase) -> Qualities:
    return (Quality("on", phrase.at, phrase),)


def through(phrase: Phrase) -> Qualities:
    return (Quality("through", phrase.at, phrase),)


def where(lines: Phrase, verb: Word) -> Qualities:
    if verb.sense != "cross":
        raise SenselessError(verb.at)
    return (Quality("is", lines.at, Phrase(lines.at, "intersection", article="the", owner=lines)),)
