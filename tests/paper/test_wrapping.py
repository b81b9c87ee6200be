"""Words that are wider than their line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.paper.fonts import standard_fonts
from cardgen.paper.text import Type, wrap

FONTS, TYPE = standard_fonts(), Type(10)


@pytest.mark.parametrize(
    ("word", "room", "lines"),
    [
        ("parallélogramme", "parallélogr-", ["parallélo-", "gramme"]),
        ("perpendiculaires", "perpendicul-", ["perpendicu-", "laires"]),
        ("quadrilateral", "quadrilatera", ["quadrilate-", "ral"]),
        ("rectangle-isocèle", "rectangle-isocè", ["rectangle-", "isocèle"]),
        ("périmètre\u00a0:\u00a0douze", "périmètre : dou", ["périmètre\u00a0:", "douze"]),
        ("1234+5678√2", "1234+567", ["1234+567", "8√2"]),  # a hyphen would read as a minus
        ("BCDE", "BCD", ["BCD", "E"]),
        ("GÉOMÉTRIE", "GÉOMÉTR-", ["GÉOMÉ-", "TRIE"]),
        ("«\u00a0losange\u00a0»", "« losange ", ["«\u00a0losan-", "ge\u00a0»"]),
        ("«\u00a01234\u00a0»", "« 1234 ", ["«\u00a0123", "4\u00a0»"]),
    ],
)
def test_where_a_long_word_breaks(word, room, lines):
    assert wrap(FONTS, word, FONTS.width(room, 10) + 0.01, TYPE) == lines


@given(st.text("aeébcrltmW12√ ", max_size=60), st.floats(8, 40))
def test_no_character_is_lost_and_no_line_overflows(text, width):
    lines = wrap(FONTS, text, width, TYPE)
    assert "".join(lines).replace("-", "").replace(" ", "") == text.replace(" ", "")
    assert all(FONTS.width(line, 10) <= width + 1e-9 for line in lines)
    assert all(line[-2].isalpha() for line in lines if line.endswith("-"))
