"""The parts that games played round a table have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgen.activities.activity import Edition, Part
from cardgen.activities.advice import printing_advice
from cardgen.activities.solutions import solutions
from cardgen.paper.blocks import Bullets, Heading, Title
from cardgen.paper.flow import Block, PageBreak, paginate
from cardgen.paper.pen import Drawing, Page
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import card_sheets
from cardgen.paper.tuckbox import box_pages
from cardgen.words import Catalog, Message

T = Catalog(__file__, "table_parts")

Writer = Callable[[Edition], list[Block]]

# Of a laminated card, or of one made of two sheets glued together.
_CARD_THICKNESS = 0.45


def cards_part(edition: Edition, pieces: Sequence[Piece]) -> Part:
    sheets = partial(card_sheets, pieces, edition.sets, edition.look, edition.sheet)
    return Part(T("part-cards"), sheets, two_sided=True, has_backs=True)


def answers_part(edition: Edition, answers: Writer) -> Part:
    title = T("part-answers")
    return Part(title, lambda: _paginate(answers(edition), edition, title), two_sided=True)


def rules_part(edition: Edition, rules: Writer, teacher_notes: Writer, has_board: bool = False) -> Part:
    """The pupils' rules, then a page for the teacher that ends with how to print and cut."""
    title = T("part-rules")

    def pages() -> list[Page]:
        for_the_teacher: list[Block] = [
            PageBreak(),
            Title(T("for-the-teacher"), edition.look.title),
            *teacher_notes(edition),
            Heading(T("print-and-cut")),
            Bullets([*printing_advice(edition, has_board)]),
        ]
        return _paginate([*rules(edition), *for_the_teacher], edition, title)

    return Part(title, pages, two_sided=True)


def extras_part(edition: Edition, pieces: Sequence[Piece], cover: Drawing, sheets: Writer | None = None) -> Part:
    """A box for each set's pieces, then any `sheets`, such as one to keep the score on."""
    title, look = T("part-extras"), edition.look

    def pages() -> list[Page]:
        thickness = _CARD_THICKNESS * len(pieces)
        boxes = box_pages(look, edition.paper, thickness, look.say(T("box-contents")), cover, edition.sets)
        return boxes + _paginate(sheets(edition) if sheets else [], edition, title)

    return Part(title, pages)


def solutions_part(edition: Edition) -> Part:
    """The teacher's copy: one, however many sets there are."""
    title = T("part-solutions")
    return Part(title, lambda: _paginate(solutions(edition, title), edition, title), two_sided=True, apart=True)


def board_part(pages: Callable[[], list[Page]]) -> Part:
    return Part(T("part-board"), pages, optional=True)


def _paginate(blocks: list[Block], edition: Edition, title: Message) -> list[Page]:
    return paginate(blocks, edition.paper, edition.look, edition.fonts, edition.look.say(title))
