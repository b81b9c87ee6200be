import pytest

from cardgen.paper.fonts import standard_fonts
from cardgen.paper.recording import RecordingPen
from cardgen.paper.text import Type, write


@pytest.mark.parametrize(("typed", "letters"), [("FE\u0302G", "FEG"), ("M\u0302", "M")])
def test_an_angles_hat_spans_its_letters(typed, letters):
    pen = RecordingPen(standard_fonts())
    write(pen, 0, 0, f"Donc {typed} = 70°", Type(12))
    assert [text.text for text in pen.texts] == ["Donc ", letters, " = 70°"]
    (left, _), _, (right, top), _ = pen.texts[1].points
    (hat,) = pen.paths
    xs, ys = zip(*hat.points, strict=True)
    assert min(ys) > top
    assert (min(xs), max(xs)) == pytest.approx((left, right), abs=0.3)
