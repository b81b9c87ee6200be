"""A card's typed marks and nature under other letters, in the teacher's own words where that can be done."""

from contextlib import suppress

from cardgen.cards.marked.notation.givens import read_given
from cardgen.errors import CardgenError
from cardgen.geometry.lettering import Lettering
from cardgen.notation import relettering


def relettered(text: str, old: Lettering, new: Lettering) -> str:
    return relettering.relettered(text, dict(zip(old.vertices + old.centre, new.vertices + new.centre, strict=True)))


def relettered_mark(text: str, old: Lettering, new: Lettering, lang: str) -> list[str]:
    """Spelt afresh if its letters cannot be told from its words, as in `ab = cd`."""
    renamed = relettered(text, old, new)
    try:
        marks = read_given(text, lang).marks(old)
    except CardgenError:
        return [renamed]
    with suppress(CardgenError):
        if read_given(renamed, lang).marks(new) == marks:
            return [renamed]
    return [mark.spelt(new) for mark in marks]
