"""The one reading of a text, or why it has none."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from typing import TypeVar

from cardgen.errors import CardgenError
from cardgen.geometry.units import LENGTH, parse_quantity
from cardgen.notation import equations, gathering, questions, statements
from cardgen.notation.facts import Facts
from cardgen.notation.gathering import Number, Word
from cardgen.notation.parsing import Leaf, Node, parse
from cardgen.notation.phrases import SenselessError
from cardgen.notation.tokens import Token, language_of, plain, tokenise
from cardgen.notation.values import read_value
from cardgen.notation.wording import worded
from cardgen.words import Catalog, Message, excerpt

T = Catalog(__file__)

MAX_CHARACTERS = 300
# The time to parse grows with the cube of the number of words.
_MOST_WORDS = 80
_MOST_STEPS = 20_000
_LONGEST_LIST = 4

_RULES = (statements, questions, equations, gathering)

_Read = TypeVar("_Read")


class NotationError(CardgenError):
    """The text has no reading, or two. Its message is the end of a sentence, for whoever knows what was expected."""


def two_readings(first: Facts, second: Facts) -> NotationError:
    shared = set(first) & set(second)
    readings = [worded(tuple(fact for fact in each if fact not in shared) or each) for each in (first, second)]
    return NotationError(T("two-readings", first=readings[0], second=readings[1]))


@lru_cache(maxsize=4096)
def read(text: str, lang: str = "fr") -> Facts:
    """`lang` is the deck's, by which its numbers are read. A number's own fault is a `NumberError` or a `UnitError`."""
    if len(text) > MAX_CHARACTERS:
        raise NotationError(T("too-long", most=MAX_CHARACTERS))
    text, attempts = plain(text), list[_Attempt]()
    spoken = language_of(text)
    for any_case in (False, True):
        attempt = _Attempt(tokenise(text, spoken, any_case=any_case), lang, spoken or lang)
        if len(readings := attempt.readings()) > 1:
            raise two_readings(*readings[:2])
        if readings:
            return readings[0]
        attempts.append(attempt)
    raise max(attempts, key=lambda each: each.reach).refusal(text)


class _Attempt:
    """Gives a meaning to every parse of some tokens, and keeps the furthest word at which one failed."""

    def __init__(self, tokens: list[Token], lang: str, words_lang: str) -> None:
        self._tokens, self._lang, self._words_lang = tokens, lang, words_lang
        self._fault = SenselessError(0)
        self._known: dict[Node, list[object]] = {}
        self._steps = 0

    @property
    def reach(self) -> int:
        return self._tokens[self._fault.at].start if self._fault.at < len(self._tokens) else MAX_CHARACTERS

    def readings(self) -> list[Facts]:
        """Those that differ in what they state."""
        if len(self._tokens) > _MOST_WORDS:
            raise NotationError(T("too-many-words", most=_MOST_WORDS))
        parsed = parse(tuple(tuple(token.senses) for token in self._tokens))
        if isinstance(parsed, int):
            self._fault = SenselessError(parsed)
            return []
        found = [each for each in self._meanings(parsed) if isinstance(each, tuple) and each]
        return [*{frozenset(facts): facts for facts in reversed(found)}.values()]

    def _meanings(self, node: Node | Leaf) -> list[object]:
        if isinstance(node, Leaf):
            token = self._tokens[node.position]
            if node.kind == "VALUE":
                return [Number(read_value(token.text, self._lang, self._words_lang), node.position)]
            return [Word.of(token, node.kind, node.position)]
        if node not in self._known:
            parts = [*map(self._meanings, node.parts)]
            found = self._applied(node.rule, parts) if node.rule else (each for part in parts for each in part)
            self._known[node] = [*dict.fromkeys(found)]
        return self._known[node]

    def _applied(self, rule: str, parts: list[list[object]]) -> Iterator[object]:
        function = _function_of(rule)
        for chosen in product(*parts):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise NotationError(T("too-involved"))
            try:
                meaning = function(*chosen)
            except SenselessError as fault:
                self._fault = max(self._fault, fault, key=lambda each: (bool(each.key), each.at))
            else:
                yield from meaning if isinstance(meaning, list) else [meaning]

    def refusal(self, text: str) -> CardgenError:
        fault, tokens = self._fault, self._tokens
        if fault.key:
            return NotationError(T(fault.key, **fault.values))
        if fault.at == len(tokens):
            return NotationError(T("cut-short", word=excerpt(tokens[-1].text)) if tokens else T("empty"))
        token = tokens[fault.at]
        if fault.at and "VALUE" in tokens[fault.at - 1].senses and not token.senses.keys() - {"VALUE", "COUNT"}:
            # What follows a number was meant as its unit, or as more of it.
            parse_quantity(text[tokens[fault.at - 1].start : token.start] + token.text, LENGTH, lang=self._lang)
        return NotationError(_stopped(token, text[: token.start].strip()))


@cache
def _function_of(rule: str) -> Callable[..., object]:
    function: Callable[..., object] = next(getattr(each, rule) for each in _RULES if hasattr(each, rule))
    return function


def _stopped(token: Token, before: str) -> Message:
    key = "negation" if "NEGATION" in token.senses else "misplaced-word" if token.senses else "unknown-word"
    place = T("after", words=before if len(before) <= 30 else "…" + before[-30:].partition(" ")[2]) if before else ""
    return T(key, word=excerpt(token.text), place=place)


def read_list(texts: Sequence[str], reader: Callable[[str], _Read]) -> list[tuple[int, _Read | CardgenError]]:
    """Each item with its position. A sentence that a file's commas cut, « Â, B̂ et Ĉ sont droits », is put together."""
    found: list[tuple[int, _Read | CardgenError]] = []
    item = 0
    while item < len(texts):
        try:
            found.append((item, reader(texts[item])))
            item += 1
        except CardgenError as error:
            starts = [item, *(start for start, earlier in found[-1:] if not isinstance(earlier, CardgenError))]
            start, end, joined = next(_joined(texts, starts, item, reader), (item, item + 1, error))
            found[len(found) - (start < item) :] = [(start, joined)]
            item = end
    return found


def _joined(
    texts: Sequence[str], starts: Sequence[int], unread: int, reader: Callable[[str], _Read]
) -> Iterator[tuple[int, int, _Read | CardgenError]]:
    for start, end in product(starts, range(unread + 1, min(unread + _LONGEST_LIST, len(texts)) + 1)):
        # A sign makes an item a mark of its own, and the letters before it a slip.
        is_slip = re.fullmatch(r"\W*\w+\W*", texts[start]) and re.search("[=⊥/]", "".join(texts[start + 1 : end]))
        if end - start > 1 and not is_slip:
            with suppress(CardgenError):
                yield start, end, reader(", ".join(texts[start:end]))
