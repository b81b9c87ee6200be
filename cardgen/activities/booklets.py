"""What the booklets of all games share: their headings and their opening."""

from collections.abc import Sequence

from cardgen.paper.blocks import NOTES, Bullets, Heading, Paragraph, Title
from cardgen.paper.flow import Block
from cardgen.paper.look import Look
from cardgen.paper.tables import Panel
from cardgen.paper.text import Type
from cardgen.words import Catalog, Text

SHARED = Catalog(__file__, "booklets")


def opening(look: Look, players: Text, goal: Text) -> list[Block]:
    """The top of a game's rules."""
    lead = Paragraph(SHARED("goal"), Type(11, look.accent, bold=True))
    return [
        Title(look.title, SHARED("rules", players=players)),
        Paragraph(look.credits, NOTES),
        Bullets(look.house_rules),
        Panel([lead, Paragraph(goal, gap=0.4)], gap=1.5),
    ]


def teacher_page(aim: Text, levels: Sequence[Text], traps: Sequence[Text]) -> list[Block]:
    return [
        Heading(SHARED("aim")),
        Paragraph(aim, NOTES),
        Heading(SHARED("level")),
        *(Paragraph(level, NOTES) for level in levels),
        Heading(SHARED("traps")),
        Bullets(traps, NOTES),
    ]
