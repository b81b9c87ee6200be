"""`cardgen build`, `export` and `calibrate`: what lands on disk."""

import os
from pathlib import Path

import pdfplumber
import pytest
from command_line import cardgen
from printed import pictures

A4, LETTER, A3 = (595, 842), (612, 792), (842, 1191)


@pytest.fixture
def deck():
    assert cardgen("new", "perimaire", "mine.yaml", "--lang", "fr").exit_code == 0
    return Path("mine.yaml")


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


def first_page(path):
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[0]
        return tuple(sorted([round(page.width), round(page.height)])), page.extract_text()


def test_build_writes_the_whole_kit_and_names_each_file():
    result = cardgen("build", "pikpoly")
    parts = [f"pikpoly/{part}.pdf" for part in ["cards", "answers", "rules", "extras", "board", "solutions", "kit"]]
    assert (result.exit_code, result.stderr) == (0, "")
    assert set(files("output")) == set(parts)
    assert all(str(Path("output", part)) in result.stdout for part in parts)


def test_a_deck_with_errors_leaves_earlier_output_untouched_and_the_next_deck_is_built(deck):
    cardgen("build", deck, "--only", "cards")
    before = files("output/mine")
    deck.write_text("{game: perimaire, cards: [{id: 1, area: 5, figure: '##'}]}", encoding="utf-8")
    result = cardgen("build", deck, "perimaire-3x3", "--only", "cards")
    assert result.exit_code == 1
    assert "error[wrong-area]" in result.stderr
    assert files("output/mine") == before != {}
    assert set(files("output/perimaire-3x3")) == {"cards.pdf"}


def test_two_decks_may_not_share_a_folder(deck):
    cardgen("convert", deck, "Mine.csv")
    result = cardgen("build", deck, "Mine.csv")
    assert result.exit_code == 2
    assert "would both be written" in result.stderr
    assert not Path("output").exists()


def test_a_folder_that_cannot_be_written_is_named(deck):
    Path("taken").touch()
    result = cardgen("build", deck, "--only", "cards", "-o", "taken")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr


@pytest.mark.parametrize(("args", "french"), [([], True), (["--lang", "en"], False)])
def test_print_follows_the_deck_unless_a_language_is_asked_for(deck, args, french):
    assert "verified" in cardgen(*args, "build", deck, "--only", "cards").stdout
    assert ("imprimer" in first_page("output/mine/cards.pdf")[1].lower()) == french


@pytest.mark.parametrize(("args", "paper"), [([], LETTER), (["--paper", "a3"], A3)])
def test_the_paper_is_set_once_and_a_flag_overrides_it(deck, args, paper):
    cardgen("build", deck, "--only", "cards", *args, CARDGEN_PAPER="letter")
    assert first_page("output/mine/cards.pdf")[0] == paper


def test_the_printers_offset_and_flip_do_what_their_flags_do_and_spare_one_sided_print(deck):
    def cards(*args, **variables):
        assert cardgen("build", deck, "--only", "cards", *args, **variables).exit_code == 0
        return files("output")

    printer = {"CARDGEN_OFFSET": "-1.5,2", "CARDGEN_FLIP": "short"}
    flagged = cards("--sides", "duplex", "--offset", "-1.5,2", "--flip", "short")
    assert cards("--sides", "duplex", **printer) == flagged != cards("--sides", "duplex")
    assert cards(**printer) == cards()


def test_a_bad_variable_is_named(deck):
    result = cardgen("build", deck, CARDGEN_PAPER="a9")
    assert result.exit_code == 2
    assert "CARDGEN_PAPER cannot be “a9”" in result.stderr


def test_the_teacher_is_told_the_groups(deck):
    assert "7" in cardgen("build", deck, "--only", "cards", "--pupils", "25").stdout.partition("note:")[2]


@pytest.mark.parametrize(("format", "signature"), [("svg", b"<svg"), ("png", b"PNG")])
def test_export_writes_one_picture_a_card(format, signature):
    assert cardgen("export", "perimaire-3x3", "--format", format, "-o", "pictures").exit_code == 0
    pictures = files("pictures")
    assert len(set(pictures.values())) == 24
    assert all(name.endswith(format) and signature in content[:200] for name, content in pictures.items())


@pytest.mark.parametrize(
    ("args", "path"),
    [([], "output/calibration.pdf"), (["-o", "sheet.pdf"], "sheet.pdf"), (["-o", "here"], "here/calibration.pdf")],
)
def test_calibrate(args, path):
    assert cardgen("calibrate", *args).exit_code == 0
    assert set(files(".")) == {path}
    assert first_page(path)[0] == A4


def test_only_may_be_repeated():
    assert cardgen("build", "perimaire-3x3", "--only", "cards", "--only", "rules,answers").exit_code == 0
    assert set(files("output/perimaire-3x3")) == {"cards.pdf", "rules.pdf", "answers.pdf"}


def test_tables_make_one_kit_even_from_a_path_with_a_colon_and_a_comma(deck):
    # A full path has a colon on Windows, where a name may hold none.
    path = deck.rename("aires, 6e.yaml" if os.name == "nt" else "C:aires, 6e.yaml").absolute()
    result = cardgen("build", "--tables", f"{path}:2,perimaire-3x3:1", "--tables", f"{path}:1", "--only", "kit")
    assert (result.exit_code, set(files("output"))) == (0, {"class/kit.pdf"})
    assert "2 decks verified, for 4 tables" in result.stdout


def test_one_wrong_deck_stops_a_class(deck):
    deck.write_text("{game: perimaire, cards: [{id: 1, area: 5, figure: '##'}]}", encoding="utf-8")
    result = cardgen("build", "--tables", "perimaire-3x3:1,mine.yaml:2")
    assert (result.exit_code, files("output")) == (1, {})
    assert "error[wrong-area]" in result.stderr
    assert cardgen("build", deck, "--tables", "perimaire-3x3:1").exit_code == 2


def test_the_decks_of_one_build_share_no_symbol():
    cardgen("build", "perimaire-3x3", "perimaire-4x4", "--sets", "2", "--only", "rules")
    firsts = (pictures(content)[:2] for content in files("output").values())
    assert len({page[:35, -35:].tobytes() for pages in firsts for page in pages}) == 4
