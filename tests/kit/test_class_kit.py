"""Class kits, read from their PDF as a teacher would: the plan first, then the pages that it names."""

import re
from collections import Counter
from functools import cache

import pypdfium2
import pytest
from printed import checked, cut_outlines, kit, pages, pictures, texts, track_numbers

import cardgen

BLANK = "Ce verso reste blanc."
SPAN = r"(\d+)(?:-(\d+))?"
# What the foot of each kind of page says.
KINDS = {
    "plan": r"Plan d’impression · \d+/",
    "teacher": r"Pour l’enseignant · \d+/",
    "answers": r"Tableau autocorrectif · \d+/",
    "rules": r"Règle du jeu · \d+/",
    "poster": r"Affiche pour la classe · \d+/",
    "score": r"Feuille de score · \d+/",
    "backs": r"planche \d+/\d+, verso",
    "cards": r"planche \d+/\d+",
    "board": r"Pik-poly plateau",
    "box": "La boîte :|Une boîte pour",
    "blank": BLANK,
}


def kind_of(text):
    return next(kind for kind, words in KINDS.items() if re.search(words, text))


def span(first, last):
    return range(int(first), int(last or first) + 1)


class ClassKit:
    """`runs` are the pages for each stock, and `tables` each table's pupils, its deck and its pages, by the plan."""

    def __init__(self, content):
        self.content, self.texts = content, texts(content)
        self.kinds = [kind_of(text) for text in self.texts]
        plan = " ".join(text for text, kind in zip(self.texts, self.kinds, strict=True) if kind == "plan")
        runs = re.findall(rf"{SPAN} ((?:papier|bristol) \w+) recto (seul|verso)\D*(\d+)", plan)
        self.runs = {stock: span(first, last) for first, last, stock, _, _ in runs}
        self.sides = {sides for *_, sides, _ in runs}
        self.sheets = sum(int(count) for *_, count in runs)
        listing = plan[plan.index("Table Symbole") : plan.index("Aucune feuille")]
        self.tables = []
        for row in re.finditer(r" \d+ (\d)(\D*?)" + len(self.runs) * f" {SPAN}", listing):
            pupils, deck, *ends = row.groups()
            spans = [span(first, last) for first, last in zip(ends[::2], ends[1::2], strict=True)]
            self.tables.append((int(pupils), deck.strip(), spans))

    def got(self, spans):
        return Counter(
            self.kinds[number - 1] for pages in spans for number in pages if self.kinds[number - 1] != "blank"
        )

    def read(self, spans, kind=None):
        numbers = [number for pages in spans for number in pages]
        return [self.texts[number - 1] for number in numbers if kind in (None, self.kinds[number - 1])]


@cache
def mixed(**options):
    tables = [(checked("pikpoly-main-levee"), 2), (checked("pikpoly"), 3)]
    return ClassKit(cardgen.build(out=None, tables=tables, pupils=19, only="kit", **options).files["kit.pdf"])


def class_kit(deck, **options):
    return ClassKit(kit(deck, only="kit", **options)["kit.pdf"])


def symbols(content, numbers):
    """What is in the top right margin of these pages."""
    with pypdfium2.PdfDocument(content) as document:
        corners = (document[number - 1].render(scale=2, crop=(555, 800, 10, 10)).to_pil() for number in numbers)
        return [corner.tobytes() for corner in corners]


