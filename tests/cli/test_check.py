"""`cardgen check`, through its exit status, its JSON and what it shows."""

import re
from pathlib import Path

import pdfplumber
import pytest
from command_line import cardgen, json_lines
from known_decks import SAMPLE

from cardgen.api import shipped_decks

STAIRS = """\
game: perimaire
cards:
  - {id: A, area: 3, figure: "##/#."}
  - id: B
    area: 3
    figure: "###"
  - {id: C, figure: "##/##"}
  - {id: D, figure: "###/#.."}
"""


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def errors(report):
    return [(each["code"], each["card"], each["line"]) for each in report["diagnostics"] if each["severity"] == "error"]


def test_the_shipped_decks_pass_strictly_with_one_object_each():
    result = cardgen("check", *SAMPLE, "--json", "--strict")
    reports = json_lines(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [(report["deck"], report["ok"]) for report in reports] == [(name, True) for name in SAMPLE]
    assert {each["severity"] for report in reports for each in report["diagnostics"]} == {"note"}


@pytest.mark.parametrize(
    ("deck", "card", "field", "value", "code"),
    [
        ("perimaire-4x4", "19", "area", "13", "wrong-area"),
        ("perimaire-3x3", "T", "perimeter", "12", "wrong-perimeter"),
        ("perimaire-diago", "3", "perimeter", "9,66", "wrong-perimeter"),
        ("pikpoly", "14", "nature", "losange", "wrong-nature"),
        ("pikpoly", "16", "nature", "carré", "unproven-nature"),
        ("pikpoly", "11", "marks", "[AB // CD, AC ⊥ BD]", "false-mark"),
    ],
)
def test_one_falsified_value_names_its_card_and_line(deck, card, field, value, code):
    lines = shipped_decks()[deck].read_text(encoding="utf-8").splitlines()
    start = next(number for number, line in enumerate(lines) if re.search(rf'- id: "?{card}"?$', line))
    number = next(number for number in range(start, len(lines)) if lines[number].startswith(f"    {field}:"))
    lines[number] = f"    {field}: {value}"
    write("mine.yaml", "\n".join(lines))

    result = cardgen("check", "mine.yaml", "--json")
    [report] = json_lines(result.stdout)
    assert (result.exit_code, report["ok"], errors(report)) == (1, False, [(code, card, number + 1)])
    shown = cardgen("check", "mine.yaml").stdout
    assert f"error[{code}]" in shown
    assert f"--> mine.yaml:{number + 1}, card {card}\n" in shown
    assert f"{number + 1} | {lines[number]}\n" in shown
    assert "= hint: " in shown


def test_a_spreadsheet_gets_the_cell():
    write("mine.csv", "Numéro;Aire;Figure\nA;3;##/#.\nB;4;###\n")
    assert "--> mine.csv:B3, carte B\n" in cardgen("check", "mine.csv", "--lang", "fr").stdout


def test_strict_fails_on_a_warning():
    write("twins.yaml", STAIRS + '  - {id: E, figure: "#/#/#"}\n')
    lenient, strict = cardgen("check", "twins.yaml"), cardgen("check", "twins.yaml", "--strict", "--json")
    assert "warning[duplicate-figure]" in lenient.stdout
    assert (lenient.exit_code, strict.exit_code, json_lines(strict.stdout)[0]["ok"]) == (0, 1, False)


def test_every_deck_is_answered_and_the_worst_status_wins():
    result = cardgen("check", write("empty.yaml", ""), "absent.yaml", write("good.yaml", STAIRS), "--json")
    empty, absent, good = json_lines(result.stdout)
    assert result.exit_code == 2
    assert [empty["ok"], absent["ok"], good["ok"]] == [False, False, True]
    assert (absent["deck"], absent["cards"], errors(absent)) == ("absent", [], [("missing-file", None, None)])


def test_explain_prints_a_proof_for_each_card():
    shown = cardgen("check", "pikpoly", "--explain", "--lang", "fr").stdout
    proofs = dict(re.findall(r"^Carte (\d+)\n((?:  .+\n)+)", shown, re.MULTILINE))
    assert len(proofs) == 24
    assert "diagonales" in proofs["5"]
    assert "losange" in proofs["5"]


def test_the_report_is_written_and_json_stays_alone_on_standard_output():
    write("mine.yaml", STAIRS.replace("id: A, area: 3", "id: ZX, area: 7"))
    result = cardgen("check", "mine.yaml", "--json", "--report", "faults.pdf")
    assert (result.exit_code, len(json_lines(result.stdout))) == (1, 1)
    with pdfplumber.open("faults.pdf") as pdf:
        assert "ZX" in pdf.pages[0].extract_text()
