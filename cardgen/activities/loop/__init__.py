"""« J'ai… qui a… ? »: each pupil's card answers one question and asks the next, round a closed loop."""

from typing import TYPE_CHECKING

from cardgen.activities.activity import SEED, Activity, Made
from cardgen.parameters import Arguments, Parameter
from cardgen.words import Catalog

if TYPE_CHECKING:
    from cardgen.activities.edition import Edition

T = Catalog(__file__)


class Loop(Activity):
    name = "loop"
    words = T
    parameters = (
        Parameter("pupils", int, T("pupils-help"), 28, bounds=(2, 60)),
        Parameter("ask", str, T("ask-help"), choices=("nature", "area", "perimeter", "length", "angle")),
        SEED,
    )

    def make(self, edition: "Edition", arguments: Arguments) -> Made:
        from cardgen.activities.loop.parts import make

        return make(edition, arguments.whole("pupils"), arguments.text("ask"), arguments.whole("seed"))
