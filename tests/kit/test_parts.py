import re
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import reportlab
from command_line import cardgen_process
from PIL import Image
from printed import MM, bounds, centre, checked, cut_outlines, kit, pages, size, texts, track_numbers

import cardgen

FIGURES = ["'##/#.'", "'###'", "'##/##'", "'###/#..'", "'###/.#.'"]


@pytest.fixture
def deck(tmp_path):
    def write(title="Mine", ids="12345", settings=""):
        cards = "".join(f"  - {{id: '{id}', figure: {figure}}}\n" for id, figure in zip(ids, FIGURES, strict=True))
        path = tmp_path / "mine.yaml"
        path.write_text(f"game: perimaire\ntitle: '{title}'\n{settings}\ncards:\n{cards}", encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(("name", "board"), [("pikpoly", ["board"]), ("perimaire-3x3", [])])
def test_the_kit_is_its_parts_bookmarked_in_embedded_fonts_with_no_picture(name, board):
    files, parts = kit(name), ["cards", "answers", "rules", "extras", *board]
    assert [*files] == [f"{part}.pdf" for part in [*parts, "solutions", "kit"]]
    assert texts(files["kit.pdf"]) == [text for part in parts for text in texts(files[f"{part}.pdf"])]
    with pypdfium2.PdfDocument(files["kit.pdf"]) as document:
        bookmarks = [bookmark.get_title() for bookmark in document.get_toc()]
    assert bookmarks[:5] == ["Cartes", "Tableau autocorrectif", "Règle du jeu", "Pour l’enseignant", "Boîte"]
    assert bookmarks[5:] == ["Plateau" if board else "Feuille de score"]
    fonts = re.findall(rb"/BaseFont /(\S+)", files["kit.pdf"])
    assert len(fonts) == files["kit.pdf"].count(b"/FontFile2") > 0
    assert b"/Subtype /Image" not in files["kit.pdf"]


def test_another_process_writes_the_same_bytes(tmp_path):
    assert cardgen_process("build", "pikpoly", "-o", tmp_path, PYTHONHASHSEED="7").returncode == 0
    assert {path.name: path.read_bytes() for path in (tmp_path / "pikpoly").iterdir()} == kit("pikpoly")


def test_in_a_two_sided_kit_nothing_is_printed_behind_the_board():
    *_, first, behind_first, second, behind_second = texts(kit("pikpoly", sides="duplex")["kit.pdf"])
    assert "plateau 1/2" in first
    assert "plateau 2/2" in second
    assert behind_first == behind_second == "Ce verso reste blanc."


def test_a_perimaire_card_shows_its_label_twice_and_nothing_else():
    faces = [
        "".join(char["text"] for char in sheet.within_bbox(bounds(shape)).chars)
        for sheet in pages(kit("perimaire-3x3")["cards.pdf"])
        for shape in cut_outlines(sheet, (63, 88))
    ]
    assert faces == [card.id * 2 for card in checked("perimaire-3x3").cards] + ["ma figure"] * 3


def test_six_and_nine_are_underlined(deck):
    def lines(id):
        return cardgen.draw(deck(ids=[id, *"abcd"]), id).count(b"<path")

    assert lines("6") == lines("9") == lines("7") + 2


def test_a_number_has_the_colour_of_its_answer_unless_hints_are_off():
    def colours(**options):
        sheets = pages(kit("pikpoly", only="cards", **options)["cards.pdf"])
        words = [word for sheet in sheets for word in sheet.extract_words(extra_attrs=["non_stroking_color", "size"])]
        numbers = {
            word["text"]: word["non_stroking_color"] for word in words if word["size"] > 11.5 and word["text"].isdigit()
        }
        return numbers, {shape["stroking_color"] for shape in sheets[1].curves if size(shape) == (44, 10.5)}

    numbers, answers = colours()
    by_nature = {(card.nature, numbers[card.id]) for card in checked("pikpoly").cards}
    assert len(by_nature) == len(answers) == 12
    assert {colour for _, colour in by_nature} == answers
    assert len(set(colours(no_hints=True)[0].values())) == 1
    assert "cartes 2, 19, 21" in texts(kit("pikpoly")["cards.pdf"])[1]
    assert "carte" not in texts(kit("pikpoly", only="cards", no_hints=True)["cards.pdf"])[1]


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 2), ("letter", 2), ("a3", 1)])
def test_the_board_shows_each_card_once(paper, sheets):
    board = pages(kit("pikpoly", only="board", paper=paper)["board.pdf"])
    assert len(board) == sheets
    assert track_numbers(board) == [*range(1, 25)]


@pytest.mark.parametrize("count", [8, 13, 36])
def test_the_board_follows_the_number_of_cards(count):
    made = cardgen.build(cardgen.generate("pikpoly", level="college", cards=count), None, only="board", paper="a3")
    (sheet,) = pages(made.files["board.pdf"])
    assert len({centre(shape) for shape in sheet.rects if size(shape)[0] == size(shape)[1]}) == count


def test_a_track_too_long_for_a_board_is_built_without_one(tmp_path):
    long = cardgen.generate("pikpoly", level="college", cards=70)
    (stale,) = cardgen.build(cardgen.generate("pikpoly", cards=8), tmp_path, only="board").paths
    made = cardgen.build(long, tmp_path)
    assert not stale.exists()
    assert "70 places" in made.notes[0].render("en")


def test_the_box_is_wide_enough_for_the_cards_and_deep_enough_for_the_pile():
    sheet = pages(kit("perimaire-4x4")["extras.pdf"])[0]
    folds = sorted(
        line["x0"] / MM for line in sheet.lines if line["dash"] and line["dash"][0] and size(line) == (0, 90)
    )
    assert folds[1] - folds[0] == pytest.approx(65, abs=0.1)
    assert 36 * 0.3 < folds[2] - folds[1] < 25


