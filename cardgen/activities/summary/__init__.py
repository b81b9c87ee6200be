"""The page that pupils paste into their books: what a deck's solutions use, and one of them worked out."""

from typing import TYPE_CHECKING

from cardgen.activities.activity import Activity, Made
from cardgen.parameters import Arguments
from cardgen.words import Catalog

if TYPE_CHECKING:
    from cardgen.activities.edition import Edition

T = Catalog(__file__)


class Summary(Activity):
    name = "summary"
    words = T

    def make(self, edition: "Edition", arguments: Arguments) -> Made:
        from cardgen.activities.summary.page import make

        return make(edition)