@pytest.mark.parametrize("sides", ["single", "duplex"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("pupils", "tables"), [(5, 2), (25, 7), (28, 7), (31, 8)])
@pytest.mark.parametrize("deck", ["pikpoly", "perimaire-3x3"])
def test_each_table_gets_everything_on_the_pages_that_the_plan_names(deck, pupils, tables, paper, sides):
    made, size = class_kit(deck, pupils=pupils, paper=paper, sides=sides), paper.capitalize()
    assert [*made.runs] == [f"papier {size}", f"bristol {size}"]
    on_paper, on_card = made.runs.values()
    assert [*on_paper, *on_card] == [*range(1, len(made.texts) + 1)]
    assert made.sides == {"verso" if sides == "duplex" else "seul"}
    assert made.sheets == len(made.texts) / (2 if sides == "duplex" else 1)
    assert len(made.tables) == tables
    assert sum(seated for seated, _, _ in made.tables) == pupils

    sheets = 2 if deck == "pikpoly" else 3
    needs = {"answers": 1, "rules": 2} | ({"board": 2} if deck == "pikpoly" else {"score": 1})
    for seated, _, (its_paper, its_card) in made.tables:
        assert 2 <= seated <= 4
        assert made.got([its_paper]) == needs
        assert made.got([its_card]) == {"cards": sheets, "box": 1} | ({"backs": sheets} if sides == "duplex" else {})
        words = set(" ".join(made.read([its_card], "cards")).split())
        assert words >= {card.id for card in checked(deck).cards}
    handed_out = [number for _, _, spans in made.tables for pages in spans for number in pages]
    kept = [made.kinds[number - 1] for number in range(1, len(made.texts) + 1) if number not in handed_out]
    assert len(handed_out) == len(set(handed_out))
    assert [kind for kind in kept if kind != "blank"] == ["plan", "teacher"]
    if sides == "duplex":
        assert made.kinds[1::2] == [
            {"cards": "backs", "rules": "rules"}.get(front, "blank") for front in made.kinds[::2]
        ]


def test_a_plan_of_several_pages_counts_its_own():
    made = class_kit("perimaire-3x3", pupils=160, economy=True)
    assert made.kinds[:4] == ["plan", "plan", "poster", "teacher"]
    assert len(made.tables) == 40
    assert all(made.got(spans) == {"answers": 1, "rules": 1, "score": 1, "cards": 2} for _, _, spans in made.tables)


@pytest.mark.parametrize("options", [{}, {"paper": "letter"}, {"lang": "en"}])
@pytest.mark.parametrize("deck", ["pikpoly", "perimaire-3x3", "perimaire-6e", "perimaire-5e"])
def test_an_economy_kit_takes_five_pages_a_table(deck, options):
    assert len(texts(kit(deck, only="kit", pupils=28, economy=True, **options)["kit.pdf"])) == 3 + 7 * 5


def test_in_an_economy_kit_the_board_replaces_the_track_cards_and_the_rules_know_it():
    made = class_kit("pikpoly", pupils=4, economy=True)
    ((_, _, spans),) = made.tables
    assert made.got(spans) == {"answers": 1, "rules": 1, "board": 2, "cards": 1}
    (sheet,), (rules,) = made.read(spans, "cards"), made.read(spans, "rules")
    assert (sheet.count("carte"), sheet.count("tapis"), sheet.count("ma figure")) == (12, 4, 8)
    assert "plateau" in rules
    assert "parcours" not in made.texts[0]
    assert not re.search("cartes? parcours", rules)


def test_an_economy_kit_keeps_the_track_cards_that_no_board_holds():
    made = cardgen.build(cardgen.generate("pikpoly", level="college", cards=44), None, economy=True, only="cards")
    assert {str(number) for number in range(1, 45)} <= set(" ".join(texts(made.files["cards.pdf"])).split())


def test_economy_cards_are_never_too_small_to_read():
    for deck in ("perimaire-3x3", "perimaire-5e"):
        assert not cardgen.build(checked(deck), None, economy=True, only="cards").notes
    assert cut_outlines(pages(kit("perimaire-3x3", economy=True, only="cards")["cards.pdf"])[0], (44, 63))


def test_in_a_mixed_class_only_the_teacher_reads_which_deck_is_which():
    made = mixed()
    assert [deck for _, deck, _ in made.tables] == ["Pik-poly à main levée"] * 2 + ["Pik-poly"] * 3
    assert made.kinds.count("teacher") == 2
    for _, deck, spans in made.tables:
        assert not re.search(r"Pik-poly à|\b(CM[12]|[456]e|[Nn]iveau)\b", " ".join(made.read(spans)))
        own = texts(kit("pikpoly-main-levee" if "levée" in deck else "pikpoly", only="cards")["cards.pdf"])
        assert made.read(spans, "cards") == [text.replace("Pik-poly à main levée", "Pik-poly") for text in own]
    assert len(set(symbols(made.content, [spans[0][0] for _, _, spans in made.tables]))) == 5


def test_the_backs_of_a_mixed_class_are_alike_whatever_the_decks_colours():
    tables = [(checked("perimaire-3x3"), 1), (checked("perimaire-6e"), 1)]
    content = cardgen.build(out=None, tables=tables, sides="duplex", only="cards").files["cards.pdf"]
    first, second = (pictures(content, 15)[at][:-12] for at in (1, 7))
    assert (first == second).all()
    assert not re.search("6e|3×3", " ".join(texts(content)))


def test_one_table_has_large_print_and_the_plan_says_which():
    made = class_kit("perimaire-3x3", pupils=12, large_print=2)
    assert [deck for _, deck, _ in made.tables] == ["Taille normale", "Gros caractères", "Taille normale"]
    assert made.kinds.count("teacher") == 1
    sheets = pages(made.content)
    for (_, _, (paper, card)), size in zip(made.tables, [(63, 88), (90, 130), (63, 88)], strict=True):
        assert cut_outlines(sheets[card[0] - 1], size)
        assert (sheets[paper[0] - 1].width > sheets[paper[0] - 1].height) == (size == (90, 130))


def test_a_table_of_a_mixed_class_has_large_print():
    tables = [(checked("perimaire-3x3"), 1), (checked("perimaire-4x4"), 2)]
    made = cardgen.build(out=None, tables=tables, large_print=3, only="kit")
    assert "Périmaire 4×4, en gros caractères" in texts(made.files["kit.pdf"])[0]
    assert [each["deck"] for each in made.to_json("en")["decks"]] == ["perimaire-3x3", "perimaire-4x4"]


@pytest.mark.parametrize("options", [{"large_print": 1}, {"large_print": 3, "pupils": 8}])
def test_large_print_needs_a_table_that_the_class_has(options):
    with pytest.raises(cardgen.UsageError) as refusal:
        kit("perimaire-3x3", **options)
    assert refusal.value.message.hint("fr")


def test_the_board_may_be_a3_in_a_run_of_its_own():
    made = mixed(board_paper="a3")
    assert [*made.runs] == ["papier A4", "bristol A4", "papier A3"]
    assert made.got([made.runs["papier A3"]]) == {"board": 5}
    with pypdfium2.PdfDocument(made.content) as document:
        large = [number for number, page in enumerate(document, 1) if page.get_width() > 1100]
    assert large == [*made.runs["papier A3"]]


@pytest.mark.parametrize("part", ["answers", "rules", "board"])
def test_large_print_enlarges_what_pupils_read(part):
    def usual_size(**options):
        sheet = pages(kit("pikpoly", only=part, **options)[f"{part}.pdf"])[0]
        return Counter(round(char["size"], 1) for char in sheet.chars if char["text"].isdigit() == (part == "board"))

    (small, _), (large, _) = (usual_size(**options).most_common(1)[0] for options in ({}, {"card_size": "large"}))
    assert large >= 1.3 * small


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 4), ("a3", 2)])
def test_a_large_board_shows_each_card_once(paper, sheets):
    board = pages(kit("pikpoly", only="board", card_size="large", paper=paper)["board.pdf"])
    assert (len(board), track_numbers(board)) == (sheets, [*range(1, 25)])


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_large_score_sheet_is_one_page_with_its_total(paper, lang):
    _box, score = texts(kit("perimaire-3x3", only="extras", card_size="large", paper=paper, lang=lang)["extras.pdf"])
    assert "Total" in score


