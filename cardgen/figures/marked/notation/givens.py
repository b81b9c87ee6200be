"""A card's typed marks, read before its letters are known, then put on the figure."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.figures.marked.notation.sentences import read_sentence, restated
from cardgen.figures.marked.notation.stated import Stated, fill
from cardgen.geometry.lettering import Lettering
from cardgen.geometry.marks import DIAGONALS, Mark, parse_marks, segment_named
from cardgen.geometry.statements import MAX_CHARACTERS, MarkError, Relation, Statement, read_statement
from cardgen.geometry.units import Unit
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)

_BLANK = re.compile(r"\{[^{}]*\}")
_LONGEST_LIST = 4


class Given(NamedTuple):
    """One typed mark. `units` has each length's, or None for a bare one. `in_words` if it is more than signs."""

    text: str
    stated: Stated
    letters: frozenset[str]
    segments: frozenset[str]
    units: tuple[Unit | None, ...]
    in_words: bool = False

    @property
    def singles_out(self) -> bool:
        """Whether it tells some corner or side from the others."""
        texts = (re.sub(r"^[A-Z]{3,4} est un (?!.* en )", "", mark) for mark in self.stated.marks)
        return not self.in_words or any(re.search("[A-Z]", _BLANK.sub("", text)) for text in texts)

    def marks(self, lettering: Lettering) -> list[Mark]:
        """Raises `CardgenError` if it speaks of what this figure lacks."""
        sides = len(lettering.vertices)
        self._check_figure(lettering)
        try:
            texts = (fill(mark, lettering.vertices, lettering.centre) for mark in self.stated.marks)
            return [mark for text in texts for mark in parse_marks(text, sides, lettering)]
        except MarkError as error:
            raise _quoting(error, self.text) from None

    def _check_figure(self, lettering: Lettering) -> None:
        stated, own, text = self.stated, lettering.vertices, excerpt(self.text, 60)
        if stated.sides not in (0, len(own)):
            raise MarkError(T(f"needs-{stated.sides}", text=text, own=own))
        for figure in stated.figures:
            is_part = len(figure) == 3 and set(figure) <= set(own + lettering.centre * (len(own) == 4))
            if not is_part and not is_same_figure(figure, own):
                raise MarkError(T("other-figure", text=text, name=figure, own=own))
        for segment in (fill(each, own, lettering.centre) for each in stated.diagonals):
            if segment_named(lettering.inner(segment) or "", 4) not in DIAGONALS:
                known = [*map(lettering.outer, DIAGONALS)]
                raise MarkError(T("no-diagonal", text=text, name=segment, own=own, known=known))
        for centre in set(stated.centres) - {lettering.centre}:
            key = "centre-is-vertex" if centre in own else "two-centres"
            raise MarkError(T(key, text=text, name=centre, own=own, centre=lettering.centre))


def is_same_figure(name: str, other: str) -> bool:
    """From any vertex, and either way round."""
    return len(name) == len(other) and (name in other * 2 or name[::-1] in other * 2)


def read_givens(texts: Sequence[str]) -> list[tuple[int, Given | CardgenError]]:
    """Each with its position. A list that the file's commas cut, « Â, B̂ et Ĉ sont droits », is put together."""
    found: list[tuple[int, Given | CardgenError]] = []
    item = 0
    while item < len(texts):
        try:
            found.append((item, read_given(texts[item])))
            item += 1
        except CardgenError as error:
            starts = [item, *(start for start, given in found[-1:] if isinstance(given, Given) and given.in_words)]
            start, end, joined = next(_joined(texts, starts, item), (item, item + 1, error))
            found[len(found) - (start < item) :] = [(start, joined)]
            item = end
    return found


def _joined(
    texts: Sequence[str], starts: Sequence[int], unread: int
) -> Iterator[tuple[int, int, Given | CardgenError]]:
    for start, end in product(starts, range(unread + 1, min(unread + _LONGEST_LIST, len(texts)) + 1)):
        # A sign makes an item a mark of its own, and what precedes it a slip.
        if end - start > 1 and not re.search("[=⊥/]", "".join(texts[start + 1 : end])):
            with suppress(CardgenError):
                yield start, end, read_given(", ".join(texts[start:end]))


@lru_cache(maxsize=4096)
def read_given(text: str) -> Given:
    try:
        statement = read_statement(text)
    except CardgenError:
        if len(text) <= MAX_CHARACTERS and (stated := read_sentence(text)):
            return _of_sentence(text, stated)
        raise
    in_words = statement.relation in (Relation.NATURE, Relation.MIDPOINT)
    if in_words and (stated := restated(statement, text)):
        return _of_sentence(text, stated)
    figures, centres = (statement.figure,) if statement.figure else (), (*statement.centre,)
    stated = Stated((text,), figures, centres)
    return Given(text, stated, statement.letters, frozenset(statement.segments), _units(statement), in_words)


def _of_sentence(text: str, stated: Stated) -> Given:
    # Any figure will do to read the measures, and find fault with them.
    figure = "ABC" if stated.sides == 3 else "ABCD"
    blank = [mark for mark in stated.marks if " est un " not in mark]
    try:
        units = tuple(unit for mark in blank for unit in _units(read_statement(fill(mark, figure, "O"))))
    except MarkError as error:
        raise _quoting(error, text) from None
    named = re.findall("[A-Z]+", " ".join((*stated.marks, *stated.figures, *stated.centres, *stated.diagonals)))
    segments = frozenset(name for name in named if len(name) == 2)
    return Given(text, stated, frozenset("".join(named)), segments, units, in_words=True)


def _units(statement: Statement) -> tuple[Unit | None, ...]:
    return tuple(measure.unit for measure in statement.measures) if statement.segments else ()


def _quoting(error: MarkError, text: str) -> MarkError:
    """The same fault, in the words that were typed."""
    return MarkError(replace(error.message, values={**error.message.values, "text": excerpt(text, 60)}))
