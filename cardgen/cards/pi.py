"""The setting `pi`: the number that pupils are told to take for π."""

from collections.abc import Iterator
from fractions import Fraction

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.geometry.exact import Exact
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "asking")

_VALUES = {text: Exact(Fraction(text)) for text in ("3.14", "3.142", "3.1416", "3.14159", "22/7")}


def pi_named(text: str) -> Exact | None:
    return _VALUES.get(text.replace(",", ".").replace(" ", "").lstrip("≈~"))


def bad_pi(settings: Record) -> Iterator[Diagnostic]:
    if (text := settings.text("pi")) and not pi_named(text):
        yield settings.problem("bad-setting", T("bad-pi", text=excerpt(text)), "pi")
