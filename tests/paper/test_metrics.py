"""Fira Sans is measured without fontTools, which must agree on every character."""

import subprocess
import sys

import pytest

from cardgen.paper.fonts import fira
from cardgen.paper.typeface import Typeface


@pytest.mark.parametrize("bold", [False, True])
def test_fira_has_the_characters_and_widths_that_fonttools_reads(bold):
    def widths(face):
        return {char: face.advance(char) for char in map(chr, range(0x20000)) if char in face}

    expected = widths(Typeface(fira(bold).path))
    assert len(expected) > 1000
    assert widths(fira(bold)) == expected


def test_checking_a_deck_loads_no_font_library():
    script = "import sys, cardgen; cardgen.check('pikpoly'); assert not {'fontTools', 'reportlab'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", script], check=True)
