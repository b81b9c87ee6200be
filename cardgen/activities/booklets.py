"""What the booklets of all games share: their headings, and the teacher's page."""

from collections.abc import Sequence

from cardgen.activities.edition import Edition
from cardgen.paper.blocks import NOTES, Bullets, Heading, Paragraph
from cardgen.paper.flow import Block
from cardgen.play.outlook import outlook
from cardgen.words import Catalog, Front, Message, Text

SHARED = Catalog(__file__, "booklets")

_ON_PAPER = Front(lambda flag, lang: str(flag), asides=False)


def teacher_page(aim: Text, levels: Sequence[Text], play: Sequence[Text], traps: Sequence[Text]) -> list[Block]:
    return [
        Heading(SHARED("aim")),
        Paragraph(aim, NOTES),
        Heading(SHARED("level")),
        *(Paragraph(level, NOTES) for level in levels),
        Heading(SHARED("in-play")),
        *(Paragraph(text, NOTES) for text in play),
        Heading(SHARED("traps")),
        Bullets(traps, NOTES),
    ]


def how_it_plays(edition: Edition, length: Catalog, seconds: int) -> list[Text]:
    """`length` has the game's own sentence, `minutes`, which says what a move is."""
    expected = outlook(edition.deals, seconds)
    if expected is None:
        return [SHARED("too-long-to-time", count=len(edition.played))]
    minutes, long = expected.minutes, expected.long_minutes
    spread: Message | str = SHARED("some-are-long", minutes=long) if long >= 1.5 * minutes else ""
    blocking = " ".join(message.render(edition.look.lang, _ON_PAPER) for message in expected.blocking)
    return [length("minutes", minutes=minutes, seconds=seconds, spread=spread), blocking]
