"""A pupil's worksheet or test, in as many twin versions as wanted, and its key."""

from typing import TYPE_CHECKING

from cardgen.activities.activity import SEED, Activity, Made
from cardgen.activities.worksheet.asks import ASKS, MOST_QUESTIONS
from cardgen.parameters import Arguments, Parameter
from cardgen.words import Catalog

if TYPE_CHECKING:
    from cardgen.activities.edition import Edition

T = Catalog(__file__)


class Worksheet(Activity):
    name = "worksheet"
    words = T
    parameters = (
        Parameter("questions", int, T("questions-help"), 8, bounds=(1, MOST_QUESTIONS)),
        Parameter("cards", str, T("cards-help"), many=True),
        Parameter("ask", str, T("ask-help"), choices=ASKS),
        Parameter("versions", int, T("versions-help"), 1, bounds=(1, 100)),
        Parameter("points", int, T("points-help"), bounds=(1, 200)),
        Parameter("adapted", bool, T("adapted-help"), False),
        Parameter("fresh", bool, T("fresh-help"), False),
        SEED,
    )

    def make(self, edition: "Edition", arguments: Arguments) -> Made:
        from cardgen.activities.worksheet.parts import make

        return make(edition, arguments)