def test_flags_override_the_decks_own_settings(deck):
    path = deck(settings="card-size: bridge\ncolour: red")
    (sheet,) = pages(cardgen.build(path, None, only="cards").files["cards.pdf"])
    assert len(cut_outlines(sheet, (57, 88))) == 9
    assert all(
        red > 1.3 * blue
        for red, _, blue in (
            shape["non_stroking_color"] for shape in sheet.rects if size(shape) == (57, 88) and shape["fill"]
        )
    )
    (sheet,) = pages(cardgen.build(path, None, only="cards", card_size="50x70").files["cards.pdf"])
    assert len(cut_outlines(sheet, (50, 70))) == 12


def test_users_text_prints_as_typed(deck):
    title = "R&D <b>AB<CD</b> cœur"
    files = cardgen.build(deck(title, ids=["<i>", "&amp;", "(x)\\", "{0}", "%s"]), None).files
    assert all(title in texts(content)[0] for content in files.values())
    assert all(id in texts(files["cards.pdf"])[0] for id in ["<i>", "&amp;", "(x)\\", "{0}", "%s"])


def test_long_text_stays_on_its_card(deck):
    (sheet,) = pages(cardgen.build(deck(ids=["W" * 30, *"abcd"]), None, only="cards").files["cards.pdf"])
    card = min(cut_outlines(sheet, (63, 88)), key=lambda shape: (shape["top"], shape["x0"]))
    assert [char["text"] for char in sheet.within_bbox(bounds(card)).chars] == ["W"] * 60


def test_a_character_that_the_font_lacks_is_refused_on_its_line(deck):
    path = deck("Jeu ★")
    with pytest.raises(cardgen.DeckError) as refusal:
        cardgen.build(path, None)
    (problem,) = [each for each in refusal.value.report.diagnostics if each.severity == "error"]
    assert (problem.code, problem.place.line) == ("missing-glyph", 2)


def test_a_users_font_is_embedded_and_a_bad_one_refused(deck):
    vera = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
    assert b"BitstreamVeraSans" in cardgen.build(deck(), None, only="cards", font=vera).files["cards.pdf"]
    with pytest.raises(cardgen.UsageError, match="not a font"):
        cardgen.build(deck(), None, font=deck())


def test_a_refused_deck_leaves_earlier_output_untouched(deck, tmp_path):
    before = {path: path.read_bytes() for path in cardgen.build(deck(), tmp_path / "out").paths}
    with pytest.raises(cardgen.DeckError):
        cardgen.build(deck(ids="11234"), tmp_path / "out")
    assert {path: path.read_bytes() for path in (tmp_path / "out" / "mine").iterdir()} == before


@pytest.mark.parametrize("failure", [PermissionError(13, "Permission denied"), KeyboardInterrupt()])
def test_a_locked_file_or_ctrl_c_changes_no_file(deck, tmp_path, monkeypatch, failure):
    before = {path: path.read_bytes() for path in cardgen.build(deck(), tmp_path / "out").paths}
    really_open = Path.open

    def locked(path, *args, **kwargs):
        if path.name == "rules.pdf":
            raise failure
        return really_open(path, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        with pytest.raises((cardgen.CardgenError, KeyboardInterrupt), match=r"open in another program|^$"):
            cardgen.build(deck("Changed"), tmp_path / "out")
    assert {path: path.read_bytes() for path in (tmp_path / "out" / "mine").iterdir()} == before


def test_export_keeps_ids_as_text_and_files_in_their_folder(deck, tmp_path):
    ids = ["../../x", "a", "A", "<svg>", "CON"]
    paths = cardgen.api.export(deck(ids=ids), tmp_path / "out", format="svg")
    assert {path.parent for path in paths} == {tmp_path / "out" / "mine"}
    assert len({path.name.lower() for path in paths}) == 5
    assert [ElementTree.parse(path).find(".//{*}text").text for path in paths] == ids
    with Image.open(cardgen.api.export(deck(), tmp_path / "out", format="png")[0]) as picture:
        assert picture.size == pytest.approx((63 / 25.4 * 300, 88 / 25.4 * 300), abs=1)


def test_the_calibration_scales_are_in_millimetres_from_the_cross():
    front, back = pages(cardgen.api.calibrate())
    assert [centre(line) for line in front.lines if max(size(line)) == 110] == [
        pytest.approx((105, 148.5), abs=0.01)
    ] * 2
    assert sorted(round(centre(line)[0] - 105, 1) for line in back.lines if size(line)[0] == 0) == [*range(-10, 11)]


def test_building_one_part_names_the_older_ones_beside_it(deck, tmp_path):
    assert not cardgen.build(deck(), tmp_path, only="answers").notes
    (note,) = cardgen.build(deck(), tmp_path, only="cards").notes
    assert note.render("en").endswith("out of date: answers.pdf.")


@pytest.mark.parametrize("title", ["Les figures de la « 6e B »", "Jeu « aires et périmètres » !", "Qui suis-je donc ?"])
def test_no_line_on_a_box_starts_or_ends_with_a_lone_sign(deck, title):
    for width in range(34, 64, 3):
        (sheet, *_) = pages(
            cardgen.build(deck(title), None, only="extras", card_size=f"{width}x88").files["extras.pdf"]
        )
        upright = (char for char in sheet.chars if char["upright"])
        runs = ["".join(char["text"] for char in run) for _, run in groupby(upright, lambda char: char["top"])]
        assert not [run for run in runs if run[0] in "»!?" or run[-1] == "«"]
