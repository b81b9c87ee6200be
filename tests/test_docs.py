"""The manual is true: its examples run, its links lead somewhere, and it lists the options and codes that exist.

A page's examples run in order, in one empty folder. A block with `title="name"` is written to that file. Each
`$ cardgen` line of a `console` block must exit with 0, or as its `# exit N` says; in a `console verbatim` block it must
also print what is shown, where `…` stands for anything.
"""

import re
import shlex
import textwrap
import tomllib
from itertools import dropwhile, takewhile
from pathlib import Path
from random import Random
from urllib.parse import unquote

import pytest
from command_line import cardgen, json_lines

from cardgen.api import check, games
from cardgen.cli.program import COMMANDS
from cardgen.words import fold

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCED = re.compile(r"^ *```(?P<info>.*)\n(?P<body>(?s:.*?))^ *```$", re.MULTILINE)
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
EVERYWHERE = {"--help", "--lang"}


def page_name(page):
    return page.name


def prose(page):
    return FENCED.sub("", PAGES[page])


def run_example(line):
    """Run `NAME=value cardgen ... > file`, where the variables and the redirection are optional."""
    words = shlex.split(line, comments=True)
    variables = dict(word.split("=", 1) for word in takewhile(lambda word: word != "cardgen", words))
    _, *args = dropwhile(lambda word: word != "cardgen", words)
    target = None
    if ">" in args:
        *args, _, target = args
    # The editor runs until it is stopped, so only its options are tried.
    result = cardgen(*args, *(["--help"] if args[:1] == ["edit"] else []), **variables)
    if target:
        Path(target).write_bytes(result.stdout_bytes)
    return result


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in PAGES[page]], ids=page_name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in FENCED.finditer(PAGES[page]):
        body = textwrap.dedent(block["body"])
        if title := re.search(r'title="(.+?)"', block["info"]):
            Path(title[1]).write_text(body, encoding="utf-8")
        if not block["info"].startswith("console"):
            continue
        examples = re.findall(r"^\$ ((?:\w+=\S+ )*cardgen\b.*)\n((?:(?!\$ ).*\n)*)", body.replace("\\\n", ""), re.M)
        for line, shown in examples:
            result = run_example(line)
            status = re.search(r"# exit (\d+)$", line)
            assert result.exit_code == (int(status[1]) if status else 0), f"{line}\n{result.output}"
            if "verbatim" in block["info"]:
                printed = " ".join(result.output.replace("\\", "/").split())
                assert [piece for piece in shown.split("…") if " ".join(piece.split()) not in printed] == [], printed


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_relative_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")([^)":\s]+)[)"]', re.sub(r"`.*?`", "", prose(page))):
        name, _, anchor = unquote(link).partition("#")
        target = (page.parent / name).resolve() if name else page
        if not target.exists() or (anchor and target in PAGES and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_guide_names_the_buttons_and_pages_that_exist():
    """The section on installing is left out, since it quotes the buttons of Windows."""
    guide = prose(ROOT / "docs" / "guide-enseignant.md").partition("\n## Installer")[0]
    named = {fold(name) for name in re.findall(r"«\s([A-ZÀÉ].*?)\s»", guide, re.DOTALL)}
    catalogues = (tomllib.loads(path.read_text(encoding="utf-8")) for path in ROOT.glob("cardgen/**/*.toml"))
    labels = [entry["fr"] for catalogue in catalogues for entry in catalogue.values() if "fr" in entry]
    assert len(named) > 10
    assert named - {fold(re.split(r" [:(]", label)[0]) for label in labels if isinstance(label, str)} == set()


def table_rows(text):
    rows = re.findall(r"^\| (`.*) \|$", text, re.MULTILINE)
    return [[cell.replace("\\|", "|") for cell in row.split(" | ")] for row in rows]


def real_options(command):
    rows = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", cardgen(*command.split(), "--help").stdout, re.MULTILINE)
    assert set(rows) >= EVERYWHERE
    return set(rows) - EVERYWHERE


@pytest.mark.parametrize("command", [*COMMANDS, *(f"generate {game}" for game in games())])
def test_the_documented_options_are_the_real_ones(command):
    sections = dict(re.findall(r"^#+ `(.+)`\n((?:(?!#+ ).*\n)*)", prose(ROOT / "docs" / "commands.md"), re.MULTILINE))
    documented = {flag for cells in table_rows(sections[command]) for flag in FLAG.findall(cells[0])}
    inherited = real_options("generate") if command.startswith("generate ") else set()
    assert real_options(command) - inherited <= documented <= real_options(command)


CODES = table_rows(prose(ROOT / "docs" / "diagnostics.md"))
CODE_EXAMPLES = [
    pytest.param(code.strip("`"), severity, example.strip("`"), id=code.strip("`"))
    for code, severity, _, example in CODES
    if re.fullmatch("`[^`]+`", example)
]


@pytest.mark.parametrize(("code", "severity", "example"), CODE_EXAMPLES)
def test_each_example_of_a_diagnostic_gives_it(code, severity, example, tmp_path):
    deck = tmp_path / "example.yaml"
    deck.write_text(example, encoding="utf-8")
    [report] = json_lines(cardgen("check", deck, "--json").stdout)
    found = [diagnostic for diagnostic in report["diagnostics"] if diagnostic["code"] == code]
    assert found, report["diagnostics"]
    assert found[0]["severity"] in severity
    assert found[0]["hint"] or found[0]["severity"] == "note"


DECKS = [example.values[2] for example in CODE_EXAMPLES]
TOKEN = re.compile(r"[^{}\[\],:]+")
SLIPS = sorted({token for deck in DECKS for token in TOKEN.findall(deck)} | {" ", " -1", " []", " {}"})


def test_every_code_that_a_slip_in_an_example_gives_is_documented(tmp_path):
    rng, path, given = Random(0), tmp_path / "slip.yaml", set()
    for deck in filter(TOKEN.search, DECKS * 6):
        start, end = rng.choice(list(TOKEN.finditer(deck))).span()
        path.write_text(deck[:start] + rng.choice(SLIPS) + deck[end:], encoding="utf-8")
        given |= {diagnostic.code for diagnostic in check(path).diagnostics}
    documented = {code.strip("`") for code, *_ in CODES}
    assert {code.partition("/")[0] for code in given} <= documented
    assert len(given) > len(documented) / 2
