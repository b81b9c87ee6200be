"""The parts that games played round a table have in common. Each is what one table needs, or the teacher."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgen.activities.advice import printing_advice
from cardgen.activities.edition import Edition, Part
from cardgen.activities.solutions import solutions
from cardgen.paper.blocks import NOTES, Bullets, Heading, Title
from cardgen.paper.flow import Block, Scaled, paginate
from cardgen.paper.pen import Drawing, Page
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import card_sheets, left_over, share_last_sheet
from cardgen.paper.tuckbox import box_cutout, box_page
from cardgen.words import Catalog, Message

T = Catalog(__file__, "table_parts")

Writer = Callable[[Edition], list[Block]]

# Of a laminated card, or of one made of two sheets glued together.
_CARD_THICKNESS = 0.45
_A_LITTLE_SMALLER = 0.93


def cards_part(edition: Edition, pieces: Sequence[Piece], blank: Piece | None, contents: Message | None = None) -> Part:
    """`blank` fills the spare places of the last sheet."""
    sheets = partial(card_sheets, pieces, edition.look, edition.sheet, blank)
    left, each = left_over(len(pieces), edition.look.card_size, edition.sheet)
    return Part(
        T("part-cards"),
        sheets,
        two_sided=True,
        has_backs=True,
        on_card=edition.sheet.sides != "fold",
        contents=contents or T("some-cards", count=len(pieces)),
        pieces=len(pieces) if 0 < 4 * left < each < len(pieces) else 0,
    )


def cards_and_box(
    edition: Edition,
    pieces: Sequence[Piece],
    blank: Piece | None,
    cover: Drawing,
    contents: Message | None = None,
    players: Sequence[int] = (),
) -> tuple[Part, list[Part]]:
    """An economy kit has no box. One that shares the cards' last sheet takes no other in the kit.

    A game with no engine says how many `players` it takes.
    """
    cards, look, sheet = cards_part(edition, pieces, blank, contents), edition.look, edition.sheet
    if edition.economy:
        return cards, []
    thickness, players = _CARD_THICKNESS * len(pieces), players or edition.engine().PLAYERS
    who = look.say(T("box-contents", fewest=players[0], most=players[-1]), "cap")
    words = f"{look.say(edition.briefing(edition).goal)}\n{who}"
    last = share_last_sheet(len(pieces), look.card_size, sheet, box_cutout(look, thickness, words, cover))
    if last:
        sheets = partial(card_sheets, pieces, look, sheet, blank, last)
        cards = cards._replace(pages=sheets, contents=T("with-box", cards=cards.contents), pieces=0)
    box = Part(T("part-box"), lambda: [box_page(look, edition.paper, thickness, words, cover)], on_card=True)
    return cards, [box._replace(apart=True) if last else box._replace(contents=T("one-box"))]


def answers_part(edition: Edition, answers: Writer) -> Part:
    return _for_pupils(edition, answers, "answers")


def rules_part(edition: Edition, rules: Writer) -> Part:
    return _for_pupils(edition, rules, "rules")


def score_part(edition: Edition, score_sheet: Writer) -> Part:
    return _for_pupils(edition, score_sheet, "score")


def teacher_part(edition: Edition, teacher_notes: Writer, has_board: bool = False) -> Part:
    """It ends with how to print and cut."""
    title = T("for-the-teacher")

    def blocks(edition: Edition) -> list[Block]:
        advice = Bullets([*printing_advice(edition, has_board)], NOTES)
        return [Title(title, edition.look.title), *teacher_notes(edition), Heading(T("print-and-cut")), advice]

    def pages() -> list[Page]:
        """A little smaller, rather than leave a few lines for another page."""
        usual = _paginate(blocks, edition, title)
        smaller = usual[1:] and _paginate(lambda edition: [Scaled(blocks(edition), _A_LITTLE_SMALLER)], edition, title)
        return min(usual, smaller or usual, key=len)

    return Part(title, pages, two_sided=True, for_teacher=True)


def solutions_part(edition: Edition) -> Part:
    title = T("part-solutions")
    pages = partial(_paginate, lambda edition: solutions(edition, title), edition, title)
    return Part(title, pages, two_sided=True, apart=True, for_teacher=True)


def board_part(pages: Callable[[], list[Page]], sheets: int) -> Part:
    contents = T("one-board") if sheets == 1 else T("board-to-join", sheets=sheets)
    return Part(T("part-board"), pages, optional=True, contents=contents)


def _for_pupils(edition: Edition, writer: Writer, name: str) -> Part:
    return pupils_part(edition, writer, T(f"part-{name}"), T(f"one-{name}"))


def pupils_part(edition: Edition, writer: Writer, title: Message, contents: Message) -> Part:
    large = edition.large_print
    # Enlarged pages lie on their side, so the back of one would be upside down.
    pages = partial(_paginate, writer, edition, title, large)
    return Part(title, pages, two_sided=not large, contents=contents)


def _paginate(writer: Writer, edition: Edition, title: Message, enlarged: bool = False) -> list[Page]:
    look = edition.look
    return paginate(writer(edition), edition.paper, look, edition.fonts, look.say(title), enlarged)