@pytest.mark.parametrize(
    ("options", "said"), [({}, ["2"]), ({"card_size": "large"}, ["4"]), ({"board_paper": "a3"}, [])]
)
def test_the_plan_says_when_a_board_has_to_be_joined(options, said):
    plan = texts(kit("pikpoly", pupils=5, lang="en", **options)["kit.pdf"])[0]
    assert "A board" in plan and re.findall(r"(\d) sheets to glue", plan) == said


def test_one_part_holds_as_many_copies_as_its_notes_say():
    made = cardgen.build(checked("pikpoly"), None, pupils=28, only=["answers", "board"])
    assert {name: len(texts(content)) for name, content in made.files.items()} == {"answers.pdf": 7, "board.pdf": 14}
    assert made.notes[-1].render("en") == "7 copies, 21 pages: 21 sheets of A4 paper."
    assert not cardgen.build(checked("perimaire-3x3"), None, pupils=28, only="solutions").notes


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"tables": "pikpoly"},
        {"tables": "pikpoly:0"},
        {"tables": "pikpoly:41"},
        {"tables": ["pikpoly"]},
        {"tables": "pikpoly:2", "pupils": 28},
        {"tables": "pikpoly:2", "sets": 3},
        {"tables": "pikpoly:2", "source": "pikpoly"},
        {"source": "pikpoly", "only": ["cards", "cardz"]},
        {"source": "pikpoly", "only": "extras", "economy": True},
    ],
)
def test_a_class_that_cannot_be_gets_a_way_out(options):
    with pytest.raises(cardgen.UsageError) as refusal:
        cardgen.build(out=None, **options)
    assert refusal.value.message.hint("fr")
