"""A whole exercise, as it is pasted: its givens, its question, and how its answer is to be given."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.geometry.units import UNIT_PATTERN
from cardgen.notation.facts import Asked, Facts
from cardgen.notation.idioms import reworded, with_lines_lettered
from cardgen.notation.reading import NotationError, read, read_list
from cardgen.notation.vocabulary import folded

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bsq\.)\s+(?=[(\[A-ZÀ-Ý])")
_INVERSION = re.compile(r"\b(est|sont|a|ont|mesure|mesurent)-(?:t-)?(?:il|elle)s?\b")
_ENGLISH_QUESTION = re.compile(r"^(?:is|are|does|do|can)\s+", re.IGNORECASE)
# These speak to the pupil, and say nothing of the figure.
_INSTRUCTION = re.compile(
    r"(?:(?:on )?justifi\w+|expliqu\w+|pourquoi|justify|explain|why|give (?:a )?reasons?|show (?:all )?your|"
    r"(?:faire|fais|faites|trace[rz]?|draw) (?:une|la|un|a) (?:figure|schéma|dessin|diagram|sketch))(?-i:[a-zà-ÿ'’ ]*)[.?!]?",
    re.IGNORECASE,
)
_LENGTHS_IN = re.compile(
    rf"^(?:toutes |all )?(?:les |the )?(?:longueurs|mesures|lengths|measurements) (?:sont (?:données |exprimées )?en|are in) "
    rf"(?P<unit>{UNIT_PATTERN}) ?[:.]? ?",
    re.IGNORECASE,
)
_ROUNDED_OF = re.compile(
    r"\b(?:l['’]arrondi|(?:la|une) valeur (?:arrondie|approchée)) ((?:au|à) \S+(?: près)?) (du|de) (.+?)\.?$"
)
_BLANK = re.compile(r"\s*=?\s*\?\s*$")

_DIGITS = {
    0: r"l['’]unit[ée]|l['’]entier|degr[ée]|whole number|integer|unit|degree",
    1: r"dixi[èe]me|tenth|0[.,]1|(?:1|one) (?:decimal place|d\.? ?p\b\.?)",
    2: r"centi[èe]me|hundredth|0[.,]01|(?:2|two) (?:decimal places|d\.? ?p\b\.?)",
}
_GIVE = r"(?:on )?(?:donner?a?|donnez|give|giving|leave|leaving|write|exprimer?|exprimez)"
_RESULT = r"(?:l['ea]|une?|ta|your|the|an?) ?(?:r[ée]sultat|r[ée]ponse|valeur(?: approch[ée]e)?|answer|value)"
_OPENING = rf"(?:[,;(]? ?(?:et |and |puis )?(?:{_GIVE} )?(?:{_RESULT},? )?)"
_ROUNDING = re.compile(
    rf"{_OPENING}(?:(?:on |en )?(?:l['’])?(?:arrondi\w*|round(?:ed|ing)?|correct)(?: {_RESULT})? )?"
    rf"\b(?:au|à|to(?: the nearest)?) (?:(?P<d0>{_DIGITS[0]})|(?P<d1>{_DIGITS[1]})|(?P<d2>{_DIGITS[2]})|(?P<unit>(?-i:{UNIT_PATTERN})))"
    rf"(?: (?:de|of an?) (?P<of>{UNIT_PATTERN}))?(?: près)?(?=[ ]?(?:[).,?]|$))\)?(?:,(?= l))?",
    re.IGNORECASE,
)
_PI = re.compile(
    r"[,;(]? ?(?:et |and )?(?:on prendra|on prend|on utilisera|en prenant|en utilisant|utilise[rz]?|prends|prendre|prenez|avec|use|using|take|taking) "
    r"(?:(?:π|pi) ?(?:[≈=]|as|to be) ?(?P<after>3[.,]14|22/7)|(?P<before>3[.,]14|22/7) (?:pour|for|as|comme) (?:(?:an? |the )?(?:valeur|value|approximation)(?: approchée)? (?:de|of|for) )?(?:π|pi))\)?,?",
    re.IGNORECASE,
)
_EXACTLY = re.compile(
    rf"{_OPENING}(?:en fonction de|in terms of) (?:π|pi)\)?|\b(?:{_GIVE} )?(?:la|sa) valeur exacte(?: de| du)?|\bexacte?\b"
    rf"|{_OPENING}(?:in (?:simplest|simplified) (?:radical|surd) form|as a (?:simplified )?surd|sous la forme a ?√ ?b)",
    re.IGNORECASE,
)
_IN_UNIT = re.compile(
    rf"{_OPENING}\b(?:en|in) (?P<unit>(?-i:{UNIT_PATTERN})|degr[ée]e?s)(?=[ ]?(?:[).,?]|$))\)?,?", re.IGNORECASE
)


class Manner(NamedTuple):
    """How the answer is wanted: rounded to so many `digits` or `to` a unit, in a `unit`, with a value for `pi`."""

    digits: int | None = None
    to: str = ""
    unit: str = ""
    pi: str = ""


class Sentence(NamedTuple):
    """`item` is the position of the text that it comes from, in some `field`."""

    item: int
    text: str
    facts: Facts | CardgenError
    field: str = ""

    @property
    def is_question(self) -> bool:
        return _is_question(self.facts)


class Exercise(NamedTuple):
    sentences: tuple[Sentence, ...]
    manner: Manner

    @property
    def facts(self) -> Facts:
        return tuple(fact for each in self.sentences if isinstance(each.facts, tuple) for fact in each.facts)

    @property
    def asked(self) -> list[Asked]:
        return [fact for fact in self.facts if isinstance(fact, Asked)]


@lru_cache(maxsize=4096)
def read_exercise(texts: tuple[str, ...], lang: str, *, asks: bool = False) -> Exercise:
    """If it surely `asks`, its last sentence may be no more than the name of what is sought: `BC`."""
    manner, pieces = Manner(), list[tuple[int, str]]()
    for item, text in enumerate(with_lines_lettered(texts)):
        for sentence in _SENTENCE_END.split(text):
            sentence, manner = _without_manner(sentence, manner)
            if any(map(str.isalnum, sentence)) and not _INSTRUCTION.fullmatch(sentence):
                before = " ".join(each for _, each in pieces)
                pieces.append((item, _readable(sentence, reworded(sentence, before, " ".join(texts)), lang)))
    found = [*_sentences(pieces, lang)]
    if asks and found and not any(map(_is_question, (each.facts for each in found))):
        last = found[-1]
        with suppress(CardgenError):
            found[-1] = last._replace(facts=_question(last.text, lang))
    return Exercise(tuple(found), manner)


def _readable(text: str, reworded: str, lang: str) -> str:
    """As it was typed, unless only its rewording can be read."""
    for each in (text, reworded) if reworded != text else ():
        with suppress(CardgenError):
            _read(each, lang)
            return each
    return text


def _sentences(pieces: Sequence[tuple[int, str]], lang: str) -> Iterator[Sentence]:
    """A question runs to the end of its sentence, even where a file's commas have cut it."""
    texts = [text for _, text in pieces]
    readings = read_list(texts, lambda text: (text, _read(text, lang)))
    skipped = 0
    for at, reading in readings:
        if at < skipped:
            continue
        text, facts = (texts[at], reading) if isinstance(reading, CardgenError) else reading
        end = next((end for end in range(at, len(texts)) if texts[end].endswith((".", "?", "!"))), len(texts) - 1) + 1
        if _is_question(facts) and (whole := ", ".join(texts[at:end])) != text and _runs_on(facts):
            text, skipped = whole, end
            try:
                facts = _read(whole, lang)
            except CardgenError as error:
                facts = error
        yield Sentence(pieces[at][0], text, facts)


