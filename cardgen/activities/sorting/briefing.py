"""Sorting as it is told to a class."""

from cardgen.activities.edition import Briefing, Edition
from cardgen.activities.sorting.examples import example_card, strip
from cardgen.activities.sorting.mat import mat_for
from cardgen.activities.sorting.rulebook import sought
from cardgen.words import Catalog

T = Catalog(__file__, "rulebook")


def briefing(edition: Edition) -> Briefing:
    mat = mat_for(edition)
    steps = [T("take"), sought(mat), *map(T, ("find", "lay", "count", "check"))]
    if not mat.places:
        return Briefing(T("goal"), steps, [], [])
    examples = strip(mat, edition.look)
    return Briefing(T("goal"), steps, [examples[:2], examples[2:]], [example_card(mat)[0]])
