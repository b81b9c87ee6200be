"""The steps of a model answer, as values. Proofs, areas and perimeters are all made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.geometry.exact import Exact
from cardgen.geometry.facts import Fact
from cardgen.geometry.levels import Level
from cardgen.geometry.terms import Term
from cardgen.words import Text


class Calculation(NamedTuple):
    """What is sought, the formula in words if there is one, and the same with numbers.

    One that `is_set_out` stands under its sentence. Any other is a sentence itself.
    """

    sought: Text
    term: Term
    formula: Text | None = None
    is_set_out: bool = False


class Step(NamedTuple):
    """Lines that say what is known and which rule applies, then any calculations, then lines that conclude.

    `taught` is the level of its rule or its method. A step of a proof `gave` some facts.
    """

    rule: str
    taught: Level
    leads: Sequence[Text] = ()
    calculations: Sequence[Calculation] = ()
    closing: Sequence[Text] = ()
    gave: Sequence[Fact] = ()

    @property
    def level(self) -> Level:
        return max([self.taught, *(each.term.level for each in self.calculations)])

    @property
    def sought(self) -> Text:
        return self.calculations[-1].sought

    @property
    def term(self) -> Term:
        return self.calculations[-1].term

    @property
    def result(self) -> Exact:
        return self.term.value

    def seeking(self, sought: Text) -> "Step":
        return self._replace(calculations=(*self.calculations[:-1], self.calculations[-1]._replace(sought=sought)))

    def with_pi(self, pi: Exact | None) -> "Step":
        if pi is None:
            return self
        return self._replace(calculations=[each._replace(term=each.term.with_pi(pi)) for each in self.calculations])

    def after(self, lead: Text) -> "Step":
        return self._replace(leads=(lead, *self.leads))


def calculating(sought: Text, formula: Text | None, term: Term, taught: Level = Level.CM1) -> Step:
    return Step("calculation", taught, calculations=(Calculation(sought, term, formula),))
