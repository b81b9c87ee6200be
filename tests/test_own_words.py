"""A teacher's own words and numbers of copies, from the deck file to the printed page."""

import re

import pytest
from deck_files import codes, parse, problems
from hypothesis import given, settings
from hypothesis import strategies as st
from printed import texts

import cardgen
from cardgen import api
from cardgen.decks import from_data, to_data
from cardgen.decks.writing import dump_deck
from cardgen.games import SCHEMAS

WORDS = {
    "school": "École <b>Jean & Marie</b>",
    "author": "Mme {Roy}",
    "instructions": "Nomme, puis justifie: l'aire d'abord!",
    "house-rules": ["Pas de règle, ni d'équerre ; on réfléchit.", "Attention : 2,5 s par tour"],
}
MARKED = [
    {"nature": "Deltoide", "marks": ["AB = AD", "CB = CD"], "copies": "3"},
    {"nature": "kite", "marks": ["EFGH est un deltoïde"]},
    {"nature": "losange", "marks": ["AB = BC = CD = DA"], "copies": "2"},
    {"nature": "carré", "marks": ["AB = BC = CD = DA", "angle A = 90"]},
    {"nature": "quadrilatère"},
    {"nature": "triangle rectangle", "marks": ["angle A = 90"], "copies": "4"},
]
NAMES = {"cerf-volant": "deltoïde", "rhombus": "isogone {x}"}
FIGURES = ["##/##", "####", "###/#..", "###/##.", "###/###"]


def pikpoly(**changes):
    return from_data({"game": "pikpoly", **WORDS, "names": NAMES, "cards": MARKED, **changes}, "own", SCHEMAS)


def perimaire(copies=("2", "", "", "", "6"), **changes):
    cards = [{"figure": figure, "copies": count} for figure, count in zip(FIGURES, copies, strict=True)]
    return from_data({"game": "perimaire", **WORDS, "cards": cards, **changes}, "own", SCHEMAS)


def errors(deck):
    found = [each for each in cardgen.check(deck).diagnostics if each.severity == "error"]
    assert all(each.message.render(lang) and each.message.hint(lang) for each in found for lang in ("fr", "en"))
    return [each.code for each in found]


def printed(files):
    return {name.removesuffix(".pdf"): " ".join(texts(content)) for name, content in files.items()}


@pytest.fixture(scope="module", params=[pikpoly, perimaire])
def everything(request):
    report = cardgen.check(request.param())
    files = cardgen.build(report, None).files
    for activity in ("worksheet", "slides"):
        files |= cardgen.make(activity, report, None).files
    return printed(files)


def test_they_print_as_typed(everything):
    for part in ("answers", "rules", "extras", "worksheet", "slides"):
        assert WORDS["school"] in everything[part] and WORDS["author"] in everything[part], part
    assert WORDS["instructions"] in everything["worksheet"]
    assert all(rule in everything["rules"] for rule in WORDS["house-rules"])


def test_the_instruction_replaces_the_usual_one():
    own, usual = (printed(cardgen.make("worksheet", pikpoly(instructions=text), None).files) for text in ("Go.", ""))
    assert "nature" in usual["worksheet"].partition("Date")[2][:60]
    assert "nature" not in own["worksheet"].partition("Date")[2][:60]


@pytest.mark.parametrize(("lang", "usual"), [("fr", "cerf-volant|losange"), ("en", "kite|rhombus| a isogone")])
def test_no_page_uses_a_name_that_the_teacher_replaced(lang, usual):
    report = cardgen.check(pikpoly())
    files = {**cardgen.build(report, None, lang=lang).files, **cardgen.make("worksheet", report, None, lang=lang).files}
    pages = printed(files | cardgen.make("slides", report, None, lang=lang).files)
    for part in ("cards", "answers", "rules", "solutions", "worksheet", "worksheet-key", "slides"):
        assert not [name for name in usual.split("|") if name in pages[part].lower()], part
    assert all("deltoïde" in pages[part] and "isogone {x}" in pages[part] for part in ("cards", "answers", "solutions"))


