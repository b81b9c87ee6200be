import pytest
from booklet_reader import lines_of, prose, read
from hypothesis import given
from hypothesis import strategies as st

from cardgen.activities.booklet_blocks import RunIn
from cardgen.paper.blocks import BODY, Bullets, Heading, Paragraph, Steps, Title
from cardgen.paper.colours import Colour
from cardgen.paper.flow import FOOT, PageBreak
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Size, Style, rectangle
from cardgen.paper.pictures import Picture
from cardgen.paper.sizes import PAPERS
from cardgen.paper.tables import Columns, Gallery, Panel, Row, Table

LOOK = Look("Deck", "en", Colour(0.4, 0.2, 0.6), Size(63, 88))


def row(*texts):
    return Row([[Paragraph(text)] for text in texts])


def words(count):
    return [f"w{number}" for number in range(count)]


CONTAINERS = {
    "title": lambda text: Title(text, "kicker"),
    "heading": Heading,
    "paragraph": Paragraph,
    "bullets": lambda text: Bullets([text]),
    "steps": lambda text: Steps([text]),
    "run-in": lambda text: RunIn([("term", text)], BODY),
    "panel": lambda text: Panel([Paragraph(text)]),
    "gallery": lambda text: Gallery([[Columns([[Paragraph("tile")], [Paragraph(text)]])]], 80),
    "table": lambda text: Table(row("left", "right"), [row("cell", text)], (1, 2)),
}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", CONTAINERS)
def test_text_longer_than_a_page_is_printed_whole_and_inside_the_margins(name, paper):
    pages = read([CONTAINERS[name](" ".join(words(1500)))], LOOK, paper)
    assert len(pages) > 1
    assert [word for word in prose(pages).split() if word.startswith("w")] == words(1500)
    assert min(page.margin for page in pages) > 5
    assert not any(page.collisions for page in pages)


@given(st.lists(st.tuples(st.sampled_from(sorted(CONTAINERS)), st.integers(1, 250)), min_size=1, max_size=8))
def test_any_run_of_blocks_stays_above_the_foot(contents):
    pages = read([CONTAINERS[name](" ".join(words(count))) for name, count in contents], LOOK, "letter")
    body = [line for page in pages for line in page.lines[:-2]]
    assert sum(word.startswith("w") for line in body for word in line.text.split()) == sum(n for _, n in contents)
    assert min(line.bottom for line in body) >= FOOT


def test_a_table_repeats_its_header_on_each_page():
    pages = read([Table(row("left", "right"), [row(word, "x") for word in words(100)], (1, 1))], LOOK)
    assert len(pages) == 3
    assert all(lines_of([page])[:2] == ["left", "right"] for page in pages)


@pytest.mark.parametrize("lines", range(36, 44))
def test_a_heading_is_never_left_at_the_foot_of_a_page(lines):
    pages = read([*map(Paragraph, words(lines)), Heading("heading"), Paragraph("text")], LOOK)
    assert any({"heading", "text"} <= set(lines_of([page])) for page in pages)


def test_page_breaks_leave_no_blank_page():
    pages = read([PageBreak(), Paragraph("one"), PageBreak(), PageBreak(), Paragraph("two"), PageBreak()], LOOK)
    assert [lines_of([page]) for page in pages] == [["one", "Deck", "Part · 1/2"], ["two", "Deck", "Part · 2/2"]]
    assert read([], LOOK) == []


@pytest.mark.parametrize("size", [Size(900, 30), Size(30, 900)])
def test_a_picture_is_reduced_to_fit(size):
    [page] = read([Picture(size, lambda pen: pen.path([rectangle(Box(0, 0, *size))], Style()))], LOOK)
    assert page.margin > 5


def test_text_is_not_read_as_markup():
    assert lines_of(read([Paragraph("R&D <b>AB<CD</b> {cœur}")], LOOK))[0] == "R&D <b>AB<CD</b> {cœur}"
