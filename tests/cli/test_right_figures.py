"""Right figures are one thing, and a playable deck another."""

import pytest
from command_line import cardgen as run

import cardgen

BARS = "game: perimaire\ncards:\n" + "".join(f"  - {{figure: '{'#' * length}'}}\n" for length in range(1, 6))


@pytest.fixture
def bars(tmp_path):
    (tmp_path / "bars.yaml").write_text(BARS)
    return tmp_path / "bars.yaml"


def test_right_figures_export_even_if_they_cannot_be_played(bars, tmp_path):
    result = run("export", bars, "-o", tmp_path)
    assert (result.exit_code, "unplayable" in result.output) == (0, False)
    assert len(list((tmp_path / "bars").glob("*.svg"))) == len(cardgen.check(bars).cards) == 5
    assert cardgen.draw(bars, "5").startswith(b"<svg")


@pytest.mark.parametrize("command", ["check", "build", "simulate"])
def test_the_game_still_needs_a_playable_deck(command, bars, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(command, bars)
    assert (result.exit_code, result.output.count("unplayable")) == (1, 5)


@pytest.mark.parametrize(
    "deck", [BARS.replace("{figure: '#'}", "{figure: '#', area: 2}"), "game: perimaire\ncards: []"]
)
def test_a_wrong_figure_or_none_is_not_exported(deck, bars, tmp_path):
    bars.write_text(deck)
    assert run("export", bars, "-o", tmp_path).exit_code == 1
    assert not (tmp_path / "bars").exists()