@pytest.mark.parametrize(
    ("typed", "lang", "said"),
    [
        ("une flèche", "fr", "est une flèche"),
        ("un deltoïde", "fr", "est un deltoïde"),
        ("an arrowhead", "en", "is an arrowhead"),
        ("arrowhead", "en", "is an arrowhead"),
    ],
)
def test_a_name_takes_its_own_article_once(typed, lang, said):
    noun = said.split()[-1]
    cards = [{"nature": noun, "marks": ["AB = AD", "CB = CD"]}, {"marks": [f"EFGH {said}"]}, *MARKED[2:] * 2]
    pages = printed(cardgen.build(pikpoly(names={"kite": typed}, cards=cards), None, lang=lang).files)
    text = " ".join(pages["kit"].split() + pages["solutions"].split())
    assert f"ABCD {said}" in text and f"EFGH {said}" in text
    assert set(re.findall(rf"\b(?:(?:une?|an?) )+(?={noun})", text.lower())) == {said.split()[1] + " "}


def test_an_adjective_is_not_renamed():
    pages = printed(cardgen.build(pikpoly(names={**NAMES, "rectangle": "oblong"}), None, only="solutions").files)
    assert "triangle rectangle" in pages["solutions"] and "triangle oblong" not in pages["solutions"]


@pytest.mark.parametrize(
    "names",
    [
        {"kit": "x"},
        {"kite": "losange"},
        {"kite": "x", "square": "X"},
        {"kite": "x", "cerf-volant": "y"},
        {"kite": "x" * 61},
    ],
)
def test_a_name_must_be_that_of_one_nature(names):
    assert errors(pikpoly(names=names, cards=MARKED[2:] * 2)) == ["bad-setting"]


@pytest.mark.parametrize(
    "change",
    [{"names": "deltoïde"}, {"names": {"kite": ""}}, {"house-rules": [{"Attention": "vite"}]}, {"school": ["a"]}],
)
def test_a_wrong_shape_is_an_error(change):
    assert errors(pikpoly(**change, cards=MARKED[2:] * 2)) == ["bad-value"]


@pytest.mark.parametrize(
    "change",
    [
        {"school": "山"},
        {"author": "山"},
        {"instructions": "山"},
        {"house-rules": ["a", "山"]},
        {"names": {**NAMES, "square": "山"}},
    ],
)
def test_a_character_that_cannot_print_stops_the_build(change):
    with pytest.raises(cardgen.DeckError) as refusal:
        cardgen.build(pikpoly(**change), None)
    assert "missing-glyph" in [each.code for each in refusal.value.report.diagnostics]


def test_every_copy_is_printed_counted_and_played_but_listed_once(tmp_path):
    deck = perimaire()
    for number, card in enumerate(deck.cards):
        card.values["id"] = f"X{number}"
    report = cardgen.check(deck)
    # With no box, which would show a card too.
    pages = printed(cardgen.build(report, None, economy=True).files)
    assert [pages["cards"].count(f"X{number}") // pages["cards"].count("X1") for number in range(5)] == [2, 1, 1, 1, 6]
    assert pages["answers"].count("X4") == pages["answers"].count("X1")
    assert pages["solutions"].count("X4") == 1
    assert len(report.to_json()["cards"]) == len(api.export(report, tmp_path)) == 5
    dealt = " ".join(line.render("en") for line in api.replay(report, players=2, seed=1)[:3])
    assert dealt.count("X") == 10 and "1 card is set aside" in dealt
    left = [card.id for card in cardgen.simulate(report, games=50).left_in_hand]
    assert len(left) == len(set(left))


def test_copies_count_towards_a_playable_ring():
    assert errors(pikpoly()) == []
    assert errors(pikpoly(cards=[{**card, "copies": ""} for card in MARKED])) == ["unplayable"]


@pytest.mark.parametrize("typed", ["0", "-1", "2.5", "deux", "101", "9" * 500, "²"])
def test_a_wrong_number_of_copies_is_an_error(typed):
    assert errors(perimaire((typed, "", "", "", ""))) == ["bad-value"]


def test_the_total_is_bounded():
    assert errors(perimaire(cards=[{"figure": "#", "copies": 100}] * 300)) == ["too-large"]


@pytest.mark.parametrize("make", [pikpoly, perimaire])
def test_a_deck_like_another_keeps_them(make):
    deck = make()
    like = cardgen.generate(like=deck, seed=3)

    def held(report):
        return sorted([answer.key for answer in card.answers.values()] for card in report.played)

    assert deck.settings.values.items() <= like.settings.values.items()
    assert held(cardgen.check(like)) == held(cardgen.check(deck))


def test_measured_cards_like_others_keep_their_copies():
    sizes = [(6, 2), (4, 3), (5, 2), (4, 4)]
    cards = [{"shape": "rectangle", "measures": [f"length = {a}", f"width = {b}"], "copies": a} for a, b in sizes]
    assert len(cardgen.check(cardgen.generate(like=perimaire(cards=cards, unit="cm"))).played) == 19


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".tsv", ".xlsx"])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_format_keeps_them(suffix, language):
    deck = pikpoly(language=language)
    content, losses = dump_deck(deck, suffix, SCHEMAS)
    assert (to_data(parse(content, f"a{suffix}")), losses) == (to_data(deck), [])


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.text("aé1 ;:,#[{'\"=", max_size=8).map("Règle {}".format), min_size=1, max_size=3))
def test_any_house_rule_comes_back(rules):
    deck = perimaire(**{"house-rules": rules})
    for suffix in (".yaml", ".csv"):
        assert to_data(parse(dump_deck(deck, suffix, SCHEMAS)[0], f"a{suffix}")) == to_data(deck)


