"""A whole exercise, as it is pasted: its givens, its question, and how its answer is to be given."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.notation.constructing import figure_to_draw, orders_a_drawing, without_instruments
from cardgen.notation.facts import Asked, Facts
from cardgen.notation.idioms import as_a_shape, reworded, with_lines_lettered
from cardgen.notation.manner import Manner, without_manner
from cardgen.notation.reading import NotationError, read, read_list

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bsq\.)\s+(?=[(\[A-ZÀ-Ý])")
_INVERSION = re.compile(r"\b(est|sont|a|ont|mesure|mesurent)-(?:t-)?(?:il|elle)s?\b")
_ENGLISH_QUESTION = re.compile(r"^(?:is|are|does|do)\s+", re.IGNORECASE)
_BARE_NAME = re.compile(r"(?:angle )?[A-Z'’]+")
# Without its verb, "ABCD a rectangle" would be French.
_IS_IT_A = re.compile(r"^[Ii]s ((?:\w+ ){0,2}[A-Z'’]{3,}) (?=a )")
# As it stands, its first sentence would be about two corners of some polygon.
_ON_TWO_ANGLES = re.compile(r"(?:Deux angles sont|Two angles are) suppl\w+\. (?:L['’]un|Le premier|One)\b")
_BLANK = re.compile(r"\s*=?\s*\?\s*$")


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
def read_exercise(texts: tuple[str, ...], lang: str, *, asks: bool = False, shape: str = "") -> Exercise:
    """If it surely `asks`, its last sentence may be no more than the name of what is sought: `BC`.

    If it then asks nothing else, an order to draw is its question. Its words may speak of a `shape` named elsewhere.
    """
    manner, pieces = Manner(), list[tuple[int, str]]()
    order = None
    for item, text in enumerate(with_lines_lettered(texts)):
        for typed in _SENTENCE_END.split(text):
            sentence = without_instruments(typed)
            if asks and orders_a_drawing(sentence):
                order, sentence = order or Sentence(item, typed, (Asked("construction"),)), figure_to_draw(sentence)
            sentence, manner = without_manner(sentence, manner)
            if any(map(str.isalnum, sentence)):
                before = " ".join([shape, *(each for _, each in pieces)])
                pieces.append((item, _readable(sentence, before, " ".join(texts), lang)))
    found = [*_sentences(pieces, lang)]
    if asks and not any(each.is_question for each in found):
        for last in found[-1:]:
            with suppress(CardgenError):
                if not order or (isinstance(last.facts, CardgenError) and not orders_a_drawing(last.text)):
                    found[-1] = last._replace(facts=_named(last.text, shape, lang))
        found += [order] if order and not any(each.is_question for each in found) else []
    return Exercise(tuple(found), manner)


def _readable(text: str, before: str, whole: str, lang: str) -> str:
    """As it was typed, unless only its rewording can be read."""
    if _BARE_NAME.fullmatch(text):
        return text
    for wording in _wordings(text, before, whole):
        with suppress(CardgenError):
            _read(wording, lang)
            return wording
    return text


def _wordings(text: str, before: str, whole: str) -> Iterator[str]:
    if not before.strip() and _ON_TWO_ANGLES.match(whole):
        yield reworded(text, before, whole)
    yield text
    if (shaped := as_a_shape(text, whole)) != text:
        yield shaped
    if (other := reworded(shaped, before, whole)) != shaped:
        yield other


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


def _named(text: str, shape: str, lang: str) -> Facts:
    """The question of a text that may only name what is sought."""
    try:
        return _question(text, lang)
    except NotationError:
        if not shape:
            raise
        return _question(reworded(text, shape, text), lang)


def _feasible(text: str, lang: str) -> Facts:
    """What can be is not what is: "Can ABC be isosceles?" must not ask whether it is."""
    with suppress(NotationError):
        facts = read(text[len("can ") :], lang)
        if any(isinstance(each, Asked) and each.question == "exists" for each in facts):
            return facts
    return read(text, lang)


def _question(text: str, lang: str) -> Facts:
    """The grammar knows « → » for "find" and « ¿ » for "is it true that", which are of no language."""
    if text.lower().startswith("can "):
        return _feasible(text, lang)
    stated = _ENGLISH_QUESTION.sub("", _IS_IT_A.sub(r"\1 is ", _INVERSION.sub(r"\1", text)))
    for attempt in (f"→ {_BLANK.sub('', text)}", stated, f"¿ {stated}"):
        with suppress(NotationError):
            if _is_question(facts := read(attempt, lang)):
                return facts
    return read(f"¿ {stated}", lang)
