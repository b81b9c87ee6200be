import csv
import datetime
import io
import zipfile

import openpyxl
import pytest
from deck_files import codes, parse, problems

from cardgen.decks import limits, to_data

ROWS = [["Numéro", "Aire", "Périmètre", "Figure"], [3, 4.5, "6 + racine(2)", ".../###\n#.."], ["é", 1, 4, "#"]]
CARDS = [
    {"id": "3", "area": "4.5", "perimeter": "6 + racine(2)", "figure": "...\n###\n#.."},
    {"id": "é", "area": "1", "perimeter": "4", "figure": "#"},
]


def as_csv(rows, separator=";", encoding="utf-8"):
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue().encode(encoding)


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    return book


def as_xlsx(*sheets):
    return saved(workbook(*sheets))


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def ods_cell(value):
    if isinstance(value, str):
        lines = "".join(f"<text:p>{line}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
    if isinstance(value, datetime.date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if value is None:
        return "<table:table-cell/>"
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def as_ods(rows, last_row="<table:table-cell/>"):
    """As LibreOffice saves it, with empty cells repeated to the edges of the sheet."""
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{last_row}</table:table-row>'
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cartes">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


FORMATS = pytest.mark.parametrize(("save", "name"), [(as_csv, "a.csv"), (as_xlsx, "a.xlsx"), (as_ods, "a.ods")])


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.csv", "a.TSV", "a.txt"])
def test_any_separator_and_encoding(separator, encoding, name):
    deck = parse(as_csv(ROWS, separator, encoding), name)
    assert (deck.diagnostics, to_data(deck)) == ([], {"game": "perimaire", "cards": CARDS})


@FORMATS
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Aire, périmètre : mon jeu"], ["Jeu : aires des CM2"], [], *ROWS[:2], [], [None] * 4, ROWS[2]],
        [[None, *reversed(row), "notes"] for row in ROWS],
        [[" ID ", "AREA (squares)", "perimetre\xa0:", "figure"], *ROWS[1:]],
        [ROWS[0], ["3.0", 4.5, "6 + racine(2)", "…/###/#.."], ROWS[0], ROWS[2]],
        [ROWS[0], ["-", "(carreaux)", "(cm)", "-"], ["3E+00", "4,50E+00", *ROWS[1][2:]], ["é", "１", 4, "#"]],
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(save, name, rows):
    deck = parse(save(rows), name)
    assert (deck.diagnostics, to_data(deck)) == ([], {"game": "perimaire", "cards": CARDS})


@FORMATS
def test_settings_stand_above_the_header(save, name):
    deck = parse(save([["Titre", "Figure"], ["Langue :", "Anglais"], ["Grille : 3,0"], *ROWS]), name)
    assert deck.settings.values == {"game": "perimaire", "title": "Figure", "language": "en", "grid": "3"}
    assert deck.settings.place_of("language").cell == "B2"


@FORMATS
def test_marks_and_points_in_cells(save, name):
    rows = [["Nature", "Codages", "Points"], ["carré", "AB = 4,5; AB = BC\nÂ = 90", "A(0;0)\nB(4,5;0)"], ["trapèze"]]
    marks, points = ["AB = 4,5", "AB = BC", "Â = 90"], {"A": ["0", "0"], "B": ["4,5", "0"]}
    assert to_data(parse(save(rows), name)) == {
        "game": "pikpoly",
        "cards": [{"id": "1", "nature": "carré", "marks": marks, "points": points}, {"id": "2", "nature": "trapèze"}],
    }


@FORMATS
def test_a_fraction_turned_into_a_date_is_named_with_its_cell(save, name):
    deck = parse(save([["Mon jeu"], [], ROWS[0], [1, datetime.date(2025, 2, 9), 4, "#"], ROWS[2]]), name)
    assert problems(deck) == [("date-in-cell", "B4")]
    assert (deck.diagnostics[0].card, deck.cards[0].unreadable, len(deck.cards)) == ("1", {"area"}, 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f"Aire;Figure\n{date};#", [("date-in-cell", "A2")]) for date in ("09-févr", "2-Sep", "09/02/2025", "09/02")),
        ("Aire;Figure\n9/2;#", []),
        ("sep=;\nAire;Figure\n4,5;#", []),
        ("Figure,Aire\n#,4,5", [("extra-cells", "A2")]),
        ("Nature;Codages\ncarré;AB = BC; Â = 90", [("extra-cells", "A2")]),
        ('Aire;Figure\n1;#\n2;"##\n3;###', [("bad-csv", "A3")]),
        ("Aire;Perimetr;Figure\n1;4;#", [("ignored-name", "B1")]),
        ("Titr;Mon jeu\nAire;Figure\n1;#", [("ignored-name", "A1")]),
        ("Aire;Area;Figure\n1;2;#", [("repeated-key", "B1")]),
        ("Aire;Nature\n1;carré", [("missing-game", 1)]),
        ("Nom;Note\nA;12", [("no-header", None)]),
        ("Aire;Figure\n", [("no-cards", 1)]),
        (";;\n;;\n", [("empty-file", None)]),
    ],
)
def test_what_is_ambiguous_in_a_csv_is_named(text, expected):
    assert problems(parse(text, "a.csv")) == expected