def _runs_on(facts: Facts | CardgenError) -> bool:
    return isinstance(facts, tuple) and any(
        isinstance(f, Asked) and (f.claims or f.question == "exists") for f in facts
    )


def _is_question(facts: Facts | CardgenError) -> bool:
    return isinstance(facts, tuple) and any(isinstance(fact, Asked) for fact in facts)


def _read(text: str, lang: str) -> Facts:
    try:
        return read(text, lang)
    except NotationError:
        if not text.endswith("?"):
            raise
        with suppress(NotationError):
            return _question(text, lang)
        raise


def _question(text: str, lang: str) -> Facts:
    """The grammar knows « → » for "find" and « ¿ » for "is it true that", which are of no language."""
    stated = _ENGLISH_QUESTION.sub("", _INVERSION.sub(r"\1", text))
    for attempt in (f"→ {_BLANK.sub('', text)}", stated, f"¿ {stated}"):
        with suppress(NotationError):
            if _is_question(facts := read(attempt, lang)):
                return facts
    return read(f"¿ {stated}", lang)


def _without_manner(text: str, manner: Manner) -> tuple[str, Manner]:
    text = _ROUNDED_OF.sub(lambda found: f"{'le ' * (found[2] == 'du')}{found[3]} {found[1]}.", text)
    if found := _LENGTHS_IN.match(text):
        text, manner = text[found.end() :], manner._replace(unit=found["unit"])
    if found := _PI.search(text):
        manner = manner._replace(pi=found["after"] or found["before"])
    if found := _ROUNDING.search(text):
        digits = next((count for count in _DIGITS if found[f"d{count}"]), 0)
        manner = manner._replace(digits=digits, to=found["unit"] or found["of"] or "")
    bare = _EXACTLY.sub("", _ROUNDING.sub("", _PI.sub("", text)))
    if found := _IN_UNIT.search(bare):
        manner = manner._replace(unit="" if folded(found["unit"]).startswith("degr") else found["unit"])
    return " ".join(_IN_UNIT.sub("", bare).split()), manner
