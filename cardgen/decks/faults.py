"""How the readers give up on a field, a card or a file."""

from cardgen.decks.diagnostics import NOWHERE, Diagnostic, Place, Severity
from cardgen.words import Catalog

T = Catalog(__file__)


class Fault(Exception):
    """A problem on its way to becoming a `Diagnostic`. `key` names its sentence: the code, then any `/variant`."""

    def __init__(self, key: str, place: Place = NOWHERE, /, **values: object) -> None:
        super().__init__(key)
        self.code = key.partition("/")[0]
        self.message = T(key, **values)
        self.place = place

    def diagnostic(self, severity: Severity = Severity.ERROR) -> Diagnostic:
        return Diagnostic(severity, self.code, self.message, self.place)


class ReportedFault(Fault):
    """Drops a value in silence, since one diagnostic already speaks for it and for others."""
