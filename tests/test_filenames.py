import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.filenames import safe_stem


@pytest.mark.parametrize(
    ("text", "stem"),
    [("Périmaire 4 × 4 : 6e B", "Perimaire-4-x-4-6e-B"), ("../../x", "x"), ("Con.", ""), ("lpt1", ""), ("★", "")],
)
def test_a_name_follows_its_text(text, stem):
    assert safe_stem(text, 50) == stem


@given(st.text(), st.integers(1, 20))
def test_any_text_gives_a_short_plain_name(text, limit):
    stem = safe_stem(text, limit)
    assert len(stem) <= limit
    assert re.fullmatch("([A-Za-z0-9]+(-[A-Za-z0-9]+)*)?", stem)
