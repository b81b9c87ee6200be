"""« Un angle droit » is put on the first corner only where any other would prove as much."""

from itertools import combinations

import pytest

from cardgen.cards.marked.notation.givens import read_given
from cardgen.cards.marked.notation.marking import Marker
from cardgen.geometry.lettering import Lettering
from cardgen.notation.unlettered import go_together, placing
from cardgen.proofs.polygon.verdict import decide

ANY = ["un angle droit", "trois côtés égaux", "trois angles égaux"]
PROPERTIES = {
    "ABC": [*ANY, "deux côtés égaux", "deux angles égaux"],
    "ABCD": [*ANY, "trois angles droits", "deux côtés consécutifs égaux", "deux côtés parallèles et égaux"],
}


def nature(vertices, first, second, turn):
    turned = (*vertices[turn:], *vertices[:turn])
    (placed,) = placing(read_given(second).facts[0]).readings(turned)
    marks = Marker("", Lettering(vertices)).marks([*read_given(first).facts, *placed])
    return decide(len(vertices), marks).nature


@pytest.mark.parametrize(
    ("vertices", "first", "second"),
    [(name, *pair) for name in PROPERTIES for pair in combinations(PROPERTIES[name], 2)],
)
def test_two_properties_go_together_if_they_prove_no_more_than_they_would_anywhere(vertices, first, second):
    chosen, *others = (nature(vertices, first, second, turn) for turn in range(len(vertices)))
    is_safe = all(chosen and other.implies(chosen) for other in others if other)
    assert go_together(read_given(first).placings + read_given(second).placings) == is_safe