def test_an_edit_keeps_the_french_keys(tmp_path):
    source = (
        "jeu: pikpoly\nrègles maison:\n  - Vite, vite\nnoms: {losange: rhombe}\ncartes:\n  - {nature: rhombe, qty: 2}\n"
    )
    deck = parse(source)
    deck.settings.values |= {"author": "Moi", "house-rules": ["Vite, vite", "Chut : on pense"]}
    cardgen.save(deck, tmp_path / "a.yaml")
    saved = (tmp_path / "a.yaml").read_text(encoding="utf-8")
    assert "auteur: Moi" in saved and "qty: 2" in saved
    assert to_data(parse(saved)) == to_data(deck)


def test_a_spreadsheet_gives_lists_in_cells_or_rows():
    deck = parse(
        'Règles maison;Un, deux;Trois\nRègle maison;"Quatre ; cinq"\nNoms;losange : rhombe\n'
        "Nature;Quantité\nrhombe;2\ncarré;-\n;3",
        "a.csv",
    )
    assert deck.diagnostics == []
    assert deck.settings.texts("house-rules") == ["Un, deux", "Trois", "Quatre", "cinq"]
    assert deck.settings.names("names") == {"losange": "rhombe"}
    assert [card.text("copies") for card in deck.cards] == ["2", ""]


@pytest.mark.parametrize(
    "sheet",
    [
        "Nature;Quantité\ncarré;beaucoup",
        "Nature;Qty\ncarré;0",
        "Nature;Auteur\ncarré;Léa",
        "Auteur;Nature\nLéa;carré",
        "Nature;Exemple\ncarré;une nappe",
        "Noms;Léa, Paul\nNature\ncarré",
        "Noms;groupe 1 : Léa\nNature\ncarré",
        "Quantité;24\nNature\ncarré",
        "Hauteur;4\nNature\ncarré",
        "Léa;Auteur\nNature\ncarré",
        "Auteur;#REF!\nNature\ncarré",
        "Auteur;Léa;Paul;2024\nNature\ncarré",
        "Consigne;" + "a" * 2001 + "\nNature\ncarré",
    ],
    ids=lambda sheet: sheet[:24],
)
def test_a_spreadsheet_that_meant_something_else_reads_as_before(sheet):
    deck = parse(sheet, "a.csv")
    assert to_data(deck) == {"game": "pikpoly", "cards": [{"id": "1", "nature": "carré"}]}
    assert {each.severity for each in deck.diagnostics} <= {"note"}


def test_a_second_author_or_quantity_is_no_error():
    deck = parse("Auteur;Léa\nAuteur;Paul\nNature;Quantité;Qty\ncarré;2;3", "a.csv")
    assert problems(deck) == [("ignored-name", "B2"), ("ignored-name", "C3")]
    assert (deck.settings.text("author"), deck.cards[0].text("copies")) == ("Léa", "2")


def test_they_do_not_change_how_a_heading_is_read():
    deck = parse("Auteur;Léa\nFigure;Aire (cm²);Quantité\n##;2;3", "a.csv")
    assert (codes(deck), deck.cards[0].text("area")) == (["ignored-name"], "2")
