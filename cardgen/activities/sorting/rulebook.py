"""The rules, for pupils."""

from cardgen.activities.booklet_blocks import OnePage, RunIn
from cardgen.activities.booklets import SHARED, house_rules, opening, section
from cardgen.activities.edition import Edition
from cardgen.activities.questions import conventions
from cardgen.activities.sorting.examples import strip
from cardgen.activities.sorting.mat import Mat
from cardgen.geometry.figure import Topic
from cardgen.paper.blocks import Paragraph
from cardgen.paper.flow import Block, PageBreak
from cardgen.paper.tables import Cell, Gallery
from cardgen.paper.text import Type
from cardgen.words import Catalog, Message

T = Catalog(__file__, "rulebook")

# A size of type and the height of a picture, from the most comfortable.
_LAYOUTS = ((12.0, 52.0), (11.5, 46.0), (11.0, 42.0))
_COMPACT = (10.0, 36.0)


def rules(mat: Mat, edition: Edition) -> list[Block]:
    """A long legend takes the second side. Where that would cost an economy kit a sheet, a few words replace it."""
    look, examples = edition.look, strip(mat, edition.look)
    legend = section(T("reminders"), *edition.guide().legend) if edition.guide().legend else []
    rulings = [(T(f"if-{key}"), T(key)) for key in ("miscounted", "disagree", "alone")]

    def blocks(size: float, height: float, *ending: Block) -> list[Block]:
        type = Type(size)
        cells: list[Cell] = [
            [
                picture.at_most(height),
                Paragraph(T("numbered", number=number, text=caption), type._replace(align="centre"), gap=1),
            ]
            for number, (picture, caption) in enumerate(examples, 1)
        ]
        return [
            *opening(T("players"), T("goal"), type),
            *section(SHARED("set-up"), Paragraph(T("set-up", count=len(mat.sheets)), type)),
            *section(SHARED("play"), Paragraph(T("sentences", sentences=[T("take"), sought(mat)]), type)),
            Gallery(cells, 80, gutter=8, gap=size / 3),
            *section(T("the-end"), Paragraph(T("sentences", sentences=[T("check"), T("win")]), type)),
            *section(SHARED("rulings"), RunIn(rulings, type)),
            *house_rules(look, type),
            *ending,
        ]

    if edition.large_print:
        return blocks(*_COMPACT, *legend)
    whole = [blocks(*each, *legend) for each in _LAYOUTS]
    if not edition.economy or edition.sheet.sides == "duplex":
        return [OnePage(whole, blocks(*_LAYOUTS[0], PageBreak(), *legend))]
    told = conventions(mat.cards)
    brief = section(T("reminders"), Paragraph(T("sentences", sentences=told))) if told else []
    return [OnePage([*whole, *(blocks(*each, *brief) for each in _LAYOUTS)], blocks(*_COMPACT, *brief))]


def sought(mat: Mat) -> Message:
    """What a pupil must find out about a card."""
    key = f"seek-{next(iter(mat.topics)) or 'both'}" if len(mat.topics) == 1 else "seek"
    sentences = [T(key if key in T.entries else "seek")]
    if Topic.NATURE in mat.topics and len(mat.topics) > 1:
        sentences.append(T("most-precise"))
    if mat.kind == "table":
        sentences.append(T("in-the-table"))
    if any(place.is_shared for place in mat.places):
        sentences.append(T("shared"))
    return T("sentences", sentences=sentences)
