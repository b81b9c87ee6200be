"""The setting `pi`: the number that pupils are told to take for π."""

from collections.abc import Iterator

from cardgen.decks.diagnostics import Diagnostic
from cardgen.decks.model import Record
from cardgen.geometry.exact import Exact
from cardgen.words import Catalog, excerpt

T = Catalog(__file__, "asking")

_VALUES = {"3.14": Exact(314, 100), "3.1416": Exact(31416, 10000), "3.142": Exact(3142, 1000), "22/7": Exact(22, 7)}


def pi_named(text: str) -> Exact | None:
    return _VALUES.get(text.replace(",", ".").replace(" ", "").lstrip("≈~"))


def bad_pi(settings: Record) -> Iterator[Diagnostic]:
    if (text := settings.text("pi")) and not pi_named(text):
        yield settings.problem("bad-setting", T("bad-pi", text=excerpt(text)), "pi")