def test_labels_with_decimals_keep_their_zero():
    assert [card.id for card in parse("id;figure\n1.0;#\n1.1;##", "a.csv").cards] == ["1.0", "1.1"]


def test_the_first_sheet_with_cards_is_read_and_a_second_is_mentioned():
    deck = parse(as_xlsx([["Mode d'emploi"], ["Figure"]], ROWS, ROWS[:2]), "a.xlsx")
    assert (codes(deck), to_data(deck)["cards"]) == (["other-sheets"], CARDS)


@pytest.mark.parametrize("make", [lambda: as_xlsx(ROWS)[:-200], lambda: zipped({"word/document.xml": "<a/>"})])
def test_a_damaged_workbook_is_reported(make):
    assert codes(parse(make(), "a.xlsx")) == ["bad-workbook"]


def stray_cell():
    book = workbook(ROWS)
    book.active["XFD1048576"] = "x"
    return saved(book)


@pytest.mark.parametrize(
    "make",
    [
        stray_cell,
        lambda: as_xlsx([ROWS[0], *[["x" * 30_000] * 10] * 300]),
        lambda: as_ods(ROWS, ods_cell(1).replace("/>", ' table:number-columns-repeated="16000"/>')),
        lambda: zipped({"xl/worksheets/sheet1.xml": bytes(limits.UNPACKED_BYTES + 1)}),
        lambda: b"Figure\n" + b"#\n" * (limits.CARDS + 1),
        lambda: b"Figure" + b";" * (limits.SHEET_CELLS + 1),
    ],
)
def test_a_spreadsheet_past_a_limit_is_refused(make):
    assert codes(parse(make(), "a.csv")) == ["too-large"]


def test_errors_and_formulas_with_no_result_are_reported_in_the_decks_columns_only():
    rows = [[*ROWS[0], "Note"], [1, "=4+5", 8, "###", "=1+1"], [2, 3, "#DIV/0!", "##/#."], [3, 1, 4, "#REF!"]]
    deck = parse(as_xlsx([["Mode d'emploi"]], rows), "deck.xlsx")
    assert problems(deck) == [("uncomputed-cell", "B2"), ("uncomputed-cell", "C3"), ("uncomputed-cell", "D4")]


def test_a_column_that_opens_with_a_missing_fields_name_is_not_ignored_in_silence():
    deck = parse(as_csv([["Numéro", "Aire de la figure", "Figure", "Figure vue en classe"], [1, 99, "#", ""]]), "d.csv")
    assert problems(deck) == [("ignored-name", "B1")]


def test_plural_headers_are_read():
    assert to_data(parse(as_csv([["Numéros", "Aires", "Périmètres", "Figures"], *ROWS[1:]]), "d.csv"))["cards"] == CARDS


@pytest.mark.parametrize(("heading", "ignored"), [("", ["D2", "D3"]), ("Remarque", ["Remarque"])])
def test_a_mark_beside_its_column_gets_a_warning_and_a_remark_does_not(heading, ignored):
    rows = [["Numéro", "Nature", "Codages", heading], [1, "isocèle", "AB=AC", "Â = 90"], [2, "carré", "", "à revoir"]]
    deck = parse(as_xlsx(rows), "deck.xlsx")
    assert (problems(deck), deck.ignored) == ([("ignored-name", "D2")], ignored)


def test_a_row_may_hold_several_settings():
    deck = parse(as_xlsx([["Titre", "X", "Grille", 2, "à finir"], *ROWS]), "deck.xlsx")
    assert (deck.settings.values["title"], deck.settings.values["grid"], deck.ignored) == ("X", "2", ["à finir"])
